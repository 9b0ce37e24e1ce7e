import { z } from 'zod';
import { dayField, idField, periodField, textField } from '../../../platform/shared/fields.ts';
import { pageQuery } from '../../../platform/shared/paging.ts';
import { attachmentIdsField, attachmentShape } from '../../attachments/schemas.ts';
import { checkShape, destinationShape, eventFields, named, reasonField, tally } from './fields.ts';
import {
  alerts,
  destinationSources,
  documentKinds,
  marks,
  methods,
  paymentStates,
  purposes,
  skipReasons,
} from './states.ts';

export const paymentFilter = pageQuery.extend({
  batchId: idField.optional(),
  companyId: idField.optional(),
  purpose: z.enum(purposes).optional(),
  period: periodField.optional(),
  /** `failed` is denied or returned. */
  state: z.enum([...paymentStates, 'failed']).optional(),
  having: z.enum(['errors', 'warnings', 'alert']).optional(),
  /** Words of a name, a whole CPF or CNPJ, or a reference. */
  search: textField().optional(),
});
export type PaymentFilter = z.output<typeof paymentFilter>;

/** One try, under one reference. */
export const paymentSummaryShape = z
  .object({
    id: z.uuid(),
    batchId: z.uuid(),
    batchNumber: z.int(),
    company: named,
    purpose: z.enum(purposes),
    title: z.string(),
    period: z.string(),
    name: z.string(),
    taxId: z.string(),
    amount: z.int(),
    /** The whole debt, and what other payments held of it when this one was checked. */
    due: z.int(),
    covered: z.int(),
    state: z.enum(paymentStates),
    skipReason: z.enum(skipReasons).nullable(),
    /** Null while its bank data has an error. */
    method: z.enum(methods).nullable(),
    destination: destinationShape,
    destinationSource: z.enum(destinationSources),
    checks: z.array(checkShape),
    reference: z.string(),
    paymentDate: z.string(),
    paidOn: z.string().nullable(),
    /** Why it stands as it does: the bank's codes in plain words, a person's reason, or why it was skipped or stopped. */
    reasons: z.array(z.string()),
    codes: z.array(z.string()),
    alert: z.enum(alerts).nullable(),
    can: z.object({
      leaveOut: z.boolean(),
      bringBack: z.boolean(),
      /** `PUT /payments/{id}/destination` in a draft, or `destination` when reprocessing. */
      changeDestination: z.boolean(),
      reprocess: z.boolean(),
      /** Give up a failed payment, which opens its debt again. */
      cancel: z.boolean(),
      mark: z.array(z.enum(marks)),
      dismissAlert: z.boolean(),
      attach: z.boolean(),
      downloadReceipt: z.boolean(),
    }),
  })
  .meta({ id: 'PaymentSummary' });
export type PaymentSummary = z.infer<typeof paymentSummaryShape>;

export const paymentShape = paymentSummaryShape
  .extend({
    bankReference: z.string().nullable(),
    authentication: z.string().nullable(),
    /** What the worker's record says today. */
    recordDestination: destinationShape.nullable(),
    /** Every payment of the same debt, this one included, oldest first. */
    attempts: z.array(
      z.object({
        id: z.uuid(),
        batchId: z.uuid(),
        reference: z.string(),
        amount: z.int(),
        state: z.enum(paymentStates),
      }),
    ),
    history: z.array(z.object({ state: z.enum(paymentStates), ...eventFields })),
    attachments: z.array(attachmentShape),
  })
  .meta({ id: 'Payment' });
export type Payment = z.infer<typeof paymentShape>;

export const markInput = z.object({
  state: z.enum(marks),
  reason: reasonField,
  /** For `paid`; by default, the batch's date. */
  paidOn: dayField.optional(),
});
export type MarkInput = z.output<typeof markInput>;
export const receiptsInput = z.object({ attachmentIds: attachmentIdsField });

export const ownPaymentShape = z
  .object({
    id: z.uuid(),
    title: z.string(),
    period: z.string(),
    companyName: z.string(),
    amount: z.int(),
    state: z.enum(paymentStates),
    method: z.enum(methods).nullable(),
    destination: destinationShape,
    paymentDate: z.string(),
    paidOn: z.string().nullable(),
    reference: z.string(),
    authentication: z.string().nullable(),
    /** The payslip or benefit receipt that it pays, while the worker can open it. */
    document: z.object({ kind: z.enum(documentKinds), id: z.uuid() }).nullable(),
    attachments: z.array(attachmentShape),
    can: z.object({ downloadReceipt: z.boolean() }),
  })
  .meta({ id: 'OwnPayment' });
export type OwnPayment = z.infer<typeof ownPaymentShape>;

export const figuresShape = z.object({
  drafts: tally,
  awaitingApproval: tally,
  awaitingSending: tally,
  awaitingConfirmation: tally,
  failed: tally,
  alerts: tally,
  paidThisMonth: tally,
});
export type Figures = z.infer<typeof figuresShape>;
