import { Stack } from '@mantine/core';
import { IconCircleCheck } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Dialog } from '../../../platform/web/dialogs/dialog.tsx';
import { useDialog } from '../../../platform/web/dialogs/use-dialog.ts';
import { Instant } from '../../../platform/web/display/instant.tsx';
import { StatusBadge } from '../../../platform/web/display/status-badge.tsx';
import type { Column } from '../../../platform/web/list/columns.ts';
import { DataTable } from '../../../platform/web/list/data-table.tsx';
import { SelectFilter } from '../../../platform/web/list/filters.tsx';
import { ListToolbar } from '../../../platform/web/list/list-toolbar.tsx';
import { useList } from '../../../platform/web/list/use-list.ts';
import { jobStates } from '../schemas.ts';
import { ByCustomer } from './by-customer.tsx';
import { type Job, JobDetails } from './job-details.tsx';

const tones = { failed: 'danger', retrying: 'warning', running: 'info', waiting: 'neutral' } as const;

export function JobsPanel({ onlyFailed = false }: { onlyFailed?: boolean }): ReactElement {
  const { t } = useTranslation('operations');
  const reading = useDialog<Job>();
  const list = useList('/api/v1/jobs', {
    filters: ['state', 'customerId'],
    query: onlyFailed ? { state: 'failed' } : {},
    pageSize: 25,
    refreshEvery: 15_000,
  });
  const states = jobStates.map((value) => ({ value, label: t(`jobs.states.${value}`) }));
  const standing: Column<Job>[] = onlyFailed
    ? [
        { header: t('jobs.cause'), cell: ({ failure }) => failure && t(`jobs.causes.${failure.cause}`), phone: 'wide' },
        { header: t('jobs.failedAt'), cell: ({ failedAt }) => failedAt && <Instant value={failedAt} /> },
      ]
    : [
        {
          header: t('situation'),
          cell: ({ state }) => <StatusBadge tone={tones[state]}>{t(`jobs.states.${state}`)}</StatusBadge>,
          nowrap: true,
        },
        { header: t('jobs.dueAt'), cell: ({ dueAt }) => <Instant value={dueAt} /> },
      ];

  return (
    <Stack gap="lg">
      <ListToolbar list={list}>
        {!onlyFailed && <SelectFilter list={list} name="state" label={t('situation')} options={states} width={200} />}
        <ByCustomer list={list} />
      </ListToolbar>
      <DataTable
        label={t(onlyFailed ? 'schedule.failed' : 'schedule.queue')}
        list={list}
        onRowClick={reading.open}
        columns={[
          { header: t('jobs.job'), cell: ({ title }) => title },
          { header: t('customer'), cell: ({ customerName }) => customerName, phone: 'wide' },
          ...standing,
        ]}
        empty={{
          icon: IconCircleCheck,
          tone: 'success',
          title: t(onlyFailed ? 'jobs.noFailure' : 'jobs.empty'),
          description: t(onlyFailed ? 'jobs.noFailureNext' : 'jobs.emptyNext'),
        }}
      />
      <Dialog dialog={reading} title={reading.subject?.title ?? ''} size="lg">
        {reading.subject && <JobDetails job={reading.subject} onDone={reading.close} />}
      </Dialog>
    </Stack>
  );
}
