import { z } from 'zod';
import { fault, idField, textField } from '../../platform/shared/fields.ts';
import { pageQuery } from '../../platform/shared/paging.ts';
import { type AccessCode, accessCodes, type Permission } from '../../platform/shared/permission.ts';
import { findFaultyTier } from '../../rules/billing/price.ts';
import { text } from '../../rules/language.ts';

export const planPermissions = {
  viewModules: {
    id: 'modules.view',
    name: text('Ver os módulos', 'See modules', 'Ver los módulos'),
    accessCode: 'platform',
    heldBy: ['ADMIN', 'REVENDEDOR'],
  },
  manageModules: {
    id: 'modules.manage',
    name: text('Criar e editar módulos', 'Create and edit modules', 'Crear y editar módulos'),
    accessCode: 'platform',
    heldBy: ['ADMIN'],
  },
  viewPlans: {
    id: 'plans.view',
    name: text('Ver os planos', 'See plans', 'Ver los planes'),
    accessCode: 'platform',
    heldBy: ['ADMIN', 'REVENDEDOR'],
  },
  managePlans: {
    id: 'plans.manage',
    name: text('Criar e editar planos', 'Create and edit plans', 'Crear y editar planes'),
    accessCode: 'platform',
    heldBy: ['ADMIN'],
  },
} satisfies Record<string, Permission>;

/** Every customer has these: without them nobody could manage its users, read its invoices or take its data away. */
const baseAccessCodes = ['company', 'worker', 'access-group'] as const satisfies AccessCode[];
export const isBaseCode = (code: AccessCode): boolean => baseAccessCodes.some((base) => base === code);

export type ModuleCode = Exclude<AccessCode, 'platform' | (typeof baseAccessCodes)[number]>;
export const moduleAccessCodes = accessCodes.filter(
  (code): code is ModuleCode => code !== 'platform' && !isBaseCode(code),
);

export const idsField = z
  .array(idField)
  .max(200)
  .overwrite((ids) => [...new Set(ids)]);

const named = {
  name: textField(80),
  description: textField(300).nullable().default(null),
  /** One that is not offered goes to nobody new, and stays with whoever has it. */
  offered: z.boolean().default(true),
};

export const moduleInput = z.object({
  ...named,
  accessCodes: z
    .array(z.enum(moduleAccessCodes))
    .min(1)
    .overwrite((codes) => moduleAccessCodes.filter((code) => codes.includes(code))),
});
export type ModuleInput = z.output<typeof moduleInput>;

/** Up to ten million reais. */
export const priceField = z.int().min(0).max(1e9);
export const mostTiers = 12;
export const pricingKinds = ['fixed', 'per-worker', 'tiers'] as const;

const tiersField = z
  .array(z.object({ upTo: z.int().min(1).max(1e6).nullable(), amount: priceField }))
  .min(2)
  .max(mostTiers)
  .superRefine((tiers, issues) => {
    const at = findFaultyTier(tiers);
    if (at !== null) issues.addIssue({ code: 'custom', path: [at, 'upTo'], ...fault('tier-order') });
  });

export const pricingInput = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('fixed'), amount: priceField }),
  z.object({ kind: z.literal('per-worker'), unitAmount: priceField, minimumAmount: priceField.default(0) }),
  z.object({ kind: z.literal('tiers'), tiers: tiersField }),
]);

export const pricingShape = z
  .discriminatedUnion('kind', [
    z.object({ kind: z.literal('fixed'), amount: z.int() }),
    z.object({ kind: z.literal('per-worker'), unitAmount: z.int(), minimumAmount: z.int() }),
    z.object({ kind: z.literal('tiers'), tiers: z.array(z.object({ upTo: z.int().nullable(), amount: z.int() })) }),
  ])
  .meta({ id: 'Pricing' });

export const planInput = z.object({
  ...named,
  moduleIds: idsField.min(1),
  pricing: pricingInput,
  /** Zero where custom reports come with the plan. */
  customReportPrice: priceField.default(0),
});
export type PlanInput = z.output<typeof planInput>;

export const catalogueQuery = pageQuery.extend({ search: textField().optional(), offered: z.stringbool().optional() });
export type CatalogueQuery = z.output<typeof catalogueQuery>;

export const namedShape = z.object({ id: z.uuid(), name: z.string() });
const listed = {
  ...namedShape.shape,
  description: z.string().nullable(),
  offered: z.boolean(),
  can: z.object({ edit: z.boolean() }),
};

export const moduleShape = z.object({ ...listed, accessCodes: z.array(z.enum(accessCodes)) }).meta({ id: 'Module' });

export const planShape = z
  .object({ ...listed, modules: z.array(namedShape), pricing: pricingShape, customReportPrice: z.int() })
  .meta({ id: 'Plan' });
