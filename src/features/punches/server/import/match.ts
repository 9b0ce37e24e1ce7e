import type { ActorContext } from '../../../../platform/server/context.ts';
import { found } from '../../../../platform/server/refusal.ts';
import { formatTaxId } from '../../../../rules/identity.ts';
import { type Company, type Employers, loadEmployers } from '../../../companies/server/index.ts';
import {
  type Candidate,
  type Import,
  type PunchPack,
  punchesIn,
  type Reason,
  type Verdict,
} from '../../../imports/server/index.ts';
import type { OriginalOrigin } from '../../schemas.ts';
import { senderOf } from '../match-numbers.ts';
import { type Arrival, routePunches } from '../route-punches.ts';
import { findPlainPacks, verdictOfPlain } from './plain-packs.ts';
import { type Plan, verdictOf } from './plan.ts';

/** The file's employer; where it names none of the actor's, the company that HR chose. */
export const employerOf = (employers: Employers, source: Import, pack: PunchPack): Company | null =>
  employers.choose(pack, source.companyId) ?? employers.all.find(({ id }) => id === source.companyId) ?? null;

export const originOf = (pack: PunchPack): OriginalOrigin =>
  pack.clock || pack.nsr !== null ? 'clock' : 'spreadsheet';

export function arrivalOf(
  source: Import,
  pack: PunchPack,
  from: { companyId: string | null; clockId: string | null; receivedAt: Date },
): Arrival {
  const { companyId, clockId, receivedAt } = from;
  const origin = originOf(pack);
  return {
    sender: senderOf(pack, companyId),
    punches: punchesIn(pack).map(({ at: wallTime, offset: utcOffset, nsr, offline }) => ({
      wallTime,
      utcOffset,
      nsr,
      offline,
      origin,
      clockId,
      receivedAt,
      importId: source.id,
    })),
  };
}

/**
 * HR limited to some companies would misplace another employer's punches, and never see a number of no company's.
 * Whoever sends it, another employer's registration is somebody else's here.
 */
function lackOfCompany({ actor }: ActorContext, pack: PunchPack, { plan }: Verdict<Plan>): Reason | null {
  const isLimited = actor.scope.kind !== 'customer';
  const employer = pack.companyCnpj ? formatTaxId(pack.companyCnpj) : pack.companyName;
  if (employer && (isLimited || !(pack.cpf || pack.pis))) return { code: 'EMPLOYER_UNKNOWN', values: { employer } };
  return isLimited && plan.waiting > 0 ? { code: 'COMPANY_NEEDED' } : null;
}

export async function matchPunches(
  context: ActorContext,
  source: Import,
  candidates: Candidate<PunchPack, object>[],
): Promise<Verdict<Plan>[]> {
  const employers = await loadEmployers(context);
  const companyOf = (pack: PunchPack): string | null => employerOf(employers, source, pack)?.id ?? null;
  const senders = new Map(candidates.map(({ record }) => [record, senderOf(record, companyOf(record))]));
  const plain = await findPlainPacks(context, senders);
  const others = [...senders.keys()].filter((pack) => !plain.has(pack));
  const routed = await routePunches(
    context,
    others.map((pack) =>
      arrivalOf(source, pack, { companyId: companyOf(pack), clockId: null, receivedAt: context.now }),
    ),
  );
  const verdicts = new Map(routed.map((arrival, at) => [others[at], verdictOf(arrival, context.now)]));

  return [...senders].map(([pack, { companyId }]) => {
    const verdict = verdicts.get(pack) ?? verdictOfPlain(found(plain.get(pack)));
    const reason = companyId ? null : lackOfCompany(context, pack, verdict);
    if (!reason) return verdict;
    return { state: 'held', reason, key: null, plan: { to: [], waiting: 0 }, weight: punchesIn(pack).length };
  });
}
