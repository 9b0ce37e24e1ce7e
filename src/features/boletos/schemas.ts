import { z } from 'zod';
import { dayField, fault, idField, textField, zipField } from '../../platform/shared/fields.ts';
import { pageQuery } from '../../platform/shared/paging.ts';
import type { Permission } from '../../platform/shared/permission.ts';
import { largestBoleto } from '../../rules/banking/boleto.ts';
import { text } from '../../rules/language.ts';
import { states } from '../../rules/worker.ts';

const operators = { accessCode: 'platform', heldBy: ['ADMIN'] } as const;

export const boletoPermissions = {
  view: {
    ...operators,
    id: 'boletos.view',
    name: text('Ver boletos e Pix emitidos', 'See boletos and Pix issued', 'Ver boletos y Pix emitidos'),
  },
  manage: {
    ...operators,
    id: 'boletos.manage',
    name: text(
      'Escolher a conta de cobrança e gerar remessas',
      'Choose the collecting account and make remittances',
      'Elegir la cuenta de cobro y generar remesas',
    ),
  },
  confirm: {
    ...operators,
    id: 'boletos.confirm',
    name: text(
      'Confirmar recebimentos pelo extrato',
      'Confirm receipts from the statement',
      'Confirmar cobros por el extracto',
    ),
  },
} satisfies Record<string, Permission>;

/** `boleto` also carries a Pix code where the account has a key; `pix` is the code alone. */
export const boletoMethods = ['boleto', 'pix'] as const;
export type BoletoMethod = (typeof boletoMethods)[number];

export const openStates = ['awaiting-generation', 'awaiting-sending', 'awaiting-confirmation', 'registered'] as const;
export const boletoStates = [...openStates, 'paid', 'denied', 'written-off', 'cancelled'] as const;
export type BoletoState = (typeof boletoStates)[number];

export const boletoFlags = ['paid-twice', 'paid-after-cancellation', 'paid-short'] as const;
export type BoletoFlag = (typeof boletoFlags)[number];

export const boletoAmountField = z.int().min(1).max(largestBoleto);

export const payerAddressInput = z.object({
  street: textField(100),
  streetNumber: textField(10),
  complement: textField(40).nullable().default(null),
  district: textField(60),
  city: textField(60),
  state: z.string().refine((state) => states.includes(state), fault('invalid')),
  zip: zipField,
});
export type PayerAddress = z.output<typeof payerAddressInput>;

export const dueDateInput = z.object({ dueDate: dayField });
export const reviewInput = z.object({ note: textField(500, 5) });
export const receiptInput = z.object({
  method: z.enum(boletoMethods),
  amount: boletoAmountField,
  paidOn: dayField,
  reason: textField(500, 5),
});
export type ReceiptInput = z.output<typeof receiptInput>;

export const collectingAccountInput = z.object({ payingAccountId: idField });

const maybeText = z.string().nullable();

export const boletoShape = z
  .object({
    id: z.uuid(),
    kind: z.string(),
    method: z.enum(boletoMethods),
    /** Also the Pix code's txid, which the receiver's statement shows. */
    reference: z.string(),
    description: z.string(),
    payerName: z.string(),
    payerTaxId: z.string(),
    amount: z.int(),
    /** What was credited, which may differ from the amount. */
    paidAmount: z.int().nullable(),
    issuedOn: z.string(),
    dueDate: z.string(),
    /** Asked for, and in force once it goes to the bank. */
    nextDueDate: maybeText,
    state: z.enum(boletoStates),
    /** Something that the operator has yet to look into. */
    flag: z.enum(boletoFlags).nullable(),
  })
  .meta({ id: 'Boleto' });

export const boletoDetailShape = boletoShape
  .extend({
    beneficiaryName: maybeText,
    ourNumber: maybeText,
    /** These four only while it is to be paid. */
    barcode: maybeText,
    typedLine: maybeText,
    pixCode: maybeText,
    pixQr: maybeText,
    /** Why the bank denied it. */
    bankReasons: z.array(z.string()),
    receipts: z.array(
      z.object({
        id: z.uuid(),
        method: z.enum(boletoMethods),
        amount: z.int(),
        paidOn: z.string(),
        credited: z.boolean(),
        /** Null when a return file said so. */
        confirmedBy: maybeText,
        reason: maybeText,
      }),
    ),
    reviewNote: maybeText,
    can: z.object({
      download: z.boolean(),
      cancel: z.boolean(),
      changeDueDate: z.boolean(),
      /** The ways in which a receipt may still be confirmed. */
      confirm: z.array(z.enum(boletoMethods)),
      review: z.boolean(),
    }),
  })
  .meta({ id: 'BoletoDetail' });
export type BoletoDetail = z.output<typeof boletoDetailShape>;

export const boletosQuery = pageQuery.extend({
  search: textField(100, 0).optional(),
  state: z.enum([...boletoStates, 'open', 'flagged']).optional(),
});
export type BoletosQuery = z.output<typeof boletosQuery>;

export const collectionShape = z.object({
  kinds: z.array(z.object({ id: z.string(), name: z.string(), payingAccountId: z.uuid().nullable() })),
  /** The operator's active accounts that have a wallet or a Pix key. */
  accounts: z.array(z.object({ id: z.uuid(), name: z.string(), methods: z.array(z.enum(boletoMethods)) })),
  awaitingGeneration: z.int(),
  /** Instructions that the next remittance would carry. */
  toSend: z.int(),
  open: z.int(),
  flagged: z.int(),
  /** The latest five. */
  remittances: z.array(z.object({ id: z.uuid(), fileName: z.string(), orders: z.int(), createdAt: z.iso.datetime() })),
});
