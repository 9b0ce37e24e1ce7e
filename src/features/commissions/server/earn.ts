import { audit } from '../../../platform/server/audit/audit.ts';
import type { Context } from '../../../platform/server/context.ts';
import { newId } from '../../../platform/server/database/columns.ts';
import { byId } from '../../../platform/server/database/conditions.ts';
import { centavos } from '../../../rules/money.ts';
import { roundedQuotient } from '../../../rules/rate.ts';
import { readAccount } from '../../customer-accounts/server/index.ts';
import type { Invoice, Payment } from '../../invoices/server/index.ts';
import { resellers } from '../../resellers/server/tables.ts';
import { commissions } from './tables.ts';

export async function earnCommission(
  operator: Context,
  { invoice, payment, applied }: { invoice: Invoice; payment: Payment; applied: number },
): Promise<void> {
  const { db, customerId } = operator;
  const { resellerId } = await readAccount(operator, invoice.accountId);
  if (!resellerId) return;
  const [reseller] = await db
    .select()
    .from(resellers)
    .where(byId(operator, resellers, resellerId));
  const basisPoints = reseller?.commissionBasisPoints ?? 0;
  const amount = roundedQuotient(BigInt(applied) * BigInt(basisPoints), 10_000n);
  if (amount === 0) return;

  const id = newId();
  await db.insert(commissions).values({
    ...{ customerId, id, resellerId, invoiceId: invoice.id, paymentId: payment.id },
    ...{ earnedOn: payment.paidOn, base: centavos(applied), basisPoints, amount },
  });
  await audit(operator, { action: 'commission.earned', subjectId: id, after: { amount } });
}
