import { eq } from 'drizzle-orm';
import type { ActorContext } from '../../../platform/server/context.ts';
import { ofCustomer } from '../../../platform/server/database/conditions.ts';
import { found } from '../../../platform/server/refusal.ts';
import { formatBankAccount } from '../../../rules/banking/bank-account.ts';
import { findPayingAccount, findRemittances, type PayingAccount } from '../../banking/server/index.ts';
import { refuse } from '../locales/server.ts';
import type { Batch } from '../schemas.ts';
import { type BatchRow, payments } from './tables.ts';

/** From where, and when, a batch's money leaves. */
export interface Sending {
  account: PayingAccount;
  /** The account's numbers. */
  debited: string;
  paymentDate: string;
}

export async function findSending(
  context: ActorContext,
  { companyId, payingAccountId, paymentDate }: Pick<BatchRow, 'companyId' | 'payingAccountId' | 'paymentDate'>,
  wanted?: 'active',
): Promise<Sending> {
  const account = await findPayingAccount(context, found(payingAccountId));
  if (wanted && (account.companyId !== companyId || !account.active)) throw refuse('PAYING_ACCOUNT_UNFIT');
  return { account, debited: formatBankAccount(account), paymentDate };
}

export async function remittancesOf(context: ActorContext, batch: BatchRow): Promise<Batch['remittances']> {
  const used = await context.db
    .selectDistinct({ id: payments.remittanceId })
    .from(payments)
    .where(ofCustomer(context, payments, eq(payments.batchId, batch.id)));
  const files = await findRemittances(
    context,
    used.flatMap(({ id }) => id ?? []),
  );
  return files.map(({ id, fileName, orders, total }) => ({ id, name: fileName, count: orders, amount: total }));
}
