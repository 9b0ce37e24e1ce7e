import { type AuditSubject, auditSubjects } from '../../../platform/server/audit/audit.ts';
import { dormantModules } from '../../../platform/server/dormant-modules.ts';
import type { Feature } from '../../../platform/server/feature.ts';
import { accessCodeNames } from '../../../platform/shared/permission.ts';
import type { Pricing } from '../../../rules/billing/price.ts';
import { formatMoney } from '../../../rules/money.ts';
import { demoSteps } from '../../customers/server/index.ts';
import { acts, words } from '../locales/server.ts';
import { planPermissions, pricingShape } from '../schemas.ts';
import { hasModules, moduleNames, planNames } from './catalogue.ts';
import { fillPlans } from './demo.ts';
import { keptFromEmployer } from './kept-from-employer.ts';
import { moduleRoutes } from './modules.ts';
import { planRoutes } from './plans.ts';
import { modules, plans } from './tables.ts';

/** In symbols, so that it reads in any language. */
function inBrief(pricing: Pricing): string {
  if (pricing.kind === 'fixed') return formatMoney(pricing.amount);
  if (pricing.kind === 'per-worker')
    return `${formatMoney(pricing.unitAmount)} × n ≥ ${formatMoney(pricing.minimumAmount)}`;
  return pricing.tiers.map(({ upTo, amount }) => `n ≤ ${upTo ?? '∞'}: ${formatMoney(amount)}`).join('; ');
}

function withPriceInBrief(side: Record<string, unknown> | null): Record<string, unknown> | null {
  const pricing = pricingShape.safeParse(side?.pricing).data;
  return pricing ? { ...side, pricing: inBrief(pricing) } : side;
}

const listed = {
  name: { name: words.name },
  description: { name: words.description },
  offered: { name: words.offered },
};

const subjects: AuditSubject[] = [
  {
    kind: 'module',
    permission: planPermissions.viewModules,
    fields: { ...listed, accessCodes: { name: words.accessCodes, as: accessCodeNames } },
    names: async (context, ids) => (await moduleNames(context, ids)).map(({ id, name }) => [id, name]),
  },
  {
    kind: 'plan',
    permission: planPermissions.viewPlans,
    fields: {
      ...listed,
      pricing: { name: words.pricing },
      customReportPrice: { name: words.customReportPrice, as: 'money' },
      moduleIds: null,
    },
    reshape: ({ before, after }) => ({ before: withPriceInBrief(before), after: withPriceInBrief(after) }),
    names: async (context, ids) => (await planNames(context, ids)).map(({ id, name }) => [id, name]),
  },
];

export const plansFeature: Feature = {
  name: 'plans',
  permissions: Object.values(planPermissions),
  acts,
  routes: [...moduleRoutes, ...planRoutes],
  offers: [
    ...subjects.map((subject) => auditSubjects.offer(subject)),
    ...keptFromEmployer([modules, plans], ['module', 'plan']),
    dormantModules.offer({ id: 'billing', role: 'ADMIN', isInUse: hasModules }),
    demoSteps.offer(fillPlans),
  ],
};
