import { Button } from '@mantine/core';
import {
  IconAlertCircle,
  IconBan,
  IconBuildingBank,
  IconChecks,
  IconCircleCheck,
  IconFileExport,
  IconUserCheck,
} from '@tabler/icons-react';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { api, client } from '../../../../platform/web/api/client.ts';
import { confirm } from '../../../../platform/web/dialogs/confirm.ts';
import { Dialog } from '../../../../platform/web/dialogs/dialog.tsx';
import { useDialog } from '../../../../platform/web/dialogs/use-dialog.ts';
import { Link } from '../../../../platform/web/navigation/link.tsx';
import { withSearch } from '../../../../platform/web/navigation/paths.ts';
import { formatDay } from '../../../../rules/calendar.ts';
import { formatMoney } from '../../../../rules/money.ts';
import { Banner } from '../../../imports/web/banner.tsx';
import { paymentLinks } from '../../links.ts';
import { type Batch, failedStates } from '../../schemas.ts';
import { countIn, standingOf } from '../standing.ts';
import { ApprovalForm } from './approval-form.tsx';

const hasError = ({ checks }: Batch): boolean => checks.some(({ severity }) => severity === 'error');

/** Says where the batch stands and who acts now, beside the one act that moves it on. */
export function NextStep({ batch }: { batch: Batch }): ReactElement {
  const { t } = useTranslation('payments');
  switch (standingOf(batch)) {
    case 'draft':
      return <Draft batch={batch} />;
    case 'awaiting-approval':
    case 'awaits-me':
      return <AwaitingApproval batch={batch} />;
    case 'approved':
      return <Approved batch={batch} />;
    case 'sent':
      return (
        <Banner
          icon={IconBuildingBank}
          tone="info"
          title={t('next.sent', { count: countIn(batch, ['awaiting-confirmation']) })}
        >
          {t('next.sentDetail')}
        </Banner>
      );
    case 'failures':
      return (
        <Banner
          icon={IconAlertCircle}
          tone="danger"
          title={t('next.failures', { count: countIn(batch, failedStates) })}
          action={
            <Button component={Link} to={withSearch(paymentLinks.failed, { batchId: batch.id })}>
              {t('next.toFailures')}
            </Button>
          }
        >
          {t('next.failuresDetail')}
        </Banner>
      );
    case 'settled':
      return (
        <Banner icon={IconCircleCheck} tone="success" title={t('next.settled')}>
          {t(
            countIn(batch, ['awaiting-reprocessing', 'reprocessed']) > 0
              ? 'next.settledButReprocessed'
              : 'next.settledDetail',
          )}
        </Banner>
      );
    case 'recorded':
      return (
        <Banner icon={IconCircleCheck} tone="success" title={t('next.recorded')}>
          {batch.reason}
        </Banner>
      );
    case 'cancelled':
      return (
        <Banner icon={IconBan} tone="neutral" title={t('next.cancelled')}>
          {batch.reason}
        </Banner>
      );
  }
}

