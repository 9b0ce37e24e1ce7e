import { z } from 'zod';
import { dayField, idField, periodField, textField } from '../../platform/shared/fields.ts';
import { pageQuery } from '../../platform/shared/paging.ts';
import type { Permission } from '../../platform/shared/permission.ts';
import { text } from '../../rules/language.ts';

export const commissionPermissions = {
  view: {
    id: 'commissions.view',
    name: text('Ver comissões', 'See commissions', 'Ver comisiones'),
    accessCode: 'platform',
    heldBy: ['ADMIN', 'REVENDEDOR'],
  },
  pay: {
    id: 'commissions.pay',
    name: text('Marcar comissões como pagas', 'Mark commissions as paid', 'Marcar comisiones como pagadas'),
    accessCode: 'platform',
    heldBy: ['ADMIN'],
  },
} satisfies Record<string, Permission>;

export const commissionStates = ['owed', 'paid'] as const;

export const totalsQuery = z.object({ resellerId: idField.optional() });
export const commissionsQuery = pageQuery.extend({
  ...totalsQuery.shape,
  state: z.enum(commissionStates).optional(),
  /** The month that the invoice is for. */
  period: periodField.optional(),
});

export const payoutInput = z.object({
  commissionIds: z.array(idField).min(1).max(1000),
  paidOn: dayField,
  note: textField(300, 5),
});
export type PayoutInput = z.output<typeof payoutInput>;

export const commissionShape = z
  .object({
    id: z.uuid(),
    resellerId: z.uuid(),
    customerName: z.string(),
    invoiceNumber: z.int(),
    period: z.string(),
    /** The day on which the customer paid. */
    earnedOn: z.string(),
    base: z.int(),
    /** A decimal fraction: `0.1` is 10%. */
    rate: z.string(),
    amount: z.int(),
    state: z.enum(commissionStates),
    paidOn: z.string().nullable(),
    note: z.string().nullable(),
    can: z.object({ pay: z.boolean() }),
  })
  .meta({ id: 'Commission' });
export type Commission = z.output<typeof commissionShape>;

export const totalsShape = z.object({ base: z.int(), owed: z.int(), paid: z.int() });
