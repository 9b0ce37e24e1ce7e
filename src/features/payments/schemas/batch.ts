import { z } from 'zod';
import { idField, periodField, textField } from '../../../platform/shared/fields.ts';
import { pageQuery } from '../../../platform/shared/paging.ts';
import { attachmentShape } from '../../attachments/schemas.ts';
import { checkShape, eventFields, idsField, named, sending, tally } from './fields.ts';
import { batchOrigins, batchStates, paymentStates, purposes } from './states.ts';

export const batchFilter = pageQuery.extend({
  purpose: z.enum(purposes).optional(),
  state: z.enum(batchStates).optional(),
  /** Only those that wait for an approval which the caller may give. */
  awaitsMe: z.stringbool().optional(),
  companyId: idField.optional(),
  period: periodField.optional(),
});

export const batchSummaryShape = z
  .object({
    id: z.uuid(),
    number: z.int(),
    title: z.string(),
    purpose: z.enum(purposes),
    origin: z.enum(batchOrigins),
    state: z.enum(batchStates),
    company: named,
    period: z.string(),
    paymentDate: z.string(),
    /** Without the skipped; and without the cancelled, unless the whole batch is. */
    total: tally,
    byState: z.array(tally.extend({ state: z.enum(paymentStates) })),
    preparedByName: z.string(),
    approvedByName: z.string().nullable(),
    createdAt: z.iso.datetime(),
    /** It waits for an approval, and the caller had no hand in it. */
    awaitsMe: z.boolean(),
  })
  .meta({ id: 'PaymentBatchSummary' });
export type BatchSummary = z.infer<typeof batchSummaryShape>;

export const batchEventKinds = [
  'created',
  'edited',
  'submitted',
  'approved',
  'sent-back',
  'cancelled',
  'sent',
] as const;
export type BatchEventKind = (typeof batchEventKinds)[number];

export const batchShape = batchSummaryShape
  .extend({
    payingAccount: named.nullable(),
    checks: z.array(checkShape),
    /** Set when the date has an error. */
    suggestedDate: z.string().nullable(),
    /** How many of its payments have an error, and how many a warning. */
    errors: z.int(),
    warnings: z.int(),
    /** Payments whose document or bank data changed after they were checked: the first 50. */
    changed: z.array(z.object({ paymentId: z.uuid(), name: z.string(), message: z.string() })),
    /** Of everything that an approval covers. Send it back with the approval. */
    digest: z.string(),
    approvedAt: z.iso.datetime().nullable(),
    /** Why it was sent back or cancelled, or how it was paid elsewhere. */
    reason: z.string().nullable(),
    /** Download each from the banking routes. */
    remittances: z.array(z.object({ id: z.uuid(), name: z.string() }).extend(tally.shape)),
    attachments: z.array(attachmentShape),
    history: z.array(z.object({ kind: z.enum(batchEventKinds), ...eventFields })),
    can: z.object({
      edit: z.boolean(),
      submit: z.boolean(),
      approve: z.boolean(),
      sendBack: z.boolean(),
      cancel: z.boolean(),
      send: z.boolean(),
    }),
  })
  .meta({ id: 'PaymentBatch' });
export type Batch = z.infer<typeof batchShape>;

export const batchEditInput = z.object(sending).partial();
export const exclusionInput = z.union([z.object({ paymentIds: idsField }), z.object({ withErrors: z.literal(true) })]);
export const inclusionInput = z.object({ paymentIds: idsField });
export const approvalInput = z.object({ digest: z.string().length(64), code: textField(40) });
export const remittanceInput = z.object({
  /** Cancels the payments listed in `changed` and sends the others. Without it, they refuse the whole. */
  withoutChanged: z.boolean().default(false),
});
