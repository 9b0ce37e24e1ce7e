import { Button } from '@mantine/core';
import { IconSend } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useIsClosed } from '../../../platform/web/navigation/closed-screens.ts';
import { Link } from '../../../platform/web/navigation/link.tsx';
import { withSearch } from '../../../platform/web/navigation/paths.ts';
import { useArea } from '../../../platform/web/navigation/use-location.ts';
import { kitLinks } from '../links.ts';
import type { KitCategory } from '../schemas.ts';

export function IssueButton({ category }: { category?: KitCategory }): ReactElement | null {
  const { t } = useTranslation('kits');
  const to = kitLinks.newIssue(useArea());
  if (useIsClosed()(to)) return null;
  return (
    <Button component={Link} to={withSearch(to, { category })} leftSection={<IconSend size={18} aria-hidden />}>
      {t('issue.title')}
    </Button>
  );
}
