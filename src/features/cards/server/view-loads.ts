import { and, eq, getTableColumns, type SQL, sql } from 'drizzle-orm';
import type { z } from 'zod';
import { type Actor, inScope } from '../../../platform/server/actor.ts';
import { audit } from '../../../platform/server/audit/audit.ts';
import type { ActorContext } from '../../../platform/server/context.ts';
import { byId, ofCustomer } from '../../../platform/server/database/conditions.ts';
import { mapPage, readPage } from '../../../platform/server/database/page.ts';
import { contentTypes } from '../../../platform/server/http/content-types.ts';
import { idParams, route } from '../../../platform/server/http/route.ts';
import { found } from '../../../platform/server/refusal.ts';
import { pageOf, pageQuery } from '../../../platform/shared/paging.ts';
import { companies } from '../../companies/server/tables.ts';
import { people } from '../../identity/server/tables.ts';
import { contracts } from '../../workers/server/tables.ts';
import { cardPermissions, loadLineShape, loadShape } from '../schemas.ts';
import { cardLoadLines, cardLoads, cards } from './tables.ts';

const loadsInScope = (actor: Actor): SQL =>
  inScope(actor, { customerId: cardLoads.customerId, companyId: cardLoads.companyId });

function selectLoads(context: ActorContext, where: SQL | undefined, cursor: SQL<string[]> = sql`null`) {
  const { content: _content, ...columns } = getTableColumns(cardLoads);
  return context.db
    .select({ cursor, ...columns, companyName: companies.name })
    .from(cardLoads)
    .innerJoin(companies, ofCustomer(context, companies, eq(companies.id, cardLoads.companyId)))
    .where(and(loadsInScope(context.actor), where))
    .$dynamic();
}

type Load = Awaited<ReturnType<typeof selectLoads>>[number];

const findLoad = async (context: ActorContext, id: string): Promise<Load> =>
  found((await selectLoads(context, eq(cardLoads.id, id)))[0]);

const present = (load: Load): z.output<typeof loadShape> => ({ ...load, createdAt: load.createdAt.toISOString() });

export const loadViewRoutes = [
  route({
    method: 'GET',
    path: '/card-loads',
    summary: "The companies' loads, newest first",
    access: cardPermissions.view,
    query: pageQuery,
    response: pageOf(loadShape),
    async handle(context, { query }) {
      const page = await readPage(context, query, [[cardLoads.id, 'desc']], ({ cursor, after }) =>
        selectLoads(context, after, cursor),
      );
      return mapPage(page, present);
    },
  }),
  route({
    method: 'GET',
    path: '/card-loads/:id',
    summary: 'One load',
    access: cardPermissions.view,
    params: idParams,
    response: loadShape,
    handle: async (context, { params }) => present(await findLoad(context, params.id)),
  }),
  route({
    method: 'GET',
    path: '/card-loads/:id/lines',
    summary: 'What a load put on each card, by serial',
    access: cardPermissions.view,
    params: idParams,
    query: pageQuery,
    response: pageOf(loadLineShape),
    async handle(context, { params, query }) {
      const load = await findLoad(context, params.id);
      const { id, cardId, amount, loadId } = cardLoadLines;
      return readPage(context, query, [[cards.serial, 'asc']], ({ cursor, after }) =>
        context.db
          .select({ cursor, id, cardId, amount, serial: cards.serial, holderName: people.name })
          .from(cardLoadLines)
          .innerJoin(cards, ofCustomer(context, cards, eq(cards.id, cardId)))
          .leftJoin(contracts, ofCustomer(context, contracts, eq(contracts.id, cards.contractId)))
          .leftJoin(people, ofCustomer(context, people, eq(people.id, contracts.workerId)))
          .where(ofCustomer(context, cardLoadLines, eq(loadId, load.id), after))
          .$dynamic(),
      );
    },
  }),
  route({
    method: 'GET',
    path: '/card-loads/:id/file',
    summary: 'The file for the issuer: the same bytes every time',
    access: cardPermissions.load,
    params: idParams,
    response: 'file',
    async handle(context, { params }) {
      const { id, number, companyId } = await findLoad(context, params.id);
      const [kept] = await context.db
        .select({ content: cardLoads.content })
        .from(cardLoads)
        .where(byId(context, cardLoads, id));
      await audit(context, { action: 'card-load.downloaded', subjectId: id, companyId, after: { number } });
      const name = `carga-${String(number).padStart(6, '0')}.txt`;
      return { name, contentType: contentTypes.binary, body: Buffer.from(found(kept).content) };
    },
  }),
];
