import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useList } from '../../../platform/web/list/use-list.ts';
import { Section } from '../../../platform/web/page/section.tsx';
import { AccountsTable } from './accounts-table.tsx';

export function ResellerCustomers({ resellerId }: { resellerId: string }): ReactElement {
  const { t } = useTranslation('customer-accounts');
  const list = useList('/api/v1/customer-accounts', { query: { resellerId }, prefix: 'customers.' });
  return (
    <Section title={t('title')}>
      <AccountsTable list={list} />
    </Section>
  );
}
