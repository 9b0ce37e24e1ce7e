import { Stack, Text } from '@mantine/core';
import { IconDownload } from '@tabler/icons-react';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { ItemOf } from '../../../platform/web/api/types.ts';
import { Instant } from '../../../platform/web/display/instant.tsx';
import { StatusBadge } from '../../../platform/web/display/status-badge.tsx';
import { useLanguage } from '../../../platform/web/i18n/language.ts';
import { DataTable } from '../../../platform/web/list/data-table.tsx';
import { SelectFilter } from '../../../platform/web/list/filters.tsx';
import { ListToolbar } from '../../../platform/web/list/list-toolbar.tsx';
import { useList } from '../../../platform/web/list/use-list.ts';
import { ByCustomer } from './by-customer.tsx';

export function UserDownloads(): ReactElement {
  const { t } = useTranslation(['operations', 'common']);
  const language = useLanguage();
  const list = useList('/api/v1/download-log/users', { filters: ['customerId', 'reachedLimit'], pageSize: 25 });
  const limits = [
    { value: 'true', label: t('downloads.reachedLimit') },
    { value: 'false', label: t('downloads.neverReachedLimit') },
  ];
  const against = (used: number, limit: number): ReactNode =>
    used < limit ? (
      t('downloads.outOf', { used, limit })
    ) : (
      <StatusBadge tone="warning">{t('downloads.atLimit', { used })}</StatusBadge>
    );

  return (
    <Stack gap="lg">
      <ListToolbar list={list}>
        <ByCustomer list={list} />
        <SelectFilter list={list} name="reachedLimit" label={t('downloads.limit')} options={limits} width={220} />
      </ListToolbar>
      <DataTable
        label={t('downloads.byUser')}
        list={list}
        columns={[
          { header: t('downloads.user'), cell: (row) => <Downloader {...row} /> },
          { header: t('customer'), cell: ({ customerName }) => customerName, phone: 'wide' },
          { header: t('downloads.lastHour'), cell: (row) => against(row.lastHour, row.hourlyLimit), nowrap: true },
          {
            header: t('downloads.busiestHour'),
            cell: (row) => against(row.busiestHour, row.hourlyLimit),
            nowrap: true,
          },
          { header: t('downloads.lastDay'), cell: ({ lastDay }) => lastDay.toLocaleString(language), align: 'right' },
          { header: t('downloads.total'), cell: ({ total }) => total.toLocaleString(language), align: 'right' },
          { header: t('downloads.lastAt'), cell: ({ lastAt }) => <Instant value={lastAt} /> },
        ]}
        empty={{ icon: IconDownload, title: t('downloads.empty') }}
      />
    </Stack>
  );
}

function Downloader({ downloader, name, role }: ItemOf<'/api/v1/download-log/users'>): ReactNode {
  const { t } = useTranslation(['operations', 'common']);
  if (downloader === 'link') return t('downloads.link');
  const roleName = role && t(`common:role.${role}`);
  return (
    <>
      {name ?? t('downloads.deleted')}
      {roleName && (
        <Text component="span" display="block" fz={13} fw={400} lh={1.3} c="dimmed">
          {downloader === 'visitor' ? t('downloads.visiting', { role: roleName }) : roleName}
        </Text>
      )}
    </>
  );
}
