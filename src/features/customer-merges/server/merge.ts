import { eq } from 'drizzle-orm';
import { audit } from '../../../platform/server/audit/audit.ts';
import type { ActorContext, Context } from '../../../platform/server/context.ts';
import { ofCustomer } from '../../../platform/server/database/conditions.ts';
import { idParams, route } from '../../../platform/server/http/route.ts';
import { defaultLanguage, say } from '../../../rules/language.ts';
import { fold } from '../../../rules/names.ts';
import { closeAccount, tellMainAdministrators } from '../../customer-accounts/server/index.ts';
import { atCustomer, atOperatorIfAny } from '../../customers/server/index.ts';
import { requireRecentPassword } from '../../identity/server/index.ts';
import { holdReasons } from '../../time-adjustments/server/index.ts';
import { absorbedNotice, mergedNotice, refuse, words } from '../locales/server.ts';
import {
  type MergeInput,
  type MergePreview,
  mergeInput,
  mergePermission,
  mergePreviewShape,
  mergeQuery,
} from '../schemas.ts';
import { readCatalogue } from './catalogue.ts';
import { lockEverything } from './exclusively.ts';
import { makePlan, presentPlan } from './make-plan.ts';
import { move } from './move.ts';
import type { Plan } from './plan.ts';
import { customerMerges } from './tables.ts';

async function record({ context, source, target }: Plan, reason: string, records: number): Promise<void> {
  const { db, customerId, now } = context;
  const after = { source: source.name, target: target.name, reason, records };
  await db
    .insert(customerMerges)
    .values({ customerId, formerId: source.id, formerName: source.name, heirCustomerId: target.id, mergedAt: now });
  await closeAccount(context, source.account, say(words.mergedInto, defaultLanguage, { target: target.name }));
  await audit(
    context,
    { action: 'customer-merge.left', subjectId: source.account.id, after },
    { action: 'customer-merge.received', subjectId: target.account.id, after },
  );
  await atCustomer(context, target.id, async (there) => {
    await audit(there, { action: 'merger.completed', after });
    await tellMainAdministrators(there, mergedNotice, { source: source.name });
  });
}

async function merge(context: ActorContext, sourceId: string, input: MergeInput): Promise<MergePreview> {
  const catalogue = await readCatalogue(context.db);
  async function planOrRefuse(): Promise<Plan> {
    const plan = await makePlan(context, catalogue, { sourceId, targetId: input.targetAccountId });
    const { source, target, stops } = plan;
    if (fold(input.confirmation) !== fold(source.name)) throw refuse('MERGE_NOT_CONFIRMED', { name: source.name });
    const [first] = stops;
    if (!first) return plan;
    const conflict = say(first.message, context.language, {
      source: source.name,
      target: target.name,
      ...first.values,
    });
    throw refuse('MERGE_STOPPED', { conflict });
  }

  // Once before the lock, so that a merge that will be refused holds nobody up.
  const { target } = await planOrRefuse();
  await requireRecentPassword(context);
  await lockEverything(context.db, catalogue);
  // Its starting set exists only while it has no rows, so the source's would take its place.
  await atCustomer(context, target.id, holdReasons);
  const plan = await planOrRefuse();
  const preview = await presentPlan(plan);
  // While they still are its main administrators. The notice moves with the rest.
  await atCustomer(context, plan.source.id, (there) =>
    tellMainAdministrators(there, absorbedNotice, { source: plan.source.name, target: target.name }),
  );
  await move(plan);
  await record(plan, input.reason, preview.moves.records);
  return { ...preview, can: { merge: false } };
}

export function findHeir(context: Context, formerId: string): Promise<string | undefined> {
  return atOperatorIfAny(context, async (operator) => {
    const itsMerge = ofCustomer(operator, customerMerges, eq(customerMerges.formerId, formerId));
    return (await operator.db.select().from(customerMerges).where(itsMerge))[0]?.heirCustomerId;
  });
}

export const previewRoute = route({
  method: 'GET',
  path: '/customer-accounts/:id/merger-preview',
  summary: 'What merging this customer into another would move, settle and be stopped by',
  access: mergePermission,
  params: idParams,
  query: mergeQuery,
  response: mergePreviewShape,
  async handle(context, { params, query }) {
    const accounts = { sourceId: params.id, targetId: query.targetAccountId };
    const plan = await makePlan(context, await readCatalogue(context.db), accounts);
    const after = { source: plan.source.name, target: plan.target.name };
    await audit(context, { action: 'customer-merge.previewed', subjectId: params.id, after });
    return presentPlan(plan);
  },
});

export const mergeRoute = route({
  method: 'POST',
  path: '/customer-accounts/:id/merger',
  summary: 'Merge this customer into another, wholly or not at all. It cannot be undone',
  access: mergePermission,
  params: idParams,
  body: mergeInput,
  response: mergePreviewShape,
  handle: (context, { params, body }) => merge(context, params.id, body),
});
