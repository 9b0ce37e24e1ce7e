import { Stack } from '@mantine/core';
import { IconDownload } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Instant } from '../../../platform/web/display/instant.tsx';
import { useLanguage } from '../../../platform/web/i18n/language.ts';
import { DataTable } from '../../../platform/web/list/data-table.tsx';
import { ListToolbar } from '../../../platform/web/list/list-toolbar.tsx';
import { useList } from '../../../platform/web/list/use-list.ts';

export function CustomerDownloads(): ReactElement {
  const { t } = useTranslation('operations');
  const language = useLanguage();
  const list = useList('/api/v1/download-log/customers', { pageSize: 25 });
  const figures = [
    ['lastHour', t('downloads.lastHour')],
    ['lastDay', t('downloads.lastDay')],
    ['total', t('downloads.total')],
    ['users', t('downloads.users')],
    ['usersWhoReachedLimit', t('downloads.reachedLimit')],
  ] as const;
  return (
    <Stack gap="lg">
      <ListToolbar list={list} search={t('downloads.search')} />
      <DataTable
        label={t('downloads.byCustomer')}
        list={list}
        rowLink={({ id }) => `/admin/downloads?aba=usuarios&customerId=${id}`}
        columns={[
          { header: t('customer'), cell: ({ name }) => name },
          ...figures.map(([field, header]) => ({
            header,
            cell: (row: Record<typeof field, number>) => row[field].toLocaleString(language),
            align: 'right' as const,
          })),
          { header: t('downloads.lastAt'), cell: ({ lastAt }) => <Instant value={lastAt} /> },
        ]}
        empty={{ icon: IconDownload, title: t('downloads.empty') }}
      />
    </Stack>
  );
}
