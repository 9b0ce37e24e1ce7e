import type { PaymentOutcome } from '../../../formats/cnab/states.ts';
import { stateMachine } from '../../../platform/server/state-machine.ts';
import { batchStateNames, refuse, stateNames } from '../locales/server.ts';
import {
  type BatchState,
  failedStates,
  goneStates,
  holdingStates,
  type Mark,
  type PaymentState,
  unsentStates,
} from '../schemas.ts';

export type BatchMove = 'edit' | 'submit' | 'approve' | 'send-back' | 'cancel' | 'send';

export const batchMoves = stateMachine<BatchState, BatchMove>(
  {
    edit: { from: ['draft'], to: 'draft' },
    submit: { from: ['draft'], to: 'awaiting-approval' },
    approve: { from: ['awaiting-approval'], to: 'approved' },
    'send-back': { from: ['awaiting-approval', 'approved'], to: 'draft' },
    cancel: { from: ['draft', 'awaiting-approval', 'approved'], to: 'cancelled' },
    send: { from: ['approved'], to: 'sent' },
  },
  (state) => refuse('PAYMENT_BATCH_WRONG_STATE', { state: batchStateNames[state] }),
);

type PaymentMove = 'leave-out' | 'redirect' | 'reprocess' | 'give-up' | Mark;

/** What people do to a payment. What the bank does is in returns.ts. */
export const paymentMoves = stateMachine<PaymentState, PaymentMove>(
  {
    'leave-out': { from: ['pending'], to: 'skipped' },
    redirect: { from: ['pending'], to: 'pending' },
    reprocess: { from: failedStates, to: 'awaiting-reprocessing' },
    'give-up': { from: failedStates, to: 'cancelled' },
    paid: { from: ['awaiting-confirmation'], to: 'paid' },
    denied: { from: ['awaiting-confirmation'], to: 'denied' },
    returned: { from: ['paid'], to: 'returned' },
    reversed: { from: ['paid'], to: 'reversed' },
  },
  (state) => refuse('PAYMENT_WRONG_STATE', { state: stateNames[state] }),
);

const among =
  (states: readonly PaymentState[]) =>
  ({ state }: { state: PaymentState }): boolean =>
    states.includes(state);
export const holds = among(holdingStates);
export const hasFailed = among(failedStates);
export const isUnsent = among(unsentStates);
export const hasGone = among(goneStates);

export type Release = Extract<PaymentState, 'awaiting-reprocessing' | 'reprocessed' | 'cancelled'>;

/** The state of a payment that went to the bank. Money that moved shows, whatever was decided since. */
export function stateOf({
  outcome,
  release,
}: {
  outcome: PaymentOutcome | null;
  release: Release | null;
}): PaymentState {
  if (outcome === null || outcome === 'scheduled') return 'awaiting-confirmation';
  if (outcome === 'paid' || outcome === 'reversed') return outcome;
  return release ?? (outcome === 'returned' ? 'returned' : 'denied');
}
