import { z } from 'zod';
import { dayField, idField, textField } from '../../../platform/shared/fields.ts';
import { accountTypes, pixKeyTypes } from '../../../rules/worker.ts';
import { type CheckCode, checkSeverities } from './states.ts';

export const paymentLimits = { items: 20_000, boletos: 200, sheetMegabytes: 10, recentChangeDays: 30 };

export const checkShape = z
  .object({
    code: z.enum(Object.keys(checkSeverities) as [CheckCode, ...CheckCode[]]),
    severity: z.enum(['error', 'warning']),
    /** In the caller's language, with who, when and how much. */
    message: z.string(),
  })
  .meta({ id: 'PaymentCheck' });
export type Check = z.infer<typeof checkShape>;

export const destinationShape = z
  .object({
    bankNumber: z.string().nullable(),
    agency: z.string().nullable(),
    account: z.string().nullable(),
    accountType: z.enum(accountTypes).nullable(),
    pixKey: z.string().nullable(),
    pixKeyType: z.enum(pixKeyTypes).nullable(),
    barcode: z.string().nullable(),
  })
  .meta({ id: 'PaymentDestination' });
export type Destination = z.infer<typeof destinationShape>;

export const destinationInput = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('account'),
    bankNumber: z.string().regex(/^\d{3}$/),
    agency: textField(10),
    /** With its digit: `12345-6`. */
    account: textField(20),
    accountType: z.enum(accountTypes).default('checking'),
  }),
  z.object({ type: z.literal('pix'), pixKeyType: z.enum(pixKeyTypes), pixKey: textField(100) }),
]);
export type DestinationInput = z.output<typeof destinationInput>;

export const reasonField = textField(500, 5);
export const reasonInput = z.object({ reason: reasonField });
export const tally = z.object({ count: z.int(), amount: z.int() });
export type Tally = z.infer<typeof tally>;
export const named = z.object({ id: z.uuid(), name: z.string() });
export const idsField = z.array(idField).min(1).max(paymentLimits.items);

export const sending = { payingAccountId: idField, paymentDate: dayField };

export const eventFields = { at: z.iso.datetime(), actorName: z.string().nullable(), note: z.string().nullable() };
