import type { ActorContext } from '../../../platform/server/context.ts';
import { groupsByKey } from '../../../rules/group-by.ts';
import { fill, type Text } from '../../../rules/language.ts';
import { formatMoney } from '../../../rules/money.ts';
import { refuse, skipWords, words } from '../locales/server.ts';
import { sharesOf } from './assess.ts';
import { checkDestination, isSameDestination } from './destination.ts';
import { type Payable, payableKinds } from './payable.ts';
import type { Sending } from './paying-account.ts';
import { recordsOf } from './records.ts';
import { holds } from './states.ts';
import type { PaymentRow } from './tables.ts';

/** A debt that has no record of its own is what its latest payment says. */
async function asLastStated(context: ActorContext, rows: readonly PaymentRow[]): Promise<Payable[]> {
  const shares = await sharesOf(context, rows);
  return rows.map((row) => {
    const later = shares.get(row.obligation)?.findLast((share) => holds(share) && share.part > row.part);
    return { ...row, due: later?.due ?? row.due };
  });
}

/** By payment id: its debt as it stands now, with the bank data that was given for it. Absent where the debt is gone. */
export async function currentPayables(
  context: ActorContext,
  rows: readonly PaymentRow[],
): Promise<Map<string, Payable>> {
  const current = new Map<string, Payable>();
  for (const [id, ofKind] of groupsByKey(rows, ({ kind }) => kind)) {
    const kind = payableKinds.in(context.services).find((candidate) => candidate.id === id);
    const payables = await (kind?.current ?? asLastStated)(context, ofKind);
    const byDebt = new Map(payables.map((payable) => [payable.obligation, payable]));
    for (const { id: paymentId, obligation, destination, destinationSource: source } of ofKind) {
      const payable = byDebt.get(obligation);
      if (payable)
        current.set(paymentId, { ...payable, given: source === 'record' ? undefined : { destination, source } });
    }
  }
  return current;
}

export interface Change {
  payment: PaymentRow;
  reason: Text;
}

/** The payments that are no longer what was checked. */
export async function findChanges(
  context: ActorContext,
  rows: readonly PaymentRow[],
  { account }: Sending,
): Promise<Change[]> {
  const current = await currentPayables(context, rows);
  const records = await recordsOf(context, [...current.values()]);
  const reasonOf = (row: PaymentRow): Text | null => {
    const payable = current.get(row.id);
    if (!payable) return skipWords.gone;
    if (payable.due !== row.due)
      return fill(words.amountChanged, { before: formatMoney(row.due), after: formatMoney(payable.due) });
    const destination = payable.given?.destination ?? records.get(payable.contractId ?? '')?.destination;
    const isSame =
      payable.taxId === row.taxId &&
      (destination
        ? isSameDestination(destination, row.destination) && destination.accountType === row.destination.accountType
        : row.hasErrors) &&
      checkDestination(row.destination, account).method === row.method;
    return isSame ? null : words.bankDataChanged;
  };
  return rows.flatMap((payment) => {
    const reason = reasonOf(payment);
    return reason ? { payment, reason } : [];
  });
}

export function requireUnchanged(changes: readonly Change[]): void {
  const [first] = changes;
  if (first)
    throw refuse('PAYMENTS_CHANGED', { count: changes.length, name: first.payment.name, reason: first.reason });
}
