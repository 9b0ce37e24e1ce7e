import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { MonthFilter, SelectFilter } from '../../../../platform/web/list/filters.tsx';
import { ListToolbar } from '../../../../platform/web/list/list-toolbar.tsx';
import { useList } from '../../../../platform/web/list/use-list.ts';
import { Page } from '../../../../platform/web/page/page.tsx';
import { CompanyFilter } from '../../../companies/web/company-filter.tsx';
import { paymentStates, purposes } from '../../schemas.ts';
import { PaymentTable } from './payment-table.tsx';

const outgoingStates = paymentStates.filter((state) => state !== 'awaiting-boleto' && state !== 'awaiting-qr-code');

export default function PaymentsScreen(): ReactElement {
  const { t } = useTranslation(['payments', 'companies']);
  const list = useList('/api/v1/payments', { filters: ['state', 'purpose', 'companyId', 'period'], pageSize: 25 });
  return (
    <Page title={t('search.title')} description={t('search.description')}>
      <ListToolbar list={list} search={t('search.hint')}>
        <SelectFilter
          list={list}
          name="state"
          label={t('field.state')}
          width={220}
          options={outgoingStates.map((value) => ({ value, label: t(`state.${value}`) }))}
        />
        <SelectFilter
          list={list}
          name="purpose"
          label={t('field.purpose')}
          width={150}
          options={purposes.map((value) => ({ value, label: t(`purpose.${value}`) }))}
        />
        <CompanyFilter list={list} />
        <MonthFilter list={list} name="period" label={t('field.period')} />
      </ListToolbar>
      <PaymentTable list={list} />
    </Page>
  );
}
