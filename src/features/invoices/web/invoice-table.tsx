import { IconFileInvoice } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Money } from '../../../platform/web/display/money.tsx';
import { useLanguage } from '../../../platform/web/i18n/language.ts';
import { DataTable } from '../../../platform/web/list/data-table.tsx';
import type { List } from '../../../platform/web/list/use-list.ts';
import { formatDay, formatPeriod } from '../../../rules/calendar.ts';
import type { InvoiceSummary } from '../schemas.ts';
import { InvoiceBadge } from './invoice-badge.tsx';

interface InvoiceTableProps {
  list: List<InvoiceSummary, never>;
  /** Where an invoice opens, less its id. */
  address: string;
  /** What an empty list says. */
  next: string;
  withCustomer?: boolean;
}

export function InvoiceTable({ list, address, next, withCustomer }: InvoiceTableProps): ReactElement {
  const { t } = useTranslation('invoices');
  const language = useLanguage();
  const customer = { header: t('customer'), cell: ({ customerName }: InvoiceSummary) => customerName };
  return (
    <DataTable
      label={t('title')}
      list={list}
      rowLink={({ id }) => `${address}/${id}`}
      columns={[
        { header: t('invoice'), cell: ({ number }) => t('numbered', { number }), nowrap: true },
        ...(withCustomer ? [customer] : []),
        { header: t('period'), cell: ({ period }) => formatPeriod(period, language) },
        { header: t('dueDate'), cell: ({ dueDate }) => formatDay(dueDate), nowrap: true },
        { header: t('total'), cell: ({ total }) => <Money value={total} />, align: 'right' },
        { header: t('state'), cell: (invoice) => <InvoiceBadge {...invoice} />, phone: 'wide' },
      ]}
      empty={{ icon: IconFileInvoice, title: t('empty.title'), description: next }}
    />
  );
}
