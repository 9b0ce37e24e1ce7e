import { Group, Text } from '@mantine/core';
import { IconDatabase } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { StatusBadge } from '../../../platform/web/display/status-badge.tsx';
import { useLanguage } from '../../../platform/web/i18n/language.ts';
import { DataTable } from '../../../platform/web/list/data-table.tsx';
import { ListToolbar } from '../../../platform/web/list/list-toolbar.tsx';
import { useList } from '../../../platform/web/list/use-list.ts';
import { Page } from '../../../platform/web/page/page.tsx';
import { dayOf, formatDay } from '../../../rules/calendar.ts';
import { formatSize } from '../../downloads/web/archive-list.tsx';
import type { DocumentStore } from '../schemas.ts';

export default function StoresScreen(): ReactElement {
  const { t } = useTranslation('worker-files');
  const list = useList('/api/v1/document-stores');
  return (
    <Page title={t('stores.title')} description={t('stores.description')}>
      <ListToolbar list={list} search={t('stores.search')} />
      <DataTable
        label={t('stores.title')}
        list={list}
        columns={[
          { header: t('stores.customer'), cell: ({ name }) => name },
          { header: t('stores.volume'), cell: (store) => <Volume store={store} />, nowrap: true, phone: 'wide' },
          {
            header: t('stores.kinds'),
            cell: ({ kinds }) => (kinds.length > 0 ? <Kinds kinds={kinds} /> : null),
            width: 300,
            phone: 'wide',
          },
          {
            header: t('stores.retention'),
            cell: ({ retentionYears: count }) => (count === null ? t('stores.noEnd') : t('stores.years', { count })),
          },
          {
            header: t('stores.holds'),
            cell: ({ legalHolds: count, heldSince }) =>
              heldSince ? (
                <StatusBadge tone="warning">
                  {t('stores.held', { count, day: formatDay(dayOf(new Date(heldSince))) })}
                </StatusBadge>
              ) : (
                t('stores.noHold')
              ),
          },
        ]}
        empty={{ icon: IconDatabase, title: t('stores.empty') }}
      />
      <Text fz={13} c="dimmed">
        {t('stores.limit')}
      </Text>
    </Page>
  );
}

function Volume({ store: { bytes, files } }: { store: DocumentStore }): ReactElement {
  const { t } = useTranslation('worker-files');
  return (
    <div className="tabular">
      {formatSize(bytes, useLanguage())}
      <Text fz={13} c="dimmed">
        {t('stores.files', { count: files })}
      </Text>
    </div>
  );
}

function Kinds({ kinds }: Pick<DocumentStore, 'kinds'>): ReactElement[] {
  const language = useLanguage();
  return kinds.map(({ id, name, total }) => (
    <Group key={id} justify="space-between" wrap="nowrap" gap="sm">
      <span>{name}</span>
      <span className="tabular">{total.toLocaleString(language)}</span>
    </Group>
  ));
}
