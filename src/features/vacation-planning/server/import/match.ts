import type { VacationBalanceRecord } from '../../../../formats/records.ts';
import type { ActorContext } from '../../../../platform/server/context.ts';
import { found } from '../../../../platform/server/refusal.ts';
import { dayOf, formatDay, isYear } from '../../../../rules/calendar.ts';
import { daysLeftOf, startOfStated } from '../../../../rules/vacation-opening.ts';
import { addressBalances, held } from '../../../deliveries/server/index.ts';
import type { Candidate, Import, Verdict } from '../../../imports/server/index.ts';
import { balancesOf, type Opening, setOpeningBalance } from '../../../vacations/server/index.ts';
import { type Decision, type Plan, sameFigures } from './plan.ts';

type Incoming = Candidate<VacationBalanceRecord, Decision>;

/** `anniversary` is the start of any period of the contract's. */
function withOpening(
  verdict: Verdict<Plan>,
  record: VacationBalanceRecord,
  asOf: string,
  anniversary: string,
): Verdict<Plan> {
  if (!verdict.key) return verdict;
  const periods: Opening['periods'] = [];
  for (const stated of record.periods) {
    const start = startOfStated(stated, anniversary);
    const left = daysLeftOf({ ...stated, start }, asOf);
    if (typeof left !== 'number')
      return held(verdict, left === 'unclear' ? 'RUNNING_PERIOD_UNCLEAR' : 'DAYS_NOT_WHOLE', { day: formatDay(start) });
    const { soldDays, absences } = stated;
    periods.push({ start, remainingDays: left, soldDays: soldDays ?? undefined, absences: absences ?? undefined });
  }
  return { ...verdict, plan: { ...verdict.plan, opening: { contractId: verdict.key, asOf, periods } } };
}

export async function matchBalances(
  context: ActorContext,
  source: Import,
  incoming: Incoming[],
): Promise<Verdict<Plan>[]> {
  const dayOfBalance = (record: VacationBalanceRecord): string => record.balanceDate ?? dayOf(source.createdAt);
  const addressed = await addressBalances(context, source, incoming, dayOfBalance);
  const recordAt = (at: number): VacationBalanceRecord => found(incoming[at]).record;
  const knownByYear = addressed.flatMap(({ key }, at) =>
    key && recordAt(at).periods.some(({ start }) => isYear(start)) ? key : [],
  );
  const balances = await balancesOf(context, knownByYear);

  const planned = addressed.map((whose, at): Verdict<Plan> => {
    const verdict = { ...whose, plan: { ...whose.plan, opening: null, previous: null } };
    if (!verdict.key || verdict.state === 'held') return verdict;
    const asOf = dayOfBalance(recordAt(at));
    return withOpening(verdict, recordAt(at), asOf, balances.get(verdict.key)?.periods.at(-1)?.start ?? asOf);
  });
  const openings = planned.flatMap(({ plan }) => plan.opening ?? []);
  const tried = await setOpeningBalance(context, openings, { dryRun: true });
  const outcomes = new Map(tried.map((outcome) => [outcome.contractId, outcome]));

  return planned.map((unchecked, at) => {
    const { opening } = unchecked.plan;
    if (!opening) return unchecked;
    const { fault, previous } = found(outcomes.get(opening.contractId));
    const verdict = { ...unchecked, plan: { ...unchecked.plan, previous } };
    if (fault) return held(verdict, 'BALANCE_REFUSED', { why: fault.text });
    if (!previous) return verdict;
    // Taken for today's, the same undated file would give back the days spent since it was first sent.
    const isSameDay = (recordAt(at).balanceDate ?? previous.asOf) === previous.asOf;
    if (isSameDay && sameFigures(previous, opening)) return { ...verdict, state: 'unchanged' };
    return { ...verdict, reason: { code: 'REPLACES_OPENING', values: { day: formatDay(previous.asOf ?? '') } } };
  });
}
