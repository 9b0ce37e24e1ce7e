import { eq, ne, type SQL } from 'drizzle-orm';
import { audit } from '../../../platform/server/audit/audit.ts';
import type { ActorContext, Context } from '../../../platform/server/context.ts';
import { newId } from '../../../platform/server/database/columns.ts';
import { byId, ofCustomer } from '../../../platform/server/database/conditions.ts';
import { mapPage, readPage } from '../../../platform/server/database/page.ts';
import { takeTurn } from '../../../platform/server/database/take-turn.ts';
import { idParams, route } from '../../../platform/server/http/route.ts';
import { found } from '../../../platform/server/refusal.ts';
import type { Page, PageQuery } from '../../../platform/shared/paging.ts';
import { pageOf, pageQuery } from '../../../platform/shared/paging.ts';
import { centavos } from '../../../rules/money.ts';
import { fold } from '../../../rules/names.ts';
import { atAssociation, requireOwnActive } from '../../association/server/index.ts';
import { refuse } from '../locales/server.ts';
import { benefitPermissions } from '../permissions.ts';
import { createdShape, ownServiceShape, type ServiceInput, serviceInput, serviceShape } from '../schemas.ts';
import { waitingOf } from './requests.ts';
import { memberServices } from './tables.ts';

type Service = typeof memberServices.$inferSelect;

export async function findService(association: Context, id: string): Promise<Service> {
  return found(
    (
      await association.db
        .select()
        .from(memberServices)
        .where(byId(association, memberServices, id))
    )[0],
  );
}

/** Creates a service, or replaces the one given. */
export async function saveService(
  context: ActorContext,
  input: ServiceInput,
  knownId?: string,
): Promise<{ id: string }> {
  const { db, customerId } = context;
  await takeTurn(context, 'member-services');
  const before = knownId ? await findService(context, knownId) : undefined;
  const id = before?.id ?? newId();
  const values = { ...input, foldedName: fold(input.name), price: input.price === null ? null : centavos(input.price) };
  const namesake = ofCustomer(
    context,
    memberServices,
    eq(memberServices.foldedName, values.foldedName),
    ne(memberServices.id, id),
  );
  if (await db.$count(memberServices, namesake)) throw refuse('SERVICE_EXISTS');

  if (before)
    await db
      .update(memberServices)
      .set(values)
      .where(byId(context, memberServices, id));
  else await db.insert(memberServices).values({ ...values, customerId, id, createdAt: context.now });
  await audit(context, {
    action: `member-service.${before ? 'edited' : 'created'}`,
    subjectId: id,
    ...(before && { before }),
    after: input,
  });
  return { id };
}

async function pageOfServices(association: Context, query: PageQuery, only?: SQL): Promise<Page<Service>> {
  const page = await readPage(association, query, [[memberServices.foldedName, 'asc']], ({ cursor, after }) =>
    association.db
      .select({ cursor, service: memberServices })
      .from(memberServices)
      .where(ofCustomer(association, memberServices, only, after))
      .$dynamic(),
  );
  return mapPage(page, ({ service }) => service);
}

export const serviceRoutes = [
  route({
    method: 'GET',
    path: '/member-services',
    summary: 'The services that the association offers its members, by name',
    access: benefitPermissions.manage,
    query: pageQuery,
    response: pageOf(serviceShape),
    handle: (context, { query }) => pageOfServices(context, query),
  }),
  route({
    method: 'POST',
    path: '/member-services',
    summary: 'Add a service',
    access: benefitPermissions.manage,
    body: serviceInput,
    response: createdShape,
    status: 201,
    handle: (context, { body }) => saveService(context, body),
  }),
  route({
    method: 'PUT',
    path: '/member-services/:id',
    summary: 'Change or withdraw a service. Requests already made keep their price',
    access: benefitPermissions.manage,
    params: idParams,
    body: serviceInput,
    handle: (context, { params, body }) => saveService(context, body, params.id),
  }),
  route({
    method: 'GET',
    path: '/me/member-services',
    summary: 'For a member: the services on offer',
    access: benefitPermissions.use,
    query: pageQuery,
    response: pageOf(ownServiceShape),
    async handle(context, { query }) {
      const member = await requireOwnActive(context);
      return atAssociation(context, async (association) => {
        const asked = new Set((await waitingOf(association, member.id)).map(({ serviceId }) => serviceId));
        const page = await pageOfServices(association, query, eq(memberServices.active, true));
        return mapPage(page, (service) => ({ ...service, can: { request: !asked.has(service.id) } }));
      });
    },
  }),
];
