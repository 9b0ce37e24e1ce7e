import { Button } from '@mantine/core';
import { IconCoins, IconSend, IconWallet } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '../../../platform/web/api/client.ts';
import { Dialog } from '../../../platform/web/dialogs/dialog.tsx';
import { useDialog } from '../../../platform/web/dialogs/use-dialog.ts';
import { Money } from '../../../platform/web/display/money.tsx';
import { StatCard, StatGrid } from '../../../platform/web/display/stat-card.tsx';
import { Loaded } from '../../../platform/web/feedback/loaded.tsx';
import { AddressTabs } from '../../../platform/web/navigation/address-tabs.tsx';
import { Page } from '../../../platform/web/page/page.tsx';
import { usePermission } from '../../../platform/web/session/use-me.ts';
import { AccountsPanel } from './accounts-panel.tsx';
import { EarningsPanel } from './earnings-panel.tsx';
import { PurchaseForm } from './purchase-form.tsx';
import { RequestQueue } from './request-queue.tsx';
import { RulesPanel } from './rules-panel.tsx';

export default function CashbackScreen(): ReactElement {
  const { t } = useTranslation('member-benefits');
  const figures = api.useQuery('get', '/api/v1/cashback-figures');
  const recording = useDialog();
  const record = usePermission('association.view') && (
    <Button onClick={() => recording.open()}>{t('earning.add')}</Button>
  );
  return (
    <Page title={t('cashback.title')} description={t('cashback.hint')} actions={record}>
      <Loaded query={figures}>
        {({ earned, balances, payoutsWaiting }) => (
          <StatGrid>
            <StatCard label={t('cashback.earned')} value={<Money value={earned} />} icon={IconCoins} />
            <StatCard label={t('cashback.balances')} value={<Money value={balances} />} icon={IconWallet} />
            <StatCard
              label={t('cashback.toPay')}
              value={<Money value={payoutsWaiting} />}
              icon={IconSend}
              to="/assemat/cashback?aba=payouts&state=waiting"
            />
          </StatGrid>
        )}
      </Loaded>
      <AddressTabs
        tabs={[
          { value: 'earnings', label: t('earning.title'), panel: <EarningsPanel /> },
          { value: 'payouts', label: t('payout.requests'), panel: <RequestQueue kind="payout" /> },
          { value: 'accounts', label: t('cashback.accounts'), panel: <AccountsPanel /> },
          { value: 'rules', label: t('rule.title'), panel: <RulesPanel /> },
        ]}
      />
      <Dialog dialog={recording} title={t('earning.add')}>
        <PurchaseForm onDone={recording.close} />
      </Dialog>
    </Page>
  );
}
