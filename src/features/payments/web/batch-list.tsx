import { Checkbox } from '@mantine/core';
import { IconStack2 } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Money } from '../../../platform/web/display/money.tsx';
import { useLanguage } from '../../../platform/web/i18n/language.ts';
import { DataTable } from '../../../platform/web/list/data-table.tsx';
import { MonthFilter, SelectFilter } from '../../../platform/web/list/filters.tsx';
import { ListToolbar } from '../../../platform/web/list/list-toolbar.tsx';
import { useList } from '../../../platform/web/list/use-list.ts';
import { formatDay } from '../../../rules/calendar.ts';
import { CompanyFilter } from '../../companies/web/company-filter.tsx';
import { paymentLinks } from '../links.ts';
import { batchStates, type Purpose } from '../schemas.ts';
import { BatchBadge } from './badges.tsx';

/** Without a purpose, the batches of all of them. */
export function BatchList({ purpose }: { purpose?: Purpose }): ReactElement {
  const { t } = useTranslation(['payments', 'companies']);
  const language = useLanguage();
  const list = useList('/api/v1/payment-batches', {
    filters: ['state', 'companyId', 'period', 'awaitsMe'],
    query: purpose ? { purpose } : {},
  });
  return (
    <>
      <ListToolbar list={list}>
        <SelectFilter
          list={list}
          name="state"
          label={t('field.state')}
          width={200}
          options={batchStates.map((value) => ({ value, label: t(`batchState.${value}`) }))}
        />
        <CompanyFilter list={list} />
        <MonthFilter list={list} name="period" label={t('field.period')} />
        <Checkbox
          label={t('batches.awaitingMe')}
          p={8}
          checked={list.criteria.awaitsMe === 'true'}
          onChange={({ currentTarget }) => list.setFilter('awaitsMe', currentTarget.checked ? 'true' : null)}
        />
      </ListToolbar>
      <DataTable
        label={t('batches.title')}
        list={list}
        rowLink={paymentLinks.batch}
        columns={[
          { header: t('field.batch'), cell: ({ number, title }) => `${t('batch.name', { number })} · ${title}` },
          { header: t('field.company'), cell: ({ company }) => company.name, phone: 'wide' },
          { header: t('field.date'), cell: ({ paymentDate }) => formatDay(paymentDate), nowrap: true },
          { header: t('field.payments'), cell: ({ total }) => total.count.toLocaleString(language), align: 'right' },
          { header: t('field.total'), cell: ({ total }) => <Money value={total.amount} />, align: 'right' },
          { header: t('field.state'), cell: (batch) => <BatchBadge batch={batch} />, phone: 'wide' },
        ]}
        empty={{ icon: IconStack2, title: t('batches.empty'), description: t('batches.emptyNext') }}
      />
    </>
  );
}
