import type { AuditSubject } from '../../../platform/server/audit/audit.ts';
import type { Context } from '../../../platform/server/context.ts';
import { anyOf } from '../../../platform/server/database/conditions.ts';
import type { Pricing } from '../../../rules/billing/price.ts';
import type { Terms } from '../../../rules/billing/terms.ts';
import { verbatim } from '../../../rules/language.ts';
import { formatMoney } from '../../../rules/money.ts';
import { formatPercent, priceIndexFacts, priceIndexIds } from '../../../rules/price-index.ts';
import { words } from '../locales/server.ts';
import { serviceContractPermissions } from '../schemas.ts';
import { moduleNamer } from './catalogue.ts';
import { selectWithAccounts } from './present.ts';
import { serviceContracts } from './tables.ts';

/** In figures alone, since an entry is read in every language. */
function formulaOf(pricing: Pricing): string {
  if (pricing.kind === 'fixed') return formatMoney(pricing.amount);
  if (pricing.kind === 'per-worker')
    return `n × ${formatMoney(pricing.unitAmount)} ≥ ${formatMoney(pricing.minimumAmount)}`;
  return pricing.tiers.map(({ upTo, amount }) => `n ≤ ${upTo ?? '∞'}: ${formatMoney(amount)}`).join('; ');
}

export async function forTrail(context: Context, terms: Partial<Terms>): Promise<object> {
  const { planName, moduleIds, pricing, customReportPrice } = terms;
  const modules = moduleIds && (await moduleNamer(context))(moduleIds).map(({ name }) => name);
  return { planName, modules: modules?.join(', '), price: pricing && formulaOf(pricing), customReportPrice };
}

export const contractSubject: AuditSubject = {
  kind: 'service-contract',
  permission: serviceContractPermissions.view,
  fields: {
    number: { name: words.number },
    description: { name: words.description },
    effectiveOn: { name: words.effectiveOn, as: 'day' },
    planName: { name: words.plan },
    modules: { name: words.modules },
    price: { name: words.price },
    customReportPrice: { name: words.customReportPrice, as: 'money' },
    startsOn: { name: words.startsOn, as: 'day' },
    endsOn: { name: words.endsOn, as: 'day' },
    dueDay: { name: words.dueDay },
    priceIndex: {
      name: words.index,
      as: Object.fromEntries(priceIndexIds.map((id) => [id, verbatim(priceIndexFacts[id].name)])),
    },
    percent: { name: words.percent, as: formatPercent },
    neverLower: { name: words.neverLower },
    adjustsAutomatically: { name: words.adjustsAutomatically },
    nextAdjustmentOn: { name: words.nextAdjustmentOn, as: 'day' },
    notes: { name: words.notes },
    reason: { name: words.reason },
  },
  names: async (context, ids) =>
    (await selectWithAccounts(context, anyOf(serviceContracts.id, ids))).map(({ contract, account }) => [
      contract.id,
      `${contract.number} · ${account.name}`,
    ]),
};
