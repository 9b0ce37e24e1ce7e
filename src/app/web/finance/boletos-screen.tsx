import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { FundingPanel } from '../../../features/balances/web/funding-panel.tsx';
import { SupplierBoletos } from '../../../features/payments/web/suppliers/supplier-boletos.tsx';
import { AddressTabs } from '../../../platform/web/navigation/address-tabs.tsx';
import { Page } from '../../../platform/web/page/page.tsx';
import { usePermission } from '../../../platform/web/session/use-me.ts';
import NotAllowed from '../shell/not-allowed.tsx';

export default function BoletosScreen(): ReactElement {
  const { t } = useTranslation(['payments', 'balances']);
  const [seesBalances, seesPayments] = [usePermission('balances.view'), usePermission('payments.view')];
  const funding = { value: 'saldo', label: t('boletos.fundingTab'), panel: <FundingPanel /> };
  const suppliers = { value: 'fornecedores', label: t('purpose.supplier'), panel: <SupplierBoletos /> };
  if (!seesBalances && !seesPayments) return <NotAllowed barrier="permission" />;
  return (
    <Page title={t('balances:funding.title')}>
      <AddressTabs tabs={seesBalances ? [funding, seesPayments && suppliers] : [suppliers]} />
    </Page>
  );
}
