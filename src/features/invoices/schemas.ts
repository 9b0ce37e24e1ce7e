import { z } from 'zod';
import { dayField, idField, periodField, textField } from '../../platform/shared/fields.ts';
import { pageQuery } from '../../platform/shared/paging.ts';
import type { Permission } from '../../platform/shared/permission.ts';
import { text } from '../../rules/language.ts';
import { boletoAmountField, boletoDetailShape } from '../boletos/schemas.ts';

const operators = { accessCode: 'platform', heldBy: ['ADMIN'] } as const;

export const invoicePermissions = {
  view: {
    ...operators,
    id: 'invoices.view',
    name: text('Ver faturas e receita', 'See invoices and revenue', 'Ver facturas e ingresos'),
  },
  manage: {
    ...operators,
    id: 'invoices.manage',
    name: text('Emitir e cancelar faturas', 'Issue and cancel invoices', 'Emitir y cancelar facturas'),
  },
  settle: {
    ...operators,
    id: 'invoices.settle',
    name: text('Dar baixa em faturas', 'Settle invoices by hand', 'Saldar facturas a mano'),
  },
  viewOwn: {
    id: 'invoices.view-own',
    name: text(
      'Ver o plano e as faturas da organização',
      "See the organization's plan and invoices",
      'Ver el plan y las facturas de la organización',
    ),
    accessCode: 'access-group',
    heldBy: ['RH'],
    whileSuspended: true,
    visitors: 'all',
  },
  payOwn: {
    id: 'invoices.pay-own',
    name: text(
      'Pedir novo boleto de uma fatura',
      "Ask for an invoice's new boleto",
      'Pedir un nuevo boleto de una factura',
    ),
    accessCode: 'access-group',
    heldBy: ['RH'],
    whileSuspended: true,
  },
} satisfies Record<string, Permission>;

export const invoiceStates = ['open', 'paid', 'cancelled'] as const;
export type InvoiceState = (typeof invoiceStates)[number];

export const extraKinds = ['custom-report'] as const;
export type ExtraKind = (typeof extraKinds)[number];

export const taxNoteFormats = ['pdf', 'xml'] as const;
export type TaxNoteFormat = (typeof taxNoteFormats)[number];
export const taxNoteMegabytes = 5;
export const taxNoteParams = z.object({ id: idField, format: z.enum(taxNoteFormats) });

export const invoicesQuery = pageQuery.extend({
  search: textField(100, 0).optional(),
  state: z.enum([...invoiceStates, 'overdue']).optional(),
  period: periodField.optional(),
  accountId: idField.optional(),
});
export type InvoicesQuery = z.output<typeof invoicesQuery>;

export const runInput = z.object({ period: periodField, accountId: idField.optional() });
export type RunInput = z.output<typeof runInput>;

export const reasonInput = z.object({ reason: textField(500, 5) });
export const paymentInput = reasonInput.extend({
  idempotencyKey: idField,
  amount: boletoAmountField,
  paidOn: dayField,
});
export type PaymentInput = z.output<typeof paymentInput>;

const maybeText = z.string().nullable();

export const invoiceShape = z
  .object({
    id: z.uuid(),
    number: z.int(),
    accountId: z.uuid(),
    customerName: z.string(),
    period: z.string(),
    issuedOn: z.string(),
    dueDate: z.string(),
    state: z.enum(invoiceStates),
    total: z.int(),
    paidAmount: z.int(),
    /** Zero unless it is open. */
    outstanding: z.int(),
    paidOn: maybeText,
    /** Past the due date: until today while it is open, and until it was settled afterwards. */
    daysLate: z.int(),
  })
  .meta({ id: 'Invoice' });
export type InvoiceSummary = z.output<typeof invoiceShape>;

const lineShape = z
  .object({
    id: z.string(),
    kind: z.enum(['plan', 'difference', ...extraKinds]),
    description: z.string(),
    /** How the amount was worked out. */
    basis: z.string(),
    from: z.string(),
    to: z.string(),
    amount: z.int(),
  })
  .meta({ id: 'InvoiceLine' });
export type LineView = z.output<typeof lineShape>;

const relatedShape = z.object({ id: z.uuid(), number: z.int() }).nullable();

export const invoiceDetailShape = invoiceShape
  .extend({
    payerName: z.string(),
    payerTaxId: z.string(),
    activeWorkers: z.int(),
    lines: z.array(lineShape),
    payments: z.array(
      z.object({
        id: z.uuid(),
        amount: z.int(),
        paidOn: z.string(),
        method: z.enum(['boleto', 'pix', 'other']),
        /** These two are the operator's own. */
        recordedBy: maybeText,
        reason: maybeText,
      }),
    ),
    waivedAmount: z.int(),
    /** Why it was cancelled, or its remainder waived. */
    reason: maybeText,
    replaces: relatedShape,
    replacedBy: relatedShape,
    remindedOn: maybeText,
    /** The latest. */
    boleto: boletoDetailShape.nullable(),
    taxNotes: z.array(z.object({ format: z.enum(taxNoteFormats), name: z.string() })),
    can: z.object({
      charge: z.boolean(),
      remind: z.boolean(),
      cancel: z.boolean(),
      reissue: z.boolean(),
      attach: z.boolean(),
      recordPayment: z.boolean(),
      waive: z.boolean(),
      seeWorkers: z.boolean(),
    }),
  })
  .meta({ id: 'InvoiceDetail' });
export type InvoiceDetail = z.output<typeof invoiceDetailShape>;

/** A worker who has since been deleted keeps their place, with no name. */
export const countedWorkerShape = z.object({ id: z.uuid(), workerId: z.uuid().nullable(), name: maybeText });

export const previewShape = z.object({
  items: z.array(
    z.object({
      /** The contract's. */
      id: z.uuid(),
      customerName: z.string(),
      outcome: z.enum(['to-issue', 'issued', 'cancelled']),
      activeWorkers: z.int(),
      total: z.int(),
      dueDate: z.string(),
      /** The yearly adjustment fell due by the end of the month, and has not been applied. */
      adjustmentDue: z.boolean(),
    }),
  ),
  /** False until the administrator names an account that collects invoices. */
  collects: z.boolean(),
});

export const runShape = z.object({
  issued: z.int(),
  total: z.int(),
  failed: z.array(z.object({ contractId: z.uuid(), customerName: z.string(), reason: z.string() })),
});

const ofMonth = z.object({ period: z.string(), amount: z.int() });
const counted = z.object({ count: z.int(), amount: z.int() });
/** `billed` is for last month, and `received` is what came in this one. */
export const revenueShape = z.object({ billed: ofMonth, received: ofMonth, open: counted, overdue: counted });

export const ownPlanShape = z.object({
  /** Null for an organization that nobody bills. */
  account: z
    .object({
      state: z.enum(['trial', 'active', 'suspended']),
      trialEndsOn: maybeText,
      modules: z.array(z.string()),
    })
    .nullable(),
  contract: z
    .object({
      planName: z.string(),
      startsOn: z.string(),
      endsOn: maybeText,
      dueDay: z.int(),
      nextAdjustmentOn: maybeText,
      customReportPrice: z.int().nullable(),
    })
    .nullable(),
  /** This month, as it stands. Null for HR limited to some companies, who see no figure of the whole organization. */
  usage: z.object({ period: z.string(), activeWorkers: z.int(), lines: z.array(lineShape), total: z.int() }).nullable(),
});
