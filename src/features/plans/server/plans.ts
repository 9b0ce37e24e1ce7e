import { and } from 'drizzle-orm';
import type { z } from 'zod';
import { may } from '../../../platform/server/actor.ts';
import { audit } from '../../../platform/server/audit/audit.ts';
import type { ActorContext, Context } from '../../../platform/server/context.ts';
import { newId } from '../../../platform/server/database/columns.ts';
import { byId } from '../../../platform/server/database/conditions.ts';
import { mapPage, readPage } from '../../../platform/server/database/page.ts';
import { idParams, route } from '../../../platform/server/http/route.ts';
import { pageOf } from '../../../platform/shared/paging.ts';
import { centavos } from '../../../rules/money.ts';
import { fold } from '../../../rules/names.ts';
import { catalogueQuery, type PlanInput, planInput, planPermissions, planShape } from '../schemas.ts';
import { findPlan, listedFor, moduleNames, type Plan, requireFreeName, requireModules } from './catalogue.ts';
import { plans } from './tables.ts';

type Shown = z.input<typeof planShape>;

async function presenter(context: ActorContext, rows: readonly Plan[]): Promise<(plan: Plan) => Shown> {
  const named = await moduleNames(
    context,
    rows.flatMap(({ moduleIds }) => moduleIds),
  );
  const can = { edit: may(context.actor, planPermissions.managePlans) };
  return (plan) => ({ ...plan, modules: named.filter(({ id }) => plan.moduleIds.includes(id)), can });
}

const present = async (context: ActorContext, plan: Plan): Promise<Shown> => (await presenter(context, [plan]))(plan);

const stored = (input: PlanInput): Omit<Plan, 'customerId' | 'id' | 'createdAt'> => ({
  ...input,
  foldedName: fold(input.name),
  customReportPrice: centavos(input.customReportPrice),
});

export async function createPlan(context: Context, input: PlanInput): Promise<Plan> {
  const plan = { ...stored(input), customerId: context.customerId, id: newId(), createdAt: context.now };
  await requireFreeName(context, plans, plan.id, input.name);
  await requireModules(context, input.moduleIds, []);
  await context.db.insert(plans).values(plan);
  await audit(context, { action: 'plan.created', subjectId: plan.id, after: input });
  return plan;
}

async function editPlan(context: Context, id: string, input: PlanInput): Promise<Plan> {
  const before = await findPlan(context, id);
  await requireFreeName(context, plans, id, input.name);
  await requireModules(context, input.moduleIds, before.moduleIds);
  await context.db
    .update(plans)
    .set(stored(input))
    .where(byId(context, plans, id));
  await audit(context, { action: 'plan.edited', subjectId: id, before, after: input });
  return { ...before, ...stored(input) };
}

export const planRoutes = [
  route({
    method: 'GET',
    path: '/plans',
    summary: 'Plans with their prices, by name. A reseller gets those that it may sell',
    access: planPermissions.viewPlans,
    query: catalogueQuery,
    response: pageOf(planShape),
    async handle(context, { query }) {
      const listed = await listedFor(context, plans, query);
      const page = await readPage(context, query, [[plans.foldedName, 'asc']], ({ cursor, after }) =>
        context.db.select({ cursor, plan: plans }).from(plans).where(and(listed, after)).$dynamic(),
      );
      const rows = mapPage(page, ({ plan }) => plan);
      return mapPage(rows, await presenter(context, rows.items));
    },
  }),
  route({
    method: 'POST',
    path: '/plans',
    summary: 'Create a plan: modules at a fixed price, at a price for each active worker, or in tiers',
    access: planPermissions.managePlans,
    body: planInput,
    response: planShape,
    status: 201,
    handle: async (context, { body }) => present(context, await createPlan(context, body)),
  }),
  route({
    method: 'PUT',
    path: '/plans/:id',
    summary: 'Edit a plan. Contracts keep the prices and modules that they were made with',
    access: planPermissions.managePlans,
    params: idParams,
    body: planInput,
    response: planShape,
    handle: async (context, { params, body }) => present(context, await editPlan(context, params.id, body)),
  }),
];
