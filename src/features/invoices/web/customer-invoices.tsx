import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useList } from '../../../platform/web/list/use-list.ts';
import { Section } from '../../../platform/web/page/section.tsx';
import { usePermission } from '../../../platform/web/session/use-me.ts';
import { InvoiceTable } from './invoice-table.tsx';

function Invoices({ accountId }: { accountId: string }): ReactElement {
  const { t } = useTranslation('invoices');
  const list = useList('/api/v1/invoices', { query: { accountId }, prefix: 'invoices.' });
  return (
    <Section title={t('title')}>
      <InvoiceTable list={list} address="/admin/faturas" next={t('empty.customer')} />
    </Section>
  );
}

/** A titled section for a customer's page. Whoever may not see invoices gets nothing. */
export function CustomerInvoices({ accountId }: { accountId: string }): ReactElement | null {
  return usePermission('invoices.view') ? <Invoices accountId={accountId} /> : null;
}
