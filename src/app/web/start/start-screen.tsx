import { Button } from '@mantine/core';
import { IconCircleCheck } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { EmptyState } from '../../../platform/web/feedback/empty-state.tsx';
import { Link } from '../../../platform/web/navigation/link.tsx';
import { useArea } from '../../../platform/web/navigation/use-location.ts';
import { Section } from '../../../platform/web/page/section.tsx';
import { useVisit } from '../../../platform/web/session/use-visit.ts';
import { LatestNotifications } from './latest-notifications.tsx';
import { Places } from './places.tsx';
import { StartPage } from './start-page.tsx';

/** For a role that has no figures of its own. */
export default function StartScreen(): ReactElement {
  return (
    <StartPage>
      <LatestNotifications />
      <Places otherwise={<NoWork />} />
    </StartPage>
  );
}

function NoWork(): ReactElement {
  const { t } = useTranslation('start');
  const area = useArea();
  return (
    <Section>
      <EmptyState
        icon={IconCircleCheck}
        title={t('noWork.title')}
        description={t('noWork.meanwhile')}
        action={
          !useVisit() && (
            <Button component={Link} to={`/${area}/minha-conta`} variant="default">
              {t('noWork.account')}
            </Button>
          )
        }
      />
    </Section>
  );
}
