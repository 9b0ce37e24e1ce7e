import { createHash } from 'node:crypto';
import type { CollectionOrder, PaymentOrder } from '../../../formats/cnab/orders.ts';
import { writeCollectionRemittance } from '../../../formats/cnab/write-collection.ts';
import { writePaymentRemittance } from '../../../formats/cnab/write-payments.ts';
import { audit } from '../../../platform/server/audit/audit.ts';
import type { Context } from '../../../platform/server/context.ts';
import { newId } from '../../../platform/server/database/columns.ts';
import { byId } from '../../../platform/server/database/conditions.ts';
import { sum } from '../../../rules/money.ts';
import { refuse } from '../locales/server.ts';
import { largestSequence } from '../schemas.ts';
import { lockPayingAccount, type PayingAccount, requireActive } from './find-account.ts';
import type { Remittance } from './remittances.ts';
import { isReserved } from './reserved.ts';
import { payingAccounts, remittances } from './tables.ts';

/** Payment orders must be fit to share a file: see `splitIntoFiles`. */
export type RemittanceContent =
  | { service: 'payment'; orders: readonly PaymentOrder[] }
  | { service: 'collection'; orders: readonly CollectionOrder[] };

function write(account: PayingAccount, at: Date, { service, orders }: RemittanceContent): Buffer {
  if (service === 'payment') return writePaymentRemittance(account, account.layout, account.nextSequence, at, orders);
  if (!account.wallet) throw refuse('PAYING_ACCOUNT_DOES_NOT_COLLECT', { name: account.name });
  return writeCollectionRemittance(account, at, orders);
}

/** Makes the account's next file and keeps its bytes, in the caller's transaction. The caller has checked the scope. */
export async function issueRemittance(
  context: Context,
  { id: payingAccountId }: Pick<PayingAccount, 'id'>,
  content: RemittanceContent,
): Promise<Remittance> {
  const payer = await lockPayingAccount(context, payingAccountId);
  const { customerId, companyId, bank, agency, agencyDigit, account, accountDigit, nextSequence: sequence } = payer;
  requireActive(payer);
  if (sequence > largestSequence) throw refuse('FILE_SEQUENCE_SPENT', { name: payer.name });

  const bytes = write(payer, context.now, content);
  const { service, orders } = content;
  const summary = {
    sequence,
    orders: orders.length,
    total: sum(orders.map(({ amount }) => amount)),
    sha256: createHash('sha256').update(bytes).digest('hex'),
  };
  const remittance = {
    ...{ customerId, id: newId(), payingAccountId, companyId, service, ...summary },
    ...{ bank, agency, agencyDigit, account, accountDigit },
    // Some banks' sites take no name longer than eight characters.
    fileName: `${service === 'payment' ? 'PG' : 'CB'}${String(sequence).padStart(6, '0')}.REM`,
    reserved: isReserved(context.actor),
    createdBy: context.actor?.name ?? null,
    createdAt: context.now,
  };
  await context.db.insert(remittances).values({ ...remittance, content: bytes.toString('latin1') });
  await context.db
    .update(payingAccounts)
    .set({ nextSequence: sequence + 1 })
    .where(byId(context, payingAccounts, payingAccountId));
  await audit(context, { action: 'remittance.issued', subjectId: remittance.id, companyId, after: summary });
  return remittance;
}
