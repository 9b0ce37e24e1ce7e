import { z } from 'zod';
import { dayField, idField } from '../../../platform/shared/fields.ts';
import { batchShape, batchSummaryShape, paymentSummaryShape } from '../../payments/schemas.ts';

export const payoutLimits = { loans: 200, returnMegabytes: 1 };

export const payoutsDueShape = z.object({
  /** Signed, and in no batch: the oldest 200. */
  loans: z.array(
    z.object({ id: z.uuid(), code: z.string(), memberName: z.string(), amount: z.int(), payoutOn: z.string() }),
  ),
  payingAccounts: z.array(z.object({ id: z.uuid(), name: z.string() })),
  suggestedDate: z.string(),
  can: z.object({ prepare: z.boolean() }),
});
export type PayoutsDue = z.output<typeof payoutsDueShape>;

export const payoutInput = z.object({
  loanIds: z.array(idField).min(1).max(payoutLimits.loans),
  payingAccountId: idField,
  paymentDate: dayField,
});
export type PayoutInput = z.output<typeof payoutInput>;

export const payoutSummaryShape = z.object(batchSummaryShape.shape);
export const payoutShape = batchShape.extend({ payments: z.array(paymentSummaryShape) }).meta({ id: 'LoanPayout' });
export type Payout = z.output<typeof payoutShape>;

export const payoutReturnShape = z.object({
  lines: z.array(
    z.object({ reference: z.string(), outcome: z.enum(['applied', 'unchanged', 'held']), message: z.string() }),
  ),
});
export type PayoutReturn = z.output<typeof payoutReturnShape>;
