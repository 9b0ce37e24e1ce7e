import { eq } from 'drizzle-orm';
import type { z } from 'zod';
import { may } from '../../../platform/server/actor.ts';
import type { ActorContext } from '../../../platform/server/context.ts';
import { anyOf, equalsIfGiven, hasWords, ofCustomer } from '../../../platform/server/database/conditions.ts';
import { readPage } from '../../../platform/server/database/page.ts';
import { idParams, route } from '../../../platform/server/http/route.ts';
import { found } from '../../../platform/server/refusal.ts';
import { pageOf, wholePage } from '../../../platform/shared/paging.ts';
import { holdsRole } from '../../access/server/index.ts';
import { people } from '../../identity/server/tables.ts';
import { moduleNames, planNames } from '../../plans/server/index.ts';
import { resellerPermissions, resellerPersonShape, resellerShape, resellersQuery } from '../schemas.ts';
import { findReseller, type Reseller } from './own-reseller.ts';
import { resellerPeople, resellers } from './tables.ts';

type Shown = z.input<typeof resellerShape>;

async function present(context: ActorContext, rows: readonly Reseller[]): Promise<Shown[]> {
  const modules = await moduleNames(
    context,
    rows.flatMap(({ moduleIds }) => moduleIds),
  );
  const plans = await planNames(
    context,
    rows.flatMap(({ planIds }) => planIds),
  );
  const members = await context.db
    .select({ id: people.id, name: people.name, resellerId: resellerPeople.resellerId })
    .from(resellerPeople)
    .innerJoin(people, ofCustomer(context, people, eq(people.id, resellerPeople.id)))
    .where(
      ofCustomer(
        context,
        resellerPeople,
        anyOf(
          resellerPeople.resellerId,
          rows.map(({ id }) => id),
        ),
        holdsRole(context, 'REVENDEDOR'),
      ),
    )
    .orderBy(people.foldedName);
  return rows.map((reseller) => ({
    ...reseller,
    modules: modules.filter(({ id }) => reseller.moduleIds.includes(id)),
    plans: plans.filter(({ id }) => reseller.planIds.includes(id)),
    people: members.filter(({ resellerId }) => resellerId === reseller.id),
    can: { edit: may(context.actor, resellerPermissions.manage) },
  }));
}

export async function showReseller(context: ActorContext, id: string): Promise<Shown> {
  return found((await present(context, [await findReseller(context, id)]))[0]);
}

export const listResellersRoute = route({
  method: 'GET',
  path: '/resellers',
  summary: 'Resellers, by name',
  access: resellerPermissions.view,
  query: resellersQuery,
  response: pageOf(resellerShape),
  async handle(context, { query }) {
    const wanted = [
      equalsIfGiven(resellers.active, query.active),
      query.search ? hasWords(resellers.foldedName, query.search) : undefined,
    ];
    const page = await readPage(
      context,
      query,
      [
        [resellers.foldedName, 'asc'],
        [resellers.id, 'asc'],
      ],
      ({ cursor, after }) =>
        context.db
          .select({ cursor, reseller: resellers })
          .from(resellers)
          .where(ofCustomer(context, resellers, after, ...wanted))
          .$dynamic(),
    );
    return {
      ...page,
      items: await present(
        context,
        page.items.map(({ reseller }) => reseller),
      ),
    };
  },
});

export const showResellerRoute = route({
  method: 'GET',
  path: '/resellers/:id',
  summary: 'A reseller, with its people and what it may sell',
  access: resellerPermissions.view,
  params: idParams,
  response: resellerShape,
  handle: (context, { params }) => showReseller(context, params.id),
});

export const listResellerPeopleRoute = route({
  method: 'GET',
  path: '/reseller-people',
  summary: "Everyone who holds the reseller's role, and whom they work for",
  access: resellerPermissions.manage,
  response: pageOf(resellerPersonShape),
  handle: async (context) =>
    wholePage(
      await context.db
        .select({ id: people.id, name: people.name, resellerId: resellerPeople.resellerId })
        .from(people)
        .leftJoin(resellerPeople, ofCustomer(context, resellerPeople, eq(resellerPeople.id, people.id)))
        .where(ofCustomer(context, people, holdsRole(context, 'REVENDEDOR')))
        .orderBy(people.foldedName),
    ),
});
