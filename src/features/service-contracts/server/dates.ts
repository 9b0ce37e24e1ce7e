import { aYearAfter } from '../../../rules/price-index.ts';
import type { AddendumState, ContractState } from '../schemas.ts';
import type { Addendum, ContractRow, ServiceContract } from './contracts.ts';

export const latestOf = (day: string, ...others: (string | null)[]): string =>
  others.reduce<string>((latest, other) => (other !== null && other > latest ? other : latest), day);

export function stateOf({ startsOn, endsOn }: ContractRow, today: string): ContractState {
  if (today < startsOn) return 'scheduled';
  return endsOn !== null && endsOn < today ? 'ended' : 'in-force';
}

export function stateOfAddendum({ cancelledAt, effectiveOn }: Addendum, today: string): AddendumState {
  if (cancelledAt) return 'cancelled';
  return today < effectiveOn ? 'scheduled' : 'in-effect';
}

/** Null with no index, and where the contract ends first. */
export const comingAdjustment = ({ nextAdjustmentOn, endsOn }: ContractRow): string | null =>
  nextAdjustmentOn !== null && (endsOn === null || nextAdjustmentOn <= endsOn) ? nextAdjustmentOn : null;

/** Lei 10.192/2001, art. 2: at most once a year. */
export const earliestAdjustment = ({
  startsOn,
  adjustments,
}: Pick<ServiceContract, 'startsOn' | 'adjustments'>): string => aYearAfter(adjustments.at(-1)?.dueOn ?? startsOn);

/** What was invoiced stays as it was, and so do the prices that an adjustment started from. */
export const amendableFrom = ({ startsOn, adjustments }: ServiceContract, firstOpenDay: string | null): string =>
  latestOf(startsOn, firstOpenDay, ...adjustments.map(({ effectiveOn }) => effectiveOn));
