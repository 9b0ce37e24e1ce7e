import { z } from 'zod';
import { dayField, idField, moneyField, periodField, taxIdField, textField } from '../../../platform/shared/fields.ts';
import { attachmentIdsField } from '../../attachments/schemas.ts';
import { destinationInput, idsField, paymentLimits, reasonField, sending } from './fields.ts';
import { documentGroup } from './payables.ts';

export const documentBatchInput = documentGroup.extend({ ...sending, documentIds: idsField.optional() });
export type DocumentBatchInput = z.output<typeof documentBatchInput>;

/** The company is the paying account's. */
export const sheetBatchFields = z.object({ ...sending, period: periodField, purpose: z.enum(['salary', 'benefit']) });
export type SheetBatchFields = z.output<typeof sheetBatchFields>;

export const boletoBatchInput = z.object({
  ...sending,
  boletos: z
    .array(
      z.object({
        /** The typed line or the barcode. */
        line: textField(80),
        name: textField(100),
        taxId: taxIdField,
        /** By default, the boleto's own. */
        amount: moneyField.positive().optional(),
        description: textField(100).optional(),
      }),
    )
    .min(1)
    .max(paymentLimits.boletos),
});
export type BoletoBatchInput = z.output<typeof boletoBatchInput>;

/** Payments of one company and purpose. Without `destination`, bank data is read again from the worker's record. */
export const reprocessingInput = z.object({
  ...sending,
  items: z
    .array(z.object({ paymentId: idField, destination: destinationInput.optional() }))
    .min(1)
    .max(paymentLimits.items),
});
export type ReprocessingInput = z.output<typeof reprocessingInput>;

export const paidElsewhereInput = documentGroup.extend({
  /** By default, all that are open. Naming one whose payment failed also closes that payment. */
  documentIds: idsField.optional(),
  paidOn: dayField,
  reason: reasonField,
  /** Receipts of the batch as a whole. No worker ever sees them. */
  attachmentIds: attachmentIdsField,
  /** Receipts of one worker each, which that worker sees. */
  receipts: z
    .array(z.object({ documentId: idField, attachmentIds: attachmentIdsField }))
    .max(100)
    .default([]),
});
export type PaidElsewhereInput = z.output<typeof paidElsewhereInput>;
