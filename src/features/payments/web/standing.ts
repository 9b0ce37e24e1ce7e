import { type BatchState, type BatchSummary, failedStates, type PaymentState } from '../schemas.ts';

export type BatchStanding = BatchState | 'awaits-me' | 'failures' | 'settled';

export const countIn = ({ byState }: BatchSummary, states: readonly PaymentState[]): number =>
  byState.reduce((total, { state, count }) => total + (states.includes(state) ? count : 0), 0);

/** A batch stays `sent` for ever, so what its payments say tells whether anything is left to do. */
export function standingOf(batch: BatchSummary): BatchStanding {
  if (batch.awaitsMe) return 'awaits-me';
  if (batch.state !== 'sent') return batch.state;
  if (countIn(batch, failedStates) > 0) return 'failures';
  return countIn(batch, ['awaiting-confirmation']) > 0 ? 'sent' : 'settled';
}
