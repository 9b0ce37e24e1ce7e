import { z } from 'zod';
import { dayField, fault, idField, textField } from '../../platform/shared/fields.ts';
import { pageQuery } from '../../platform/shared/paging.ts';
import type { Permission } from '../../platform/shared/permission.ts';
import { text } from '../../rules/language.ts';
import { idsField, namedShape, priceField, pricingInput, pricingShape } from '../plans/schemas.ts';
import { monthValueShape, priceIndexField } from '../price-indexes/schemas.ts';

const operators = { accessCode: 'platform', heldBy: ['ADMIN'] } as const;

export const serviceContractPermissions = {
  view: {
    ...operators,
    id: 'service-contracts.view',
    name: text(
      'Ver contratos, aditivos e reajustes',
      'See contracts, addenda and adjustments',
      'Ver contratos, adendas y reajustes',
    ),
  },
  manage: {
    ...operators,
    id: 'service-contracts.manage',
    name: text('Criar e editar contratos', 'Create and edit contracts', 'Crear y editar contratos'),
  },
  amend: {
    ...operators,
    id: 'service-contracts.amend',
    name: text('Criar e cancelar aditivos', 'Add and cancel addenda', 'Crear y cancelar adendas'),
  },
  adjust: {
    ...operators,
    id: 'service-contracts.adjust',
    name: text('Aplicar e dispensar reajustes', 'Apply and waive adjustments', 'Aplicar y dispensar reajustes'),
  },
} satisfies Record<string, Permission>;

export const contractStates = ['scheduled', 'in-force', 'ended'] as const;
export type ContractState = (typeof contractStates)[number];
export const addendumStates = ['scheduled', 'in-effect', 'cancelled'] as const;
export type AddendumState = (typeof addendumStates)[number];
export const adjustmentOutcomes = ['applied', 'held', 'waived'] as const;

/** Every month has it. */
export const lastDueDay = 28;

export const contractSettingsInput = z.object({
  /** The last day. */
  endsOn: dayField.nullable().default(null),
  dueDay: z.int().min(1).max(lastDueDay),
  priceIndex: priceIndexField.nullable().default(null),
  neverLower: z.boolean().default(false),
  adjustsAutomatically: z.boolean().default(false),
  /** Null leaves it as it is: at first, a year after the start. It may be put off, never brought within a year. */
  nextAdjustmentOn: dayField.nullable().default(null),
  notes: textField(1000).nullable().default(null),
});
export type ContractSettings = z.output<typeof contractSettingsInput>;

/** Each is the plan's unless given. */
const ownTerms = {
  moduleIds: idsField.min(1).optional(),
  pricing: pricingInput.optional(),
  customReportPrice: priceField.optional(),
};

export const contractInput = contractSettingsInput
  .extend({ accountId: idField, planId: idField, startsOn: dayField, ...ownTerms })
  .refine(({ startsOn, endsOn }) => endsOn === null || endsOn >= startsOn, {
    path: ['endsOn'],
    ...fault('ends-before-start'),
  });
export type ContractInput = z.output<typeof contractInput>;

/** With no plan, whatever is left out goes on as it was. */
export const addendumInput = z.object({
  effectiveOn: dayField,
  description: textField(500, 5),
  planId: idField.optional(),
  ...ownTerms,
});
export type AddendumInput = z.output<typeof addendumInput>;

export const adjustmentInput = z.object({
  /** As previewed, so that a second click cannot apply the following year's. */
  dueOn: dayField,
  /** As previewed. If given, values that were corrected since are refused. */
  factor: z.string().max(30).optional(),
  /** Leaves months already invoiced at the old price, where the next invoice would charge their difference. */
  forgoDifference: z.boolean().optional(),
});
export type AdjustmentInput = z.output<typeof adjustmentInput>;
export const waiverInput = z.object({ dueOn: dayField, reason: textField(500, 5) });

