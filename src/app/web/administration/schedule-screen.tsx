import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { JobsPanel } from '../../../features/operations/web/jobs-panel.tsx';
import { PlannedPanel } from '../../../features/operations/web/planned-panel.tsx';
import { api } from '../../../platform/web/api/client.ts';
import { AddressTabs } from '../../../platform/web/navigation/address-tabs.tsx';
import { Page } from '../../../platform/web/page/page.tsx';

export default function ScheduleScreen(): ReactElement {
  const { t } = useTranslation('operations');
  const total = api.useQuery('get', '/api/v1/jobs', { params: { query: { state: 'failed', limit: 1 } } }).data?.total;
  const failures = total ? t('schedule.failedCount', { total }) : t('schedule.failed');
  return (
    <Page title={t('schedule.title')} description={t('schedule.description')}>
      <AddressTabs
        tabs={[
          { value: 'planejado', label: t('schedule.planned'), panel: <PlannedPanel /> },
          { value: 'fila', label: t('schedule.queue'), panel: <JobsPanel /> },
          { value: 'falhas', label: failures, panel: <JobsPanel onlyFailed /> },
        ]}
      />
    </Page>
  );
}
