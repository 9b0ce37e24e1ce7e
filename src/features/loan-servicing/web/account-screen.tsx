import { Button } from '@mantine/core';
import { IconBriefcase, IconCircleCheck } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '../../../platform/web/api/client.ts';
import { Dialog } from '../../../platform/web/dialogs/dialog.tsx';
import { useDialog } from '../../../platform/web/dialogs/use-dialog.ts';
import { Money } from '../../../platform/web/display/money.tsx';
import { StatCard, StatGrid } from '../../../platform/web/display/stat-card.tsx';
import { Loaded } from '../../../platform/web/feedback/loaded.tsx';
import { useRouteId } from '../../../platform/web/navigation/use-location.ts';
import { Page } from '../../../platform/web/page/page.tsx';
import { AccountBadges } from './account-badges.tsx';
import { RefundForm, WriteOffForm } from './account-forms.tsx';
import { AccountNotices } from './account-notices.tsx';
import { accountsPath } from './paths.ts';
import { Paying } from './paying.tsx';
import { Receipts } from './receipts.tsx';
import { Schedule } from './schedule.tsx';

export default function AccountScreen(): ReactElement {
  const { t } = useTranslation('loan-servicing');
  const id = useRouteId();
  const query = api.useQuery('get', '/api/v1/loan-accounts/{id}', { params: { path: { id } } });
  const refunding = useDialog();
  const writingOff = useDialog();
  const { data } = query;
  const actions = (
    <>
      {data?.can.refund && (
        <Button variant="default" onClick={() => refunding.open()}>
          {t('refund.open')}
        </Button>
      )}
      {data?.can.writeOff && (
        <Button variant="default" onClick={() => writingOff.open()}>
          {t('writeOff.open')}
        </Button>
      )}
    </>
  );

  return (
    <Page
      title={data?.memberName ?? t('title')}
      description={data && `${data.code} · ${data.companyName}`}
      badge={data && <AccountBadges account={data} />}
      actions={actions}
      back={{ to: accountsPath, label: t('title') }}
    >
      <Loaded query={query}>
        {(account) => (
          <>
            <AccountNotices account={account} />
            <StatGrid>
              <StatCard label={t('open')} value={<Money value={account.open} />} icon={IconBriefcase} />
              <StatCard
                label={t('instalmentsPaid')}
                value={t('outOf', { some: account.instalmentsPaid, all: account.instalments })}
                icon={IconCircleCheck}
                tone="success"
              />
            </StatGrid>
            <Paying account={account} voice="staff" />
            <Receipts account={account} />
            <Schedule account={account} />
            <Dialog dialog={refunding} title={t('refund.open')} description={t('refund.hint')}>
              <RefundForm account={account} onDone={refunding.close} />
            </Dialog>
            <Dialog dialog={writingOff} title={t('writeOff.open')} description={t('writeOff.hint')}>
              <WriteOffForm account={account} onDone={writingOff.close} />
            </Dialog>
          </>
        )}
      </Loaded>
    </Page>
  );
}
