import { z } from 'zod';
import { dayField, fault, idField, moneyField, textField } from '../../platform/shared/fields.ts';
import { pageQuery } from '../../platform/shared/paging.ts';
import type { Permission } from '../../platform/shared/permission.ts';
import { hasCardNumber, largestSerial } from '../../rules/banking/card-number.ts';
import { text } from '../../rules/language.ts';

const operators = { accessCode: 'platform', heldBy: ['ADMIN'] } as const;
const finance = { accessCode: 'cards', heldBy: ['FINANCEIRO'] } as const;

export const programmePermissions = {
  view: {
    ...operators,
    id: 'card-programme.view',
    name: text('Ver o programa de cartões', 'See the card programme', 'Ver el programa de tarjetas'),
  },
  configure: {
    ...operators,
    id: 'card-programme.configure',
    name: text(
      'Definir tarifas, limites e faixas de cartões',
      'Set card fees, limits and ranges',
      'Definir tarifas, límites y rangos de tarjetas',
    ),
  },
  fulfil: {
    ...operators,
    id: 'card-programme.fulfil',
    name: text('Atender pedidos de cartões', 'Fulfil card orders', 'Atender pedidos de tarjetas'),
  },
  instruct: {
    ...operators,
    id: 'card-programme.instruct',
    name: text(
      'Gerar e baixar os arquivos do emissor, e confirmar resgates',
      "Make and download the issuer's files, and confirm withdrawals",
      'Generar y descargar los archivos del emisor, y confirmar retiros',
    ),
  },
  viewCards: {
    ...finance,
    id: 'cards.view',
    name: text(
      'Ver cartões, pedidos, extratos e cargas',
      'See cards, orders, statements and loads',
      'Ver tarjetas, pedidos, extractos y cargas',
    ),
    visitors: 'all',
  },
  order: { ...finance, id: 'cards.order', name: text('Pedir cartões', 'Order cards', 'Pedir tarjetas') },
} satisfies Record<string, Permission>;

export const cardsAtOnce = 5000;

export const cardStates = ['stock', 'active', 'blocked', 'replaced'] as const;
export type CardState = (typeof cardStates)[number];

export const orderStates = ['requested', 'accepted', 'shipped', 'refused', 'cancelled'] as const;
export type OrderState = (typeof orderStates)[number];

/** Free text about a card, which is where someone would write its number. */
export const cardTextField = (max: number): z.ZodString =>
  textField(max).refine((value) => !hasCardNumber(value), fault('card-number'));

const serialField = z
  .number()
  .refine((serial) => serial <= largestSerial, { ...fault('card-number'), abort: true })
  .int()
  .min(1);

const feeField = moneyField.min(0).max(1_000_000);

export const termsInput = z.object({
  validFrom: dayField,
  issueFee: feeField,
  replacementFee: feeField,
  loadFee: feeField,
  loadLimit: moneyField.min(1).max(10_000_000_000).nullable().default(null),
});
export type TermsInput = z.output<typeof termsInput>;

export const termsShape = z.object({
  /** Each fee is for one card. */
  issueFee: z.int(),
  replacementFee: z.int(),
  loadFee: z.int(),
  /** For one card; null is none. Only the issuer, which knows of purchases, can limit a balance. */
  loadLimit: z.int().nullable(),
});
export type Terms = z.output<typeof termsShape>;

export const datedTermsShape = termsShape.extend({
  id: z.uuid(),
  validFrom: z.string(),
  standing: z.enum(['current', 'future', 'past']),
  authorName: z.string(),
});

export const rangeInput = z
  .object({ name: cardTextField(80), firstSerial: serialField, lastSerial: serialField })
  .refine(({ firstSerial, lastSerial }) => lastSerial >= firstSerial, {
    ...fault('ends-before-start'),
    path: ['lastSerial'],
  });
export type RangeInput = z.output<typeof rangeInput>;

const serials = { firstSerial: z.int(), lastSerial: z.int() };

export const rangeShape = z
  .object({
    id: z.uuid(),
    name: z.string(),
    ...serials,
    size: z.int(),
    inStock: z.int(),
    can: z.object({ delete: z.boolean() }),
  })
  .meta({ id: 'CardRange' });

