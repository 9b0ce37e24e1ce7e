import { useTranslation } from 'react-i18next';
import { client } from '../../../platform/web/api/client.ts';
import { confirm } from '../../../platform/web/dialogs/confirm.ts';
import { showSuccess } from '../../../platform/web/feedback/toast.ts';
import { usePermission } from '../../../platform/web/session/use-me.ts';
import type { Decision } from '../../approvals/schemas.ts';
import type { AdjustmentSummary } from '../schemas.ts';

/** A worker can file nothing for a timesheet that they have sent, so whoever turns an adjustment down may hand it back. */
export function useOfferReturn(): (decided: readonly AdjustmentSummary[], decision: Decision) => Promise<void> {
  const { t } = useTranslation('time-adjustments');
  const mayReturn = usePermission('timesheets.approve');

  return async (decided, decision) => {
    if (!mayReturn || (decision !== 'cancel' && decision !== 'review')) return;
    const withSent = decided.filter(
      ({ approval, timesheets }) => !approval.own && timesheets.some(({ stage }) => stage === 'sent'),
    );
    const left = new Set(
      withSent.flatMap(({ timesheets }) => timesheets.flatMap(({ id, stage }) => (stage === 'sent' ? id : []))),
    );
    const count = left.size;
    if (count === 0) return;

    const returned = await confirm({
      title: t('return.title', { count }),
      message: t('return.why', { count, names: [...new Set(withSent.map(({ workerName }) => workerName))].join(', ') }),
      confirmLabel: t('return.confirm', { count }),
      cancelLabel: t('return.notNow'),
      async action() {
        // Not the decider's own words: they may speak of health, and a timesheet's history has other readers.
        const body = { reason: t('return.reason') };
        for (const id of left) {
          await client.POST('/api/v1/timesheets/{id}/return', { params: { path: { id } }, body });
          left.delete(id);
        }
      },
    });
    if (returned) showSuccess(t('return.done', { count }));
  };
}
