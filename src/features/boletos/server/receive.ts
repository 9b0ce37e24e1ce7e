import { audit } from '../../../platform/server/audit/audit.ts';
import type { Context } from '../../../platform/server/context.ts';
import { insertMany, updateMany } from '../../../platform/server/database/bulk.ts';
import { newId } from '../../../platform/server/database/columns.ts';
import { anyOf, ofCustomer } from '../../../platform/server/database/conditions.ts';
import { groupBy } from '../../../rules/group-by.ts';
import { centavos } from '../../../rules/money.ts';
import { atCustomer } from '../../customers/server/index.ts';
import type { BoletoFlag } from '../schemas.ts';
import { type Boleto, boletosPaidAgain, boletosSettled, isAtBank } from './boleto.ts';
import { boletoReceipts, boletos } from './tables.ts';

export type Receipt = typeof boletoReceipts.$inferSelect;

export interface Arrival extends Pick<Receipt, 'method' | 'fee' | 'paidOn' | 'importId' | 'confirmedBy' | 'reason'> {
  /** Read under its lock. */
  boleto: Boleto;
  amount: number;
}

export function receiptsOf(operator: Context, boletoIds: string[]): Promise<Receipt[]> {
  return operator.db
    .select()
    .from(boletoReceipts)
    .where(ofCustomer(operator, boletoReceipts, anyOf(boletoReceipts.boletoId, boletoIds)))
    .orderBy(boletoReceipts.id);
}

export function flagFor(boleto: Boleto, amount: number): BoletoFlag | null {
  if (boleto.state === 'paid') return 'paid-twice';
  if (boleto.cancelledAt) return 'paid-after-cancellation';
  return amount < boleto.amount ? 'paid-short' : null;
}

/** A boleto paid by Pix is written off at the bank, so that it cannot be paid there too. */
function instructionAfter({ boleto, method }: Arrival): Boleto['instruction'] {
  return method === 'pix' && (isAtBank(boleto) || boleto.instruction === 'write-off') ? 'write-off' : null;
}

/** Records money that came in, and credits the first for each boleto. No boleto comes twice in one call. */
export async function receive(operator: Context, arrivals: Arrival[]): Promise<void> {
  const receipts = arrivals.map(({ boleto, amount, ...receipt }) => ({
    ...{ ...receipt, id: newId(), boletoId: boleto.id, amount: centavos(amount) },
    ...{ credited: boleto.state !== 'paid', createdAt: operator.now },
  }));
  await insertMany(operator, boletoReceipts, receipts);
  await updateMany(
    operator,
    boletos,
    arrivals.map((arrival) => ({
      ...{ id: arrival.boleto.id, state: 'paid' as const, nextDueDate: null, instruction: instructionAfter(arrival) },
      paidAmount: arrival.boleto.paidAmount ?? centavos(arrival.amount),
      flag: flagFor(arrival.boleto, arrival.amount),
    })),
  );
  await audit(
    operator,
    ...receipts.map(({ boletoId, amount, paidOn, credited, reason }) => ({
      ...{ action: 'boleto.received' as const, subjectId: boletoId },
      after: { amount, paidOn, credited, reason },
    })),
  );

  // In one order, so that two files applied at once take the payers' locks without crossing.
  const listenerOf = ({ boleto }: Arrival): string => `${boleto.payerCustomerId} ${boleto.kind}`;
  const first = arrivals
    .filter(({ boleto }) => boleto.state !== 'paid')
    .sort((one, other) => listenerOf(one).localeCompare(listenerOf(other)));
  for (const group of groupBy(first, listenerOf)) {
    const { payerCustomerId, kind } = group[0].boleto;
    const settlements = group.map(({ boleto: { id, subjectId, reference, amount }, method, paidOn, ...came }) => ({
      ...{ boletoId: id, subjectId, reference, method, paidOn },
      ...{ amount, paidAmount: came.amount },
    }));
    await atCustomer(operator, payerCustomerId, (there) => boletosSettled.emit(there, { kind, settlements }));
  }
  const boletoIds = receipts.flatMap(({ boletoId, credited }) => (credited ? [] : boletoId));
  if (boletoIds.length > 0) await boletosPaidAgain.emit(operator, { boletoIds });
}