function Draft({ batch }: { batch: Batch }): ReactElement {
  const { t } = useTranslation('payments');
  const { total, can, errors, suggestedDate, changed } = batch;
  const params = { path: { id: batch.id } };
  const reschedule = api.useMutation('patch', '/api/v1/payment-batches/{id}');
  const refresh = api.useMutation('post', '/api/v1/payment-batches/{id}/refresh');
  const tally = t('group.tally', { count: total.count, amount: formatMoney(total.amount) });

  function submit(): void {
    void confirm({
      title: t('next.submit'),
      message: `${tally} ${t('next.submitEffect')}`,
      confirmLabel: t('next.submit'),
      action: () => client.POST('/api/v1/payment-batches/{id}/submission', { params }),
    });
  }

  function leaveOutErrors(): void {
    void confirm({
      title: t('next.leaveOutErrors', { count: errors }),
      message: t('next.leaveOutEffect'),
      confirmLabel: t('next.leaveOutErrors', { count: errors }),
      action: () => client.POST('/api/v1/payment-batches/{id}/exclusions', { params, body: { withErrors: true } }),
    });
  }

  function remedy(): ReactNode {
    if (suggestedDate)
      return (
        <Button
          loading={reschedule.isPending}
          onClick={() => reschedule.mutate({ params, body: { paymentDate: suggestedDate } })}
        >
          {t('sending.useDate', { day: formatDay(suggestedDate) })}
        </Button>
      );
    if (changed.length > 0)
      return (
        <Button loading={refresh.isPending} onClick={() => refresh.mutate({ params })}>
          {t('next.refresh')}
        </Button>
      );
    return (
      errors > 0 && (
        <Button variant="default" onClick={leaveOutErrors}>
          {t('next.leaveOutErrors', { count: errors })}
        </Button>
      )
    );
  }

  if (total.count === 0)
    return (
      <Banner icon={IconBan} tone="neutral" title={t('next.empty')}>
        {t('next.emptyDetail')}
      </Banner>
    );
  if (errors > 0 || hasError(batch))
    return (
      <Banner icon={IconAlertCircle} tone="danger" title={t('next.faulty')} action={can.edit && remedy()}>
        {t('next.faultyDetail')}
      </Banner>
    );
  return (
    <Banner
      icon={IconChecks}
      tone="accent"
      title={t('next.ready')}
      action={can.submit && <Button onClick={submit}>{t('next.submit')}</Button>}
    >
      {tally} {t('next.readyDetail')}
    </Banner>
  );
}

function Stopped(): ReactElement {
  const { t } = useTranslation('payments');
  return (
    <Banner icon={IconAlertCircle} tone="danger" title={t('next.stopped')}>
      {t('next.stoppedDetail')}
    </Banner>
  );
}

function AwaitingApproval({ batch }: { batch: Batch }): ReactElement {
  const { t } = useTranslation('payments');
  // The dialog keeps the batch as it was when opened: coming back from the authenticator reads it again.
  const approving = useDialog<Batch>();
  const { total, warnings, can } = batch;
  const tally = t('group.tally', { count: total.count, amount: formatMoney(total.amount) });
  return (
    <>
      {hasError(batch) ? (
        <Stopped />
      ) : (
        <Banner
          icon={IconUserCheck}
          tone={can.approve ? 'warning' : 'info'}
          title={t(can.approve ? 'next.yours' : 'next.theirs')}
          action={can.approve && <Button onClick={() => approving.open(batch)}>{t('approval.title')}</Button>}
        >
          {tally} {t(!can.approve ? 'next.theirsDetail' : warnings > 0 ? 'next.yoursFlagged' : 'next.yoursDetail')}
        </Banner>
      )}
      <Dialog dialog={approving} title={t('approval.title')} description={t('approval.effect')} size="lg">
        {approving.subject && <ApprovalForm batch={approving.subject} onDone={approving.close} />}
      </Dialog>
    </>
  );
}

function Approved({ batch }: { batch: Batch }): ReactElement {
  const { t } = useTranslation('payments');
  const withoutChanged = batch.changed.length > 0;
  const label = t(withoutChanged ? 'next.sendWithoutChanged' : 'next.send');

  function send(): void {
    void confirm({
      title: label,
      message: withoutChanged ? `${t('next.changedEffect')} ${t('next.sendEffect')}` : t('next.sendEffect'),
      confirmLabel: label,
      action: () =>
        client.POST('/api/v1/payment-batches/{id}/remittances', {
          params: { path: { id: batch.id } },
          body: { withoutChanged },
        }),
    });
  }

  if (batch.checks.some(({ severity, code }) => severity === 'error' && code !== 'changed-since')) return <Stopped />;
  return (
    <Banner
      icon={IconFileExport}
      tone="accent"
      title={t('next.approved')}
      action={batch.can.send && <Button onClick={send}>{label}</Button>}
    >
      {t('next.approvedDetail', { day: formatDay(batch.paymentDate) })}
    </Banner>
  );
}
