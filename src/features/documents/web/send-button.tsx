import { Button } from '@mantine/core';
import { IconSend } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from '../../../platform/web/navigation/link.tsx';
import { useArea } from '../../../platform/web/navigation/use-location.ts';
import { usePermission } from '../../../platform/web/session/use-me.ts';
import { documentPath } from '../paths.ts';

export function SendButton(): ReactNode {
  const { t } = useTranslation('documents');
  const area = useArea();
  if (!usePermission('worker-documents.send')) return null;
  return (
    <Button component={Link} to={documentPath(area, 'novo')} leftSection={<IconSend size={16} aria-hidden />}>
      {t('send.action')}
    </Button>
  );
}
