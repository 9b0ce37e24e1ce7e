import { IconLock } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { WhoIsAway } from '../../../features/teams/web/who-is-away.tsx';
import { api } from '../../../platform/web/api/client.ts';
import { EmptyState } from '../../../platform/web/feedback/empty-state.tsx';
import { Loaded } from '../../../platform/web/feedback/loaded.tsx';
import { Section } from '../../../platform/web/page/section.tsx';
import { usePermission } from '../../../platform/web/session/use-me.ts';
import { LatestNotifications } from './latest-notifications.tsx';
import { PayslipProgress } from './payslip-progress.tsx';
import { StartCharts } from './start-charts.tsx';
import { StartPage } from './start-page.tsx';
import { WaitingFigures } from './waiting-figures.tsx';

export default function ManagerStartScreen(): ReactElement {
  const { t } = useTranslation(['start', 'deliveries', 'notifications', 'teams']);
  const follows = usePermission('payslips.follow');
  const seesTeam = usePermission('teams.view');
  const waiting = api.useQuery('get', '/api/v1/me/waiting');
  const periods = api.useQuery('get', '/api/v1/payslips/periods', {}, { enabled: follows });
  return (
    <StartPage>
      <Loaded query={waiting}>{(counts) => <WaitingFigures counts={counts} />}</Loaded>
      {seesTeam && <WhoIsAway />}
      {follows ? (
        <PayslipProgress months={periods.data?.items ?? []} />
      ) : (
        <Section>
          <EmptyState icon={IconLock} tone="neutral" title={t('manager.noPay')} description={t('manager.noPayNext')} />
        </Section>
      )}
      <StartCharts />
      <LatestNotifications />
    </StartPage>
  );
}
