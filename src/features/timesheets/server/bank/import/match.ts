import type { BankBalanceRecord } from '../../../../../formats/records.ts';
import type { ActorContext } from '../../../../../platform/server/context.ts';
import { found, Refusal } from '../../../../../platform/server/refusal.ts';
import { fill } from '../../../../../rules/language.ts';
import { formatMinutes } from '../../../../../rules/time/wall-clock.ts';
import { addressBalances, held } from '../../../../deliveries/server/index.ts';
import type { Candidate, Import, Verdict } from '../../../../imports/server/index.ts';
import { type BalanceOwner, mostMinutes } from '../../../bank-schemas.ts';
import { type Account, type Entry, judgeEntry, loadAccounts, openingOf } from '../accounts.ts';

export interface Plan {
  to: BalanceOwner | null;
  candidates: BalanceOwner[];
  opening: Entry | null;
}

export interface Decision {
  contractId: string;
}

type Incoming = Candidate<BankBalanceRecord, Decision>;

function judge(
  context: ActorContext,
  verdict: Verdict<Plan>,
  account: Account,
  record: BankBalanceRecord,
): Verdict<Plan> {
  const { day, minutes, expiresOn } = record;
  if (openingOf(account) === minutes) return { ...verdict, state: 'unchanged' };
  if (Math.abs(minutes) > mostMinutes) return held(verdict, 'BALANCE_TOO_LARGE', { most: formatMinutes(mostMinutes) });
  try {
    const opening = judgeEntry(context, account, { kind: 'opening', day, minutes, expiresOn });
    return { ...verdict, plan: { ...verdict.plan, opening } };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return held(verdict, 'BALANCE_REFUSED', { why: fill(error.kind.detail, error.values) });
  }
}

export async function matchBalances(
  context: ActorContext,
  source: Import,
  incoming: Incoming[],
): Promise<Verdict<Plan>[]> {
  const addressed = await addressBalances(context, source, incoming, ({ day }) => day);
  const accounts = await loadAccounts(
    context,
    addressed.flatMap(({ key }) => key ?? []),
  );

  return addressed.map((whose, at) => {
    const verdict = { ...whose, plan: { ...whose.plan, opening: null } };
    if (!verdict.key || verdict.state === 'held') return verdict;
    return judge(context, verdict, found(accounts.get(verdict.key)), found(incoming[at]).record);
  });
}
