import type { ActorContext } from '../../../platform/server/context.ts';
import { anyOf, ofCustomer } from '../../../platform/server/database/conditions.ts';
import { groupsByKey } from '../../../rules/group-by.ts';
import { centavos, formatMoney, sum } from '../../../rules/money.ts';
import { fold } from '../../../rules/names.ts';
import { isReserved } from '../../banking/server/index.ts';
import type { SkipReason } from '../schemas.ts';
import { loadCautions, type Proposal } from './cautions.ts';
import { boletoFindings, checkDestination, isSameDestination, noDestination } from './destination.ts';
import { isError } from './findings.ts';
import { type Payable, payableKinds } from './payable.ts';
import type { Sending } from './paying-account.ts';
import { recordsOf } from './records.ts';
import { hasGone, holds } from './states.ts';
import { type Finding, type PaymentRow, payments } from './tables.ts';

export type Share = Pick<PaymentRow, 'id' | 'obligation' | 'part' | 'amount' | 'due' | 'state' | 'byHand' | 'outcome'>;

/** The columns that checking decides, and that a draft may have checked again. */
export type Assessment = Pick<
  PaymentRow,
  | 'sourceId'
  | 'contractId'
  | 'personId'
  | 'sequence'
  | 'name'
  | 'foldedName'
  | 'taxId'
  | 'destination'
  | 'destinationSource'
  | 'method'
  | 'amount'
  | 'due'
  | 'covered'
  | 'findings'
  | 'hasErrors'
  | 'hasWarnings'
  | 'state'
  | 'skipReason'
>;

/** Every payment of these debts, by debt, oldest first. */
export async function sharesOf(
  context: ActorContext,
  debts: readonly { obligation: string }[],
): Promise<Map<string, Share[]>> {
  const { id, obligation, part, amount, due, state, byHand, outcome } = payments;
  const keys = debts.map((debt) => debt.obligation);
  const rows = await context.db
    .select({ id, obligation, part, amount, due, state, byHand, outcome })
    .from(payments)
    .where(ofCustomer(context, payments, anyOf(obligation, keys)))
    .orderBy(part);
  return groupsByKey(rows, (row) => row.obligation);
}

export const totalOf = (rows: readonly { amount: number }[]): number => sum(rows.map(({ amount }) => amount));

/** What is left of a debt, given its other payments. */
export function remainder(
  due: number,
  others: readonly Pick<Share, 'amount' | 'state'>[],
  indivisible = false,
): { amount: number; covered: number; skipReason: SkipReason | null } {
  const [covered, gone] = [totalOf(others.filter(holds)), totalOf(others.filter(hasGone))];
  if (due > covered && !(indivisible && covered > 0)) return { amount: due - covered, covered, skipReason: null };
  if (covered === 0) return { amount: 0, covered, skipReason: 'nothing-due' };
  if (gone > Math.max(due, 0) && !indivisible) return { amount: 0, covered: gone, skipReason: 'overpaid' };
  return { amount: 0, covered, skipReason: gone === covered ? 'already-paid' : 'in-another-batch' };
}

function historyFindings({ due }: Payable, covered: number, others: readonly Share[]): Finding[] {
  const findings: Finding[] = [];
  if (covered > 0)
    findings.push({ code: 'difference', values: { due: formatMoney(due), covered: formatMoney(covered) } });
  if (others.some(({ byHand, outcome }) => byHand && outcome !== 'paid')) findings.push({ code: 'undone-by-hand' });
  return findings;
}

interface Assessing {
  /** Null for what was paid elsewhere, which needs no bank data. */
  sending: Sending | null;
  shares: Map<string, Share[]>;
  /** The payments being checked again, by debt. */
  again?: Map<string, PaymentRow>;
}

/** How much of each debt is open, where it would go, and what is wrong or worth a second look. */
export async function assess(
  context: ActorContext,
  payables: readonly Payable[],
  { sending, shares, again }: Assessing,
): Promise<Assessment[]> {
  const records = await recordsOf(context, payables);
  const indivisible = new Set(payableKinds.in(context.services).flatMap((kind) => (kind.indivisible ? kind.id : [])));
  const proposals = payables.map((payable) => {
    const own = again?.get(payable.obligation);
    const others = (shares.get(payable.obligation) ?? []).filter(({ id }) => id !== own?.id);
    const record = records.get(payable.contractId ?? '');
    const destination = (sending && (payable.given?.destination ?? record?.destination)) ?? noDestination;
    return {
      payable,
      record,
      destination,
      own,
      others,
      ...remainder(payable.due, others, indivisible.has(payable.kind)),
    };
  });
  const cautionsOf = sending ? await loadCautions(context, proposals) : null;

  /** It keeps the name of whoever gave the data, when someone else checks it again. */
  const givenFindings = ({ payable, record, destination }: Proposal, own: PaymentRow | undefined): Finding[] => {
    // The association pays where its member said, and has no employer's record to compare with.
    if (isReserved(context.actor)) return [];
    if (!payable.given || destination.barcode || (record && isSameDestination(record.destination, destination)))
      return [];
    const before = [own, payable.replaces].find((row) => row && isSameDestination(row.destination, destination));
    const kept = before?.findings.find(({ code }) => code === 'other-bank-data');
    return [kept ?? { code: 'other-bank-data', values: { name: context.actor.name } }];
  };

  return proposals.map((proposal): Assessment => {
    const { payable, record, destination, own, others, amount, covered, skipReason } = proposal;
    const { sourceId = null, contractId = null, personId = null, sequence = null, name, taxId, given } = payable;
    const route = sending && checkDestination(destination, sending.account, given ? true : record?.byBank);
    const findings =
      sending && route && !skipReason
        ? [
            ...(route.error ? [route.error] : []),
            ...givenFindings(proposal, own),
            ...(cautionsOf?.(proposal) ?? []),
            ...historyFindings(payable, covered, others),
            ...boletoFindings(destination, amount, sending.paymentDate),
          ]
        : [];
    return {
      ...{ sourceId, contractId, personId, sequence, name, foldedName: fold(name), taxId },
      ...{ destination, destinationSource: given?.source ?? 'record', method: route ? route.method : 'elsewhere' },
      ...{ amount: centavos(amount), due: centavos(payable.due), covered: centavos(covered) },
      ...{ findings, hasErrors: findings.some(isError), hasWarnings: !findings.every(isError) },
      state: skipReason ? 'skipped' : sending ? 'pending' : 'paid',
      skipReason,
    };
  });
}
