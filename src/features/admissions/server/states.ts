import { stateMachine } from '../../../platform/server/state-machine.ts';
import { refuse, stateWords } from '../locales/server.ts';
import { type AdmissionState, admissionDays } from '../schemas.ts';
import type { Admission, ItemRow } from './tables.ts';

export const beforeSubmission: readonly AdmissionState[] = ['invited', 'filling'];
export const withHire: readonly AdmissionState[] = [...beforeSubmission, 'returned'];
export const underWay: readonly AdmissionState[] = [...withHire, 'review'];
export const submitted: readonly AdmissionState[] = ['review', 'returned'];

const wrongState = (state: AdmissionState): ReturnType<typeof refuse> =>
  refuse('ADMISSION_STATE', { state: stateWords[state] });

export const admissionMoves = stateMachine<AdmissionState, 'submit' | 'return' | 'approve' | 'cancel'>(
  {
    submit: { from: withHire, to: 'review' },
    return: { from: submitted, to: 'returned' },
    approve: { from: ['review'], to: 'approved' },
    cancel: { from: underWay, to: 'cancelled' },
  },
  wrongState,
);

export function requireState({ state }: Admission, allowed: readonly AdmissionState[]): void {
  if (!allowed.includes(state)) throw wrongState(state);
}

export const daysAfter = (from: Date, days: number): Date => new Date(from.getTime() + days * 86_400_000);

/** Null while it waits for HR: a hire who has done their part loses nothing by HR's delay. */
export function eraseAt({ state, closedAt, linkExpiresAt, erasedAt }: Admission): Date | null {
  return state === 'review' || erasedAt ? null : daysAfter(closedAt ?? linkExpiresAt, admissionDays.kept);
}

type Standing = Pick<ItemRow, 'step' | 'state' | 'required' | 'withHire'> & { attachmentIds: readonly string[] };

const hasContent = (item: Standing): boolean => item.step !== null || item.attachmentIds.length > 0;

/** An optional paper that HR asked for and the hire does not have holds nothing up. */
export function holdsSubmission(item: Standing): boolean {
  return item.state === 'returned' ? item.required || hasContent(item) : item.required && item.state === 'empty';
}

/** A self-declaration is not HR's to judge. */
const isJudged = (item: Standing): boolean => item.step !== 'declaration';

export const awaitsReview = (item: Standing): boolean => isJudged(item) && !item.withHire && item.state === 'filled';

/** Accepting an item that was returned, and not yet changed, takes the return back. */
export function mayAccept(state: AdmissionState, item: Standing): boolean {
  return submitted.includes(state) && (awaitsReview(item) || (item.state === 'returned' && hasContent(item)));
}

export function mayReturn(state: AdmissionState, item: Standing): boolean {
  return submitted.includes(state) && isJudged(item) && !item.withHire;
}

/** Fourteen on the first day of work, and born within living memory. */
export function isOldEnough(birthDate: string, firstDay: string): boolean {
  const fourteenth = `${Number(birthDate.slice(0, 4)) + 14}${birthDate.slice(4)}`;
  return birthDate >= '1900' && fourteenth <= firstDay;
}
