import { Button } from '@mantine/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { api, client } from '../../../../platform/web/api/client.ts';
import { confirm } from '../../../../platform/web/dialogs/confirm.ts';
import { Dialog } from '../../../../platform/web/dialogs/dialog.tsx';
import { useDialog } from '../../../../platform/web/dialogs/use-dialog.ts';
import { Loaded } from '../../../../platform/web/feedback/loaded.tsx';
import { Notice } from '../../../../platform/web/feedback/notice.tsx';
import { useRouteId } from '../../../../platform/web/navigation/use-location.ts';
import { Page } from '../../../../platform/web/page/page.tsx';
import { Section } from '../../../../platform/web/page/section.tsx';
import { usePermission } from '../../../../platform/web/session/use-me.ts';
import { BatchBadge } from '../../../payments/web/badges.tsx';
import { ApprovalForm } from '../../../payments/web/batch/approval-form.tsx';
import { BatchFacts } from '../../../payments/web/batch/batch-facts.tsx';
import { History } from '../../../payments/web/history.tsx';
import { ReasonDialog, type ReasonedAct } from '../../../payments/web/reason-dialog.tsx';
import { loanLinks } from '../../links.ts';
import type { Payout } from '../../schemas.ts';
import { BankExchange } from './bank-exchange.tsx';
import { PayoutPayments } from './payout-payments.tsx';

/** An approved batch can still go without the loans that were called off. Any other error takes a new batch. */
const isStopped = ({ state, checks, changed, total }: Payout): boolean =>
  checks.some(
    ({ severity, code }) =>
      severity === 'error' && (code !== 'changed-since' || state !== 'approved' || changed.length === total.count),
  );

function Acts({ payout }: { payout: Payout }): ReactElement {
  const { t } = useTranslation(['loans', 'payments']);
  // The dialog keeps the batch as it was when opened: coming back from the authenticator reads it again.
  const approving = useDialog<Payout>();
  const cancelling = useDialog<ReasonedAct>();
  const { can, changed } = payout;
  const params = { path: { id: payout.id } };
  const withoutChanged = changed.length > 0;
  const sendLabel = t(withoutChanged ? 'payments:next.sendWithoutChanged' : 'payments:next.send');
  const cancel: ReasonedAct = {
    ...{ title: t('payouts.cancel'), effect: t('payouts.cancelEffect'), danger: true },
    run: (body) => client.POST('/api/v1/loan-payouts/{id}/cancellation', { params, body }),
  };

  function send(): void {
    void confirm({
      title: sendLabel,
      message: t('payments:next.sendEffect'),
      confirmLabel: sendLabel,
      action: () => client.POST('/api/v1/loan-payouts/{id}/remittances', { params, body: { withoutChanged } }),
    });
  }

  return (
    <>
      {can.cancel && (
        <Button variant="default" onClick={() => cancelling.open(cancel)}>
          {cancel.title}
        </Button>
      )}
      {can.approve && <Button onClick={() => approving.open(payout)}>{t('payments:approval.title')}</Button>}
      {can.send && !isStopped(payout) && <Button onClick={send}>{sendLabel}</Button>}
      <ReasonDialog dialog={cancelling} />
      <Dialog
        dialog={approving}
        title={t('payments:approval.title')}
        description={t('payments:approval.effect')}
        size="lg"
      >
        {approving.subject && (
          <ApprovalForm batch={approving.subject} path="/api/v1/loan-payouts/{id}/approval" onDone={approving.close} />
        )}
      </Dialog>
    </>
  );
}

function Standing({ payout }: { payout: Payout }): ReactElement {
  const { t } = useTranslation('loans');
  const { checks, changed, state, can } = payout;
  return (
    <>
      {changed.map(({ paymentId, name }) => (
        <Notice key={paymentId} tone="warning">
          {t('payouts.calledOff', { name })}
        </Notice>
      ))}
      {isStopped(payout) ? (
        <Notice tone="danger" title={t('payouts.stopped')}>
          {checks.flatMap(({ code, message }) => (code === 'changed-since' ? [] : message)).join(' ')}
        </Notice>
      ) : (
        state === 'awaiting-approval' && !can.approve && <Notice tone="info">{t('payouts.secondPerson')}</Notice>
      )}
    </>
  );
}

export default function PayoutScreen(): ReactElement {
  const { t } = useTranslation(['loans', 'payments']);
  const query = api.useQuery('get', '/api/v1/loan-payouts/{id}', { params: { path: { id: useRouteId() } } });
  const pays = usePermission('loans.pay');
  const { data } = query;
  return (
    <Page
      title={data ? t('payments:batch.name', { number: data.number }) : t('payments:field.batch')}
      badge={data && <BatchBadge batch={data} />}
      back={{ to: loanLinks.payouts, label: t('payouts.title') }}
      actions={data && <Acts payout={data} />}
    >
      <Loaded query={query}>
        {(payout) => (
          <>
            <Standing payout={payout} />
            <Section title={t('payments:batch.summary')}>
              <BatchFacts batch={payout} />
            </Section>
            <Section title={t('payouts.loans')}>
              <PayoutPayments payments={payout.payments} />
            </Section>
            {pays && payout.state === 'sent' && <BankExchange payout={payout} />}
            <History events={payout.history.map((event) => ({ ...event, title: t(`payments:event.${event.kind}`) }))} />
          </>
        )}
      </Loaded>
    </Page>
  );
}
