import { IconListDetails } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Instant } from '../../../platform/web/display/instant.tsx';
import { Money } from '../../../platform/web/display/money.tsx';
import { DataTable } from '../../../platform/web/list/data-table.tsx';
import { MonthFilter } from '../../../platform/web/list/filters.tsx';
import { ListToolbar } from '../../../platform/web/list/list-toolbar.tsx';
import type { List } from '../../../platform/web/list/use-list.ts';
import type { StatementLine } from '../schemas.ts';

interface StatementProps {
  /** `useList(path, { filters: ['period'] })` of a route that answers with `statementOf`. */
  list: List<StatementLine, 'period'>;
  /** For an account whose balance is not what can be spent. */
  balanceLabel?: string;
}

export function Statement({ list, balanceLabel }: StatementProps): ReactElement {
  const { t } = useTranslation('ledger');
  return (
    <>
      <ListToolbar list={list}>
        <MonthFilter list={list} name="period" label={t('month')} />
      </ListToolbar>
      <DataTable
        label={t('title')}
        list={list}
        columns={[
          { header: t('description'), cell: (line) => line.description },
          { header: t('when'), cell: (line) => <Instant value={line.at} />, nowrap: true, phone: 'wide' },
          { header: t('amount'), cell: (line) => <Money value={line.amount} fw={560} />, align: 'right' },
          { header: balanceLabel ?? t('balance'), cell: (line) => <Money value={line.balance} />, align: 'right' },
        ]}
        empty={{ icon: IconListDetails, title: t('empty'), description: t('emptyNext') }}
      />
    </>
  );
}
