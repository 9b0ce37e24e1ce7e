import type { PayslipRecord } from '../../../formats/records.ts';
import type { ActorContext } from '../../../platform/server/context.ts';
import { formatTaxId } from '../../../rules/identity.ts';
import type { TextValues } from '../../../rules/language.ts';
import { formatMoney } from '../../../rules/money.ts';
import { findTotalMismatch } from '../../../rules/payslip.ts';
import { loadEmployers } from '../../companies/server/index.ts';
import { findIssued, type Issued, slotOf } from '../../deliveries/server/index.ts';
import type { Candidate, Import, Verdict } from '../../imports/server/index.ts';
import { totalNames } from '../locales/server.ts';
import type { HoldReason, PayslipSummary } from '../schemas.ts';
import { type Clues, type Identification, identifyWorker } from './identify-worker.ts';
import { payslipKind } from './payslip-kind.ts';
import { type Decision, fingerprintOf, type Plan } from './plan.ts';
import { loadRegister, type Register } from './register.ts';

type Payslip = Candidate<PayslipRecord, Decision>;

const held = (verdict: Verdict<Plan>, code: HoldReason, values?: TextValues): Verdict<Plan> => ({
  ...verdict,
  state: 'held',
  reason: { code, ...(values && { values }) },
});

function identify(register: Register, { record, decision }: Payslip, clues: Omit<Clues, 'record'>): Identification {
  const chosen = decision?.contractId && register.byId(decision.contractId);
  if (chosen) return { to: chosen, matchedBy: 'hr' };
  if (record.companyCnpj && !clues.companyId)
    return { doubt: 'UNKNOWN_COMPANY', values: { taxId: formatTaxId(record.companyCnpj) }, candidates: [] };
  return identifyWorker(register, { record, ...clues });
}

/** Whose it is and for which month, before looking at what they already have. */
function address(register: Register, source: Import, payslip: Payslip, companyId: string | null): Verdict<Plan> {
  const { record, decision } = payslip;
  const period = decision?.period ?? record.period ?? source.period;
  const sheetType = decision?.sheetType ?? record.sheetType ?? source.sheetType ?? 'monthly';
  const found = identify(register, payslip, { companyId, period, sheetType });
  const who =
    'to' in found
      ? { ...found, candidates: [], companyId: found.to.companyId }
      : { to: null, matchedBy: null, candidates: found.candidates, companyId };
  const plan: Plan = { ...who, period, sheetType, fingerprint: fingerprintOf(record), existing: [], place: 'first' };
  const verdict: Verdict<Plan> = {
    state: 'ready',
    reason: null,
    key: plan.to && period && slotOf(plan.to.contractId, period, sheetType),
    plan,
  };

  if ('doubt' in found) return held(verdict, found.doubt, found.values);
  return period ? verdict : held(verdict, 'NO_PERIOD');
}

function checkContent(verdict: Verdict<Plan>, { record, decision }: Payslip): Verdict<Plan> {
  if (record.items.length === 0 && !record.ownsPages) return held(verdict, 'SHARED_PAGE');
  const mismatch = decision?.acceptTotals ? null : findTotalMismatch(record);
  if (!mismatch) return verdict;
  const { total, stated, computed } = mismatch;
  return held(verdict, 'TOTALS_MISMATCH', {
    total: totalNames[total],
    stated: formatMoney(stated),
    computed: formatMoney(computed),
  });
}

/** How it stands to the worker's published payslips of this type and month, and to the file's own. */
function place(addressed: Verdict<Plan>, payslip: Payslip, issued: Issued[], rivals: Plan[]): Verdict<Plan> {
  const { second, replacesId } = payslip.decision ?? {};
  const current = issued.filter(({ standing }) => standing === 'current');
  const existing = current.map(({ id, sequence, version, summary }) => ({
    id,
    sequence,
    version,
    net: (summary as PayslipSummary).net,
  }));
  const at = (where: Plan['place']): Verdict<Plan> => ({
    ...addressed,
    plan: { ...addressed.plan, existing, place: where },
  });
  const isSame = ({ fingerprint }: { fingerprint: string }): boolean => fingerprint === addressed.plan.fingerprint;
  const unchanged: Verdict<Plan> = { ...at('first'), state: 'unchanged' };

  const corrected = second === 'correction' ? current.find(({ id }) => id === replacesId) : undefined;
  if (corrected) {
    const beingCorrected =
      rivals.some((rival) => typeof rival.place === 'object' && rival.place.corrects === corrected.id) ||
      issued.some(({ originalId, standing }) => originalId === corrected.originalId && standing === 'incoming');
    if (isSame(corrected)) return unchanged;
    return beingCorrected ? held(at('first'), 'TWICE_IN_FILE') : checkContent(at({ corrects: corrected.id }), payslip);
  }
  // An old version counts too: sending the original file again must not offer to undo its correction.
  if (issued.some((one) => one.standing !== 'withdrawn' && isSame(one)) || rivals.some(isSame)) return unchanged;
  if (second === 'additional' && current.length + rivals.length > 0) return checkContent(at('additional'), payslip);
  if (current.length > 0) return held(at('first'), 'SECOND_SHEET');
  return rivals.some((rival) => rival.place === 'first')
    ? held(at('first'), 'TWICE_IN_FILE')
    : checkContent(at('first'), payslip);
}

export async function matchPayslips(
  context: ActorContext,
  source: Import,
  payslips: Payslip[],
  findRivals: (keys: string[]) => Promise<{ key: string | null; plan: Plan }[]>,
): Promise<Verdict<Plan>[]> {
  const employers = await loadEmployers(context);
  const register = await loadRegister(
    context,
    payslips.map(({ record }) => record),
    payslips.flatMap(({ decision }) => decision?.contractId ?? []),
  );
  const addressed = payslips.map((payslip) => ({
    payslip,
    verdict: address(register, source, payslip, employers.choose(payslip.record, source.companyId)?.id ?? null),
  }));

  const plans = addressed.map(({ verdict }) => verdict.plan);
  const issued = await findIssued(context, payslipKind, {
    personIds: plans.flatMap(({ to }) => to?.workerId ?? []),
    periods: plans.flatMap(({ period }) => period ?? []),
    importId: source.id,
  });
  const ready = await findRivals(addressed.flatMap(({ verdict }) => verdict.key ?? []));
  return addressed.map(({ payslip, verdict }) => {
    const { key } = verdict;
    if (!key) return verdict;
    const placed = place(
      verdict,
      payslip,
      issued.get(key) ?? [],
      ready.filter((rival) => rival.key === key).map((rival) => rival.plan),
    );
    if (placed.state === 'ready') ready.push(placed);
    return placed;
  });
}
