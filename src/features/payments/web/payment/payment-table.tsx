import { IconCash } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Money } from '../../../../platform/web/display/money.tsx';
import { Person } from '../../../../platform/web/display/person.tsx';
import { DataTable } from '../../../../platform/web/list/data-table.tsx';
import type { List } from '../../../../platform/web/list/use-list.ts';
import { formatDay } from '../../../../rules/calendar.ts';
import { formatTaxId } from '../../../../rules/identity.ts';
import type { PaymentSummary } from '../../schemas.ts';
import { PaymentBadge } from '../badges.tsx';
import { paymentPath } from '../paths.ts';

export function PaymentTable({ list }: { list: List<PaymentSummary, never> }): ReactElement {
  const { t } = useTranslation('payments');
  return (
    <DataTable
      label={t('field.payments')}
      list={list}
      rowLink={paymentPath}
      columns={[
        { header: t('field.payee'), cell: ({ name, taxId }) => <Person name={name} detail={formatTaxId(taxId)} /> },
        { header: t('field.description'), cell: ({ title }) => title, phone: 'wide' },
        { header: t('field.batch'), cell: ({ batchNumber }) => batchNumber, align: 'right', phone: 'hidden' },
        { header: t('field.date'), cell: ({ paidOn, paymentDate }) => formatDay(paidOn ?? paymentDate), nowrap: true },
        {
          header: t('field.amount'),
          cell: ({ amount, state }) => <Money value={state === 'skipped' ? null : amount} />,
          align: 'right',
        },
        { header: t('field.state'), cell: ({ state }) => <PaymentBadge state={state} />, phone: 'wide' },
      ]}
      empty={{ icon: IconCash, title: t('search.empty'), description: t('search.emptyNext') }}
    />
  );
}
