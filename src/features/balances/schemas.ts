import { z } from 'zod';
import { dayField, idField, moneyField, textField } from '../../platform/shared/fields.ts';
import type { Permission } from '../../platform/shared/permission.ts';
import { text } from '../../rules/language.ts';
import { boletoAmountField, boletoMethods, payerAddressInput } from '../boletos/schemas.ts';

const finance = { accessCode: 'boletos', heldBy: ['FINANCEIRO'] } as const;

export const balancePermissions = {
  view: {
    ...finance,
    id: 'balances.view',
    name: text(
      'Ver saldos, extratos e valores devidos',
      'See balances, statements and amounts owed',
      'Ver saldos, extractos e importes adeudados',
    ),
    visitors: 'all',
  },
  create: { ...finance, id: 'balances.create', name: text('Criar saldos', 'Add balances', 'Crear saldos') },
  fund: {
    ...finance,
    id: 'balances.fund',
    name: text(
      'Pedir e cancelar boletos e Pix',
      'Ask for and cancel boletos and Pix',
      'Pedir y cancelar boletos y Pix',
    ),
  },
  transfer: {
    ...finance,
    id: 'balances.transfer',
    name: text('Transferir entre saldos', 'Transfer between balances', 'Transferir entre saldos'),
  },
  payDebts: {
    ...finance,
    id: 'debts.pay',
    name: text(
      'Pagar valores devidos com saldo',
      'Pay amounts owed from a balance',
      'Pagar importes adeudados con saldo',
    ),
  },
} satisfies Record<string, Permission>;

export const balanceInput = z.object({ companyId: idField, name: textField(60) });

export const balanceShape = z
  .object({
    /** A general balance has its company's id. */
    id: z.uuid(),
    companyId: z.uuid(),
    companyName: z.string(),
    name: z.string(),
    general: z.boolean(),
    amount: z.int(),
  })
  .meta({ id: 'Balance' });

const debtIdsField = z.array(textField(100)).max(10_000);

export const fundingInput = z.object({
  /** Any new UUID. Sent again, it gives the same boleto. */
  idempotencyKey: idField,
  balanceId: idField,
  method: z.enum(boletoMethods),
  amount: boletoAmountField,
  /** Without one, in a week. */
  dueDate: dayField.optional(),
  /** The company's, which a boleto needs. */
  address: payerAddressInput.nullable().default(null),
  /** Paid from the balance as soon as the money is in it. */
  debtIds: debtIdsField.default([]),
});
export type FundingInput = z.output<typeof fundingInput>;

export const fundingOptionsShape = z.object({
  /** Empty until the portal's administrator names a collecting account. */
  methods: z.array(z.enum(boletoMethods)),
  /** The one on each company's last boleto. */
  addresses: z.record(
    z.string(),
    z.object({
      street: z.string(),
      streetNumber: z.string(),
      complement: z.string().nullable(),
      district: z.string(),
      city: z.string(),
      state: z.string(),
      zip: z.string(),
    }),
  ),
});

const endField = z.object({ kind: textField(40), id: idField });

export const transferInput = z.object({
  /** Any new UUID. Sent again, it moves nothing more. */
  idempotencyKey: idField,
  from: endField,
  to: endField,
  amount: moneyField.min(1),
  note: textField(200).nullable().default(null),
  /** From the authenticator; each works once. */
  code: textField(40),
});
export type TransferInput = z.output<typeof transferInput>;

export const transferShape = z
  .object({
    id: z.uuid(),
    fromName: z.string(),
    toName: z.string(),
    amount: z.int(),
    note: z.string().nullable(),
    authorName: z.string(),
    createdAt: z.iso.datetime(),
    /** What leaves a card is `in-transit`, and then `settled`. Any other transfer is `done` at once. */
    state: z.enum(['done', 'in-transit', 'settled']),
    /** What reached the destination of a settled transfer. The rest had been spent. */
    recovered: z.int().nullable(),
    settledAt: z.iso.datetime().nullable(),
  })
  .meta({ id: 'Transfer' });

export const transferEndShape = z.object({ kind: z.string(), id: z.uuid(), name: z.string(), amount: z.int() });

export const debtShape = z
  .object({ id: z.string(), companyId: z.uuid(), description: z.string(), amount: z.int(), day: z.string() })
  .meta({ id: 'Debt' });

export const debtPaymentInput = z.object({ balanceId: idField, debtIds: debtIdsField.min(1) });
