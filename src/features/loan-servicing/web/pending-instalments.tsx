import { IconCircleCheck } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Money } from '../../../platform/web/display/money.tsx';
import { StatusBadge } from '../../../platform/web/display/status-badge.tsx';
import { DataTable } from '../../../platform/web/list/data-table.tsx';
import { ListToolbar } from '../../../platform/web/list/list-toolbar.tsx';
import { useList } from '../../../platform/web/list/use-list.ts';
import { formatDay } from '../../../rules/calendar.ts';
import { Borrower } from './borrower.tsx';
import { accountsPath } from './paths.ts';

export function PendingInstalments(): ReactElement {
  const { t } = useTranslation('loan-servicing');
  const list = useList('/api/v1/pending-instalments');
  return (
    <>
      <ListToolbar list={list} search={t('searchHint')} />
      <DataTable
        label={t('pending.instalments')}
        list={list}
        rowLink={({ loanId }) => `${accountsPath}/${loanId}`}
        columns={[
          { header: t('member'), cell: (one) => <Borrower {...one} /> },
          { header: t('instalment'), cell: ({ number }) => t('schedule.number', { number }), nowrap: true },
          { header: t('dueOn'), cell: (one) => formatDay(one.dueOn), nowrap: true },
          { header: t('amount'), cell: (one) => <Money value={one.amount} />, align: 'right' },
          { header: t('open'), cell: (one) => <Money value={one.open} />, align: 'right' },
          {
            header: t('state'),
            phone: 'wide',
            cell: ({ daysLate }) =>
              daysLate > 0 ? (
                <StatusBadge tone="danger">{t('pending.late', { count: daysLate })}</StatusBadge>
              ) : (
                <StatusBadge tone="warning">{t('standings.missed')}</StatusBadge>
              ),
          },
        ]}
        empty={{
          icon: IconCircleCheck,
          tone: 'success',
          title: t('pending.empty'),
          description: t('pending.emptyNext'),
        }}
      />
    </>
  );
}