const listQuery = pageQuery.extend({ search: textField(100, 0).optional(), accountId: idField.optional() });
export const contractsQuery = listQuery.extend({
  state: z.enum(contractStates).optional(),
  adjustmentDue: z.stringbool().optional(),
});
export const addendaQuery = listQuery.extend({ state: z.enum(addendumStates).optional() });
export const adjustmentsQuery = listQuery.extend({
  priceIndex: priceIndexField.optional(),
  outcome: z.enum(adjustmentOutcomes).optional(),
});

const maybeText = z.string().nullable();
const pricesShape = z.object({ pricing: pricingShape, customReportPrice: z.int() });
const termsShape = pricesShape.extend({ plan: namedShape, modules: z.array(namedShape) });
export type ShownTerms = z.output<typeof termsShape>;

const ofContract = { id: z.uuid(), contract: z.object({ id: z.uuid(), number: z.int() }), account: namedShape };

export const addendumShape = z
  .object({
    ...ofContract,
    number: z.int(),
    effectiveOn: z.string(),
    description: z.string(),
    state: z.enum(addendumStates),
    /** Each of these four is null where it stays as it was. */
    plan: namedShape.nullable(),
    modules: z.array(namedShape).nullable(),
    pricing: pricingShape.nullable(),
    customReportPrice: z.int().nullable(),
    createdBy: z.string(),
    createdAt: z.iso.datetime(),
    can: z.object({ cancel: z.boolean() }),
  })
  .meta({ id: 'ServiceContractAddendum' });
export type ShownAddendum = z.output<typeof addendumShape>;

const calculation = {
  dueOn: z.string(),
  effectiveOn: z.string(),
  priceIndex: priceIndexField,
  months: z.array(monthValueShape),
  /** Rounded for showing. Prices are worked out from the months themselves. */
  factor: maybeText,
  percent: maybeText,
  before: pricesShape,
};

export const adjustmentShape = z
  .object({
    ...ofContract,
    ...calculation,
    after: pricesShape,
    outcome: z.enum(adjustmentOutcomes),
    reason: maybeText,
    /** Null when it was automatic. */
    appliedBy: maybeText,
    appliedAt: z.iso.datetime(),
  })
  .meta({ id: 'ServiceContractAdjustment' });
export type ShownAdjustment = z.output<typeof adjustmentShape>;

export const adjustmentPreviewShape = z.object({
  ...calculation,
  missingMonths: z.array(z.string()),
  /** These two are null while a month is missing. */
  after: pricesShape.nullable(),
  outcome: z.enum(['applied', 'held']).nullable(),
  /** The day of the latest addendum that set a price within these twelve months or since. */
  repricedOn: maybeText,
  /** The last invoiced day, where invoices have run past `effectiveOn` at the old price. */
  invoicedUntil: maybeText,
  can: z.object({ apply: z.boolean(), waive: z.boolean(), forgoDifference: z.boolean() }),
});
export type AdjustmentPreview = z.output<typeof adjustmentPreviewShape>;

export const contractSummaryShape = z
  .object({
    id: z.uuid(),
    number: z.int(),
    account: namedShape,
    state: z.enum(contractStates),
    startsOn: z.string(),
    endsOn: maybeText,
    dueDay: z.int(),
    priceIndex: priceIndexField.nullable(),
    /** Null also where the contract ends first. */
    nextAdjustmentOn: maybeText,
    adjustmentDue: z.boolean(),
    /** Today's; or those of its first or last day, where it is not in force. */
    terms: termsShape,
  })
  .meta({ id: 'ServiceContractSummary' });
export type ContractSummary = z.output<typeof contractSummaryShape>;

export const contractShape = z
  .object({
    ...contractSummaryShape.shape,
    neverLower: z.boolean(),
    adjustsAutomatically: z.boolean(),
    notes: maybeText,
    firstTerms: termsShape,
    nextAdjustment: adjustmentPreviewShape.nullable(),
    /** The first day on which an addendum may take effect. */
    amendableFrom: z.string(),
    /** Newest first. */
    addenda: z.array(addendumShape),
    adjustments: z.array(adjustmentShape),
    can: z.object({ edit: z.boolean(), delete: z.boolean(), amend: z.boolean() }),
  })
  .meta({ id: 'ServiceContract' });
export type ShownContract = z.output<typeof contractShape>;