export const allotmentShape = z.object({
  id: z.uuid(),
  ...serials,
  orderId: z.uuid(),
  state: z.enum(orderStates),
  customerName: z.string(),
  companyName: z.string(),
});

export const orderInput = z.object({
  /** Any new UUID. Sent again, it gives the same order. */
  idempotencyKey: idField,
  companyId: idField,
  quantity: z.int().min(1).max(cardsAtOnce),
  deliverTo: cardTextField(400),
});
export type OrderInput = z.output<typeof orderInput>;

export const ordersQuery = pageQuery.extend({ state: z.enum(orderStates).optional() });
export const acceptanceInput = z.object({
  /** Without one, the lowest serials in stock. */
  rangeId: idField.nullable().default(null),
});
export const refusalInput = z.object({ reason: cardTextField(400) });
export const shipmentInput = z.object({ tracking: cardTextField(100).nullable().default(null) });

export const orderShape = z
  .object({
    id: z.uuid(),
    number: z.int(),
    customerName: z.string(),
    companyName: z.string(),
    quantity: z.int(),
    deliverTo: z.string(),
    /** For the whole order, at the price of the day it was placed. */
    fee: z.int(),
    state: z.enum(orderStates),
    reason: z.string().nullable(),
    tracking: z.string().nullable(),
    serials: z.array(z.object(serials)),
    authorName: z.string(),
    createdAt: z.iso.datetime(),
    decidedAt: z.iso.datetime().nullable(),
    shippedAt: z.iso.datetime().nullable(),
    can: z.object({ cancel: z.boolean(), decide: z.boolean(), ship: z.boolean() }),
  })
  .meta({ id: 'CardOrder' });

export const issuedCardsQuery = pageQuery.extend({
  /** A serial, or words of a customer's name. */
  search: textField(100, 0).optional(),
  state: z.enum(cardStates).optional(),
});

export const issuedCardShape = z.object({
  id: z.uuid(),
  serial: z.int(),
  state: z.enum(cardStates),
  orderId: z.uuid(),
  customerName: z.string(),
  companyName: z.string(),
});

export const instructionKinds = ['credit', 'withdrawal', 'block', 'unblock', 'replacement'] as const;
export type InstructionKind = (typeof instructionKinds)[number];

/** `waiting` is in no file yet. Once in one, a withdrawal is `unconfirmed` and then `confirmed`, and the others `filed`. */
export const instructionStates = ['waiting', 'filed', 'unconfirmed', 'confirmed'] as const;
export type InstructionState = (typeof instructionStates)[number];

export const instructionsQuery = pageQuery.extend({ state: z.enum(instructionStates).optional() });

export const instructionShape = z
  .object({
    id: z.uuid(),
    number: z.int(),
    kind: z.enum(instructionKinds),
    state: z.enum(instructionStates),
    customerName: z.string(),
    companyName: z.string(),
    serial: z.int(),
    newSerial: z.int().nullable(),
    amount: z.int().nullable(),
    recovered: z.int().nullable(),
    fileNumber: z.int().nullable(),
    createdAt: z.iso.datetime(),
    can: z.object({ confirm: z.boolean() }),
  })
  .meta({ id: 'CardInstruction' });

export const recoveryInput = z.object({
  /** What the issuer took off the card. The rest had been spent. */
  recovered: moneyField.min(0),
  /** Where the issuer said so. */
  reason: cardTextField(200),
});
export type Recovery = z.output<typeof recoveryInput>;

export const issuerFileKinds = ['instructions', 'load'] as const;
export type IssuerFileKind = (typeof issuerFileKinds)[number];

export const issuerFileShape = z
  .object({
    id: z.uuid(),
    kind: z.enum(issuerFileKinds),
    /** A load's is its number in its company. */
    number: z.int(),
    /** Null for instructions, which are every company's. */
    companyName: z.string().nullable(),
    recordCount: z.int(),
    createdAt: z.iso.datetime(),
    /** When an administrator first took it. */
    downloadedAt: z.iso.datetime().nullable(),
    can: z.object({ download: z.boolean() }),
  })
  .meta({ id: 'CardIssuerFile' });
