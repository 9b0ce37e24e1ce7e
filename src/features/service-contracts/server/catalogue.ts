import type { Context } from '../../../platform/server/context.ts';
import { anyOf, byId, ofCustomer } from '../../../platform/server/database/conditions.ts';
import type { Terms } from '../../../rules/billing/terms.ts';
import { modules, plans } from '../../plans/server/tables.ts';
import { refuse } from '../locales/server.ts';

/** A plan that is no longer offered stays open to the customer that has it. */
export async function termsOfPlan(context: Context, planId: string, heldPlanId: string | null): Promise<Terms> {
  const [plan] = await context.db
    .select()
    .from(plans)
    .where(byId(context, plans, planId));
  if (!plan || (!plan.offered && planId !== heldPlanId)) throw refuse('CONTRACT_PLAN_NOT_OFFERED');
  const { name: planName, moduleIds, pricing, customReportPrice } = plan;
  return { planId, planName, moduleIds, pricing, customReportPrice };
}

export async function requireOfferedModules(context: Context, ids: string[], held: string[]): Promise<void> {
  const known = await context.db
    .select({ id: modules.id, offered: modules.offered })
    .from(modules)
    .where(ofCustomer(context, modules, anyOf(modules.id, ids)));
  if (known.filter(({ id, offered }) => offered || held.includes(id)).length < ids.length)
    throw refuse('CONTRACT_MODULE_NOT_OFFERED');
}

export type NameModules = (ids: string[]) => { id: string; name: string }[];

export async function moduleNamer(context: Context): Promise<NameModules> {
  const all = await context.db
    .select({ id: modules.id, name: modules.name })
    .from(modules)
    .where(ofCustomer(context, modules))
    .orderBy(modules.foldedName);
  return (ids) => all.filter(({ id }) => ids.includes(id));
}
