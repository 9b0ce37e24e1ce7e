import { eq, ne } from 'drizzle-orm';
import { audit } from '../../../platform/server/audit/audit.ts';
import type { Context } from '../../../platform/server/context.ts';
import { newId } from '../../../platform/server/database/columns.ts';
import { anyOf, byId, ofCustomer } from '../../../platform/server/database/conditions.ts';
import { takeTurn } from '../../../platform/server/database/take-turn.ts';
import { idParams, route } from '../../../platform/server/http/route.ts';
import { fold } from '../../../rules/names.ts';
import { holdsRole } from '../../access/server/index.ts';
import { people } from '../../identity/server/tables.ts';
import { planNames, requireModules } from '../../plans/server/index.ts';
import { refuse } from '../locales/server.ts';
import { type ResellerInput, resellerInput, resellerPermissions, resellerShape } from '../schemas.ts';
import { findReseller, peopleOfReseller } from './own-reseller.ts';
import { resellerPeople, resellers } from './tables.ts';
import { showReseller } from './view-resellers.ts';

async function check(context: Context, id: string, input: ResellerInput): Promise<void> {
  const { db } = context;
  await takeTurn(context, 'resellers');
  const namesake = ofCustomer(context, resellers, eq(resellers.taxId, input.taxId), ne(resellers.id, id));
  if ((await db.$count(resellers, namesake)) > 0) throw refuse('RESELLER_EXISTS');
  await requireModules(context, input.moduleIds, input.moduleIds);
  if ((await planNames(context, input.planIds)).length < input.planIds.length) throw refuse('UNKNOWN_PLANS');

  const chosen = await db
    .select({ name: people.name, resellerId: resellerPeople.resellerId })
    .from(people)
    .leftJoin(resellerPeople, ofCustomer(context, resellerPeople, eq(resellerPeople.id, people.id)))
    .where(ofCustomer(context, people, anyOf(people.id, input.personIds), holdsRole(context, 'REVENDEDOR')));
  if (chosen.length < input.personIds.length) throw refuse('NOT_A_RESELLER');
  const taken = chosen.find(({ resellerId }) => resellerId && resellerId !== id);
  if (taken) throw refuse('WORKS_FOR_ANOTHER_RESELLER', { name: taken.name });
}

async function replacePeople(context: Context, resellerId: string, personIds: readonly string[]): Promise<void> {
  const { db, customerId } = context;
  await db.delete(resellerPeople).where(ofCustomer(context, resellerPeople, eq(resellerPeople.resellerId, resellerId)));
  if (personIds.length > 0)
    await db.insert(resellerPeople).values(personIds.map((id) => ({ customerId, id, resellerId })));
}

export async function createReseller(context: Context, input: ResellerInput): Promise<string> {
  const { personIds, ...details } = input;
  const id = newId();
  await check(context, id, input);
  await context.db
    .insert(resellers)
    .values({ ...details, customerId: context.customerId, id, foldedName: fold(input.name), createdAt: context.now });
  await replacePeople(context, id, personIds);
  await audit(context, { action: 'reseller.created', subjectId: id, after: input });
  return id;
}

async function editReseller(context: Context, id: string, input: ResellerInput): Promise<void> {
  const { personIds, ...details } = input;
  const before = { ...(await findReseller(context, id)), personIds: await peopleOfReseller(context, id) };
  await check(context, id, input);
  await context.db
    .update(resellers)
    .set({ ...details, foldedName: fold(input.name) })
    .where(byId(context, resellers, id));
  await replacePeople(context, id, personIds);
  await audit(context, { action: 'reseller.edited', subjectId: id, before, after: input });
}

export const createResellerRoute = route({
  method: 'POST',
  path: '/resellers',
  summary: 'Add a reseller',
  access: resellerPermissions.manage,
  body: resellerInput,
  response: resellerShape,
  status: 201,
  handle: async (context, { body }) => showReseller(context, await createReseller(context, body)),
});

export const editResellerRoute = route({
  method: 'PUT',
  path: '/resellers/:id',
  summary: 'Edit a reseller. Its customers keep the modules that they have',
  access: resellerPermissions.manage,
  params: idParams,
  body: resellerInput,
  response: resellerShape,
  async handle(context, { params: { id }, body }) {
    await editReseller(context, id, body);
    return showReseller(context, id);
  },
});
