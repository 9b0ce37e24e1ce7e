import { and, between, count, eq, sum } from 'drizzle-orm';
import { ofCustomer } from '../../../platform/server/database/conditions.ts';
import { fill } from '../../../rules/language.ts';
import type { StatementSource } from '../../banking/server/index.ts';
import { words } from '../locales/server.ts';
import { boletoReceipts, boletos } from './tables.ts';

/** Credited or not, every receipt entered the account. */
export const collectedLines: StatementSource = async (context, account, { from, to }) => {
  const { paidOn: day, amount, fee, customerId, boletoId } = boletoReceipts;
  const days = await context.db
    .select({ day, receipts: count(), amount: sum(amount), fees: sum(fee) })
    .from(boletoReceipts)
    .innerJoin(boletos, and(eq(boletos.customerId, customerId), eq(boletos.id, boletoId)))
    .where(ofCustomer(context, boletoReceipts, eq(boletos.payingAccountId, account.id), between(day, from, to)))
    .groupBy(day);
  return days
    .flatMap((row) => [
      {
        id: row.day,
        day: row.day,
        description: fill(words.received, { count: row.receipts }),
        amount: Number(row.amount),
      },
      { id: `${row.day}.fees`, day: row.day, description: words.fees, amount: -Number(row.fees) },
    ])
    .filter((line) => line.amount !== 0);
};
