import { Group, Stack } from '@mantine/core';
import { IconCalendarTime } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Instant } from '../../../platform/web/display/instant.tsx';
import { StatusBadge } from '../../../platform/web/display/status-badge.tsx';
import { DataTable } from '../../../platform/web/list/data-table.tsx';
import { SelectFilter } from '../../../platform/web/list/filters.tsx';
import { ListToolbar } from '../../../platform/web/list/list-toolbar.tsx';
import { useList } from '../../../platform/web/list/use-list.ts';
import { useIsClosed } from '../../../platform/web/navigation/closed-screens.ts';
import { formatDay } from '../../../rules/calendar.ts';
import { planKinds } from '../schemas.ts';
import { ByCustomer } from './by-customer.tsx';

export function PlannedPanel(): ReactElement {
  const { t } = useTranslation('operations');
  const isClosed = useIsClosed();
  const list = useList('/api/v1/planned-work', { filters: ['kind', 'customerId'], pageSize: 25 });
  const kinds = planKinds.map((value) => ({ value, label: t(`planned.kinds.${value}`) }));
  return (
    <Stack gap="lg">
      <ListToolbar list={list}>
        <SelectFilter list={list} name="kind" label={t('planned.kind')} options={kinds} width={220} />
        <ByCustomer list={list} />
      </ListToolbar>
      <DataTable
        label={t('schedule.planned')}
        list={list}
        rowLink={({ link }) => (link && !isClosed(link) ? link : undefined)}
        columns={[
          { header: t('planned.what'), cell: ({ kind }) => t(`planned.kinds.${kind}`) },
          {
            header: t('planned.when'),
            cell: ({ day, at, overdue }) => (
              <Group gap="xs">
                {at ? <Instant value={at} /> : formatDay(day)}
                {overdue && <StatusBadge tone="warning">{t('planned.overdue')}</StatusBadge>}
              </Group>
            ),
            phone: 'wide',
          },
          {
            header: t('customer'),
            cell: ({ customerId, customerName }) => (customerId ? customerName : t('planned.everyCustomer')),
            phone: 'wide',
          },
          { header: t('planned.detail'), cell: ({ detail }) => detail, phone: 'wide' },
        ]}
        empty={{ icon: IconCalendarTime, title: t('planned.empty'), description: t('planned.emptyNext') }}
      />
    </Stack>
  );
}
