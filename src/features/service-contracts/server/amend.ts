import { isDeepStrictEqual } from 'node:util';
import { audit } from '../../../platform/server/audit/audit.ts';
import type { ActorContext, Context } from '../../../platform/server/context.ts';
import { newId } from '../../../platform/server/database/columns.ts';
import { byId } from '../../../platform/server/database/conditions.ts';
import { idParams, route } from '../../../platform/server/http/route.ts';
import { found } from '../../../platform/server/refusal.ts';
import { type Terms, termsOn } from '../../../rules/billing/terms.ts';
import { dayOf, formatDay } from '../../../rules/calendar.ts';
import { centavos } from '../../../rules/money.ts';
import { contractNotices, refuse } from '../locales/server.ts';
import { type AddendumInput, addendumInput, addendumShape, serviceContractPermissions } from '../schemas.ts';
import { requireOfferedModules, termsOfPlan } from './catalogue.ts';
import { catchUp } from './catch-up.ts';
import { lockServiceContract } from './contracts.ts';
import { amendableFrom, stateOfAddendum } from './dates.ts';
import { serviceContractAmended } from './events.ts';
import { firstOpenDay } from './invoiced.ts';
import { showContract } from './present.ts';
import { contractAddenda } from './tables.ts';
import { tellCustomer } from './tell.ts';
import { forTrail } from './trail.ts';

const access = serviceContractPermissions.amend;

/** Only what differs is kept, so that an addendum about modules never undoes an adjustment that comes before it. */
async function changesOf(context: Context, before: Terms, input: AddendumInput): Promise<Partial<Terms>> {
  const base = input.planId ? await termsOfPlan(context, input.planId, before.planId) : before;
  const { moduleIds = base.moduleIds, pricing = base.pricing, customReportPrice = base.customReportPrice } = input;
  await requireOfferedModules(context, moduleIds, [...before.moduleIds, ...base.moduleIds]);

  const changes = {
    ...(!isDeepStrictEqual(moduleIds.toSorted(), before.moduleIds.toSorted()) && { moduleIds }),
    ...(!isDeepStrictEqual(pricing, before.pricing) && { pricing }),
    ...(customReportPrice !== before.customReportPrice && { customReportPrice }),
  };
  if (base.planId !== before.planId) return { ...base, moduleIds, pricing, customReportPrice };
  if (Object.keys(changes).length === 0) throw refuse('ADDENDUM_CHANGES_NOTHING');
  return changes;
}

export async function addAddendum(context: ActorContext, contractId: string, input: AddendumInput): Promise<string> {
  const { effectiveOn, description } = input;
  const contract = await lockServiceContract(context, contractId);
  const from = amendableFrom(contract, await firstOpenDay(context, contractId));
  if (effectiveOn < from) throw refuse('ADDENDUM_TOO_EARLY', { day: formatDay(from) });
  if (contract.endsOn !== null && effectiveOn > contract.endsOn)
    throw refuse('ADDENDUM_AFTER_END', { day: formatDay(contract.endsOn) });
  const before = termsOn(contract.timeline, effectiveOn);
  const changes = await changesOf(context, before, input);

  const [id, facts] = [newId(), { number: contract.addenda.length + 1, effectiveOn, description }];
  await context.db.insert(contractAddenda).values({
    customerId: context.customerId,
    id,
    serviceContractId: contractId,
    ...facts,
    ...changes,
    customReportPrice: changes.customReportPrice === undefined ? null : centavos(changes.customReportPrice),
    createdBy: context.actor.name,
    createdAt: context.now,
  });
  await audit(context, {
    action: 'service-contract.amended',
    subjectId: contractId,
    before: await forTrail(context, before),
    after: { ...facts, ...(await forTrail(context, { ...before, ...changes })) },
  });
  await serviceContractAmended.emit(context, {
    contractId,
    accountId: contract.accountId,
    addendumId: id,
    effectiveOn,
  });
  await tellCustomer(context, contract.accountId, contractNotices.amended, effectiveOn);
  await catchUp(context, contractId);
  return id;
}

async function cancelAddendum(context: Context, id: string): Promise<void> {
  const [row] = await context.db
    .select()
    .from(contractAddenda)
    .where(byId(context, contractAddenda, id));
  const contract = await lockServiceContract(context, found(row).serviceContractId);
  const addendum = found(contract.addenda.find((one) => one.id === id));
  const { number, effectiveOn, description } = addendum;
  const from = amendableFrom(contract, await firstOpenDay(context, contract.id));
  if (stateOfAddendum(addendum, dayOf(context.now)) !== 'scheduled' || effectiveOn < from)
    throw refuse('ADDENDUM_NOT_CANCELLABLE');

  await context.db
    .update(contractAddenda)
    .set({ cancelledAt: context.now })
    .where(byId(context, contractAddenda, id));
  const before = { number, effectiveOn, description };
  await audit(context, { action: 'service-contract.addendum-cancelled', subjectId: contract.id, before });
  await tellCustomer(context, contract.accountId, contractNotices.cancelled, effectiveOn);
}

export const addAddendumRoute = route({
  method: 'POST',
  path: '/service-contracts/:id/addenda',
  summary: "Change a contract's plan, modules or prices from a given day",
  access,
  params: idParams,
  body: addendumInput,
  response: addendumShape,
  status: 201,
  async handle(context, { params, body }) {
    const id = await addAddendum(context, params.id, body);
    return found((await showContract(context, params.id)).addenda.find((addendum) => addendum.id === id));
  },
});

export const cancelAddendumRoute = route({
  method: 'POST',
  path: '/service-contract-addenda/:id/cancellation',
  summary: 'Cancel an addendum that has not yet taken effect',
  access,
  params: idParams,
  handle: (context, { params }) => cancelAddendum(context, params.id),
});
