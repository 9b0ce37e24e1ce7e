import { isNull } from 'drizzle-orm';
import type { Context } from '../../../platform/server/context.ts';
import { insertNew } from '../../../platform/server/database/bulk.ts';
import { newId } from '../../../platform/server/database/columns.ts';
import { anyOf, ofCustomer } from '../../../platform/server/database/conditions.ts';
import { dayOf } from '../../../rules/calendar.ts';
import type { Text } from '../../../rules/language.ts';
import { centavos } from '../../../rules/money.ts';
import type { DebtSource } from './slots.ts';
import { fees } from './tables.ts';

export interface FeeCharge {
  /** Names what is charged for, such as `card-order:<id>`. A key is charged once in a customer. */
  key: string;
  companyId: string;
  description: Text;
  amount: number;
}

/** Adds to what the companies owe, passing over amounts of zero. Gives how many were new. */
export async function chargeFees(context: Context, items: readonly FeeCharge[]): Promise<number> {
  const day = dayOf(context.now);
  const rows = items
    .filter(({ amount }) => amount !== 0)
    .map(({ key, companyId, description, amount }) => ({
      ...{ id: newId(), key, companyId, description, day },
      amount: centavos(amount),
    }));
  return (await insertNew(context, fees, rows)).size;
}

export const feeDebts: DebtSource = {
  kind: 'fee',
  open: (context, companyIds) =>
    context.db
      .select()
      .from(fees)
      .where(ofCustomer(context, fees, anyOf(fees.companyId, companyIds), isNull(fees.paidAt)))
      .orderBy(fees.id),
  async settle(context, ids) {
    await context.db
      .update(fees)
      .set({ paidAt: context.now })
      .where(ofCustomer(context, fees, anyOf(fees.id, ids), isNull(fees.paidAt)));
  },
};
