import { stateMachine } from '../../../platform/server/state-machine.ts';
import { addDays, dayOf } from '../../../rules/calendar.ts';
import { refuse, stateNames } from '../locales/server.ts';
import { type SignatureState, signatureLimits } from '../schemas.ts';
import type { Signer } from './tables.ts';

type Move = 'act' | 'complete' | 'complete-refused' | 'send-back' | 'attest' | 'cancel';

export const signatureMachine = stateMachine<SignatureState, Move>(
  {
    act: { from: ['pending'], to: 'pending' },
    complete: { from: ['pending'], to: 'approved' },
    'complete-refused': { from: ['pending'], to: 'refused' },
    'send-back': { from: ['pending'], to: 'review' },
    attest: { from: ['pending', 'review'], to: 'pending' },
    cancel: { from: ['pending', 'review'], to: 'cancelled' },
  },
  (state) => refuse('SIGNATURE_STATE', { state: stateNames[state] }),
);

type Standing = Pick<Signer, 'state'>;

export const isCurrent = ({ state }: Standing): boolean => state !== 'replaced';
export const hasSigned = ({ state }: Standing): boolean => state === 'signed' || state === 'paper';
export const isOutstanding = ({ state }: Standing): boolean => state === 'waiting' || state === 'pending';

/** Of signers in their order, those whose turn comes now. */
export function nextInLine<One extends Standing>(signers: readonly One[], ordered: boolean): One[] {
  const outstanding = signers.filter(isOutstanding);
  return (ordered ? outstanding.slice(0, 1) : outstanding).filter(({ state }) => state === 'waiting');
}

/** Nine in the morning in Brasília, so that all of a day's reminders to one person go as one. */
export const nextReminderAfter = (now: Date): Date =>
  new Date(`${addDays(dayOf(now), signatureLimits.reminderDays)}T12:00:00Z`);

export function calledNow(now: Date): Pick<Signer, 'state' | 'calledAt' | 'nextReminderAt'> {
  return { state: 'pending', calledAt: now, nextReminderAt: nextReminderAfter(now) };
}
