import { eq, gte, lte, type SQL } from 'drizzle-orm';
import type { z } from 'zod';
import { may } from '../../../platform/server/actor.ts';
import { audit } from '../../../platform/server/audit/audit.ts';
import type { ActorContext, Context } from '../../../platform/server/context.ts';
import { newId } from '../../../platform/server/database/columns.ts';
import { byId, ofCustomer } from '../../../platform/server/database/conditions.ts';
import { readPage } from '../../../platform/server/database/page.ts';
import { takeTurn } from '../../../platform/server/database/take-turn.ts';
import { idParams, route } from '../../../platform/server/http/route.ts';
import { found } from '../../../platform/server/refusal.ts';
import { pageOf, pageQuery, wholePage } from '../../../platform/shared/paging.ts';
import { atOperator } from '../../boletos/server/index.ts';
import { refuse } from '../locales/server.ts';
import { allotmentShape, programmePermissions, type RangeInput, rangeInput, rangeShape } from '../schemas.ts';
import { hasOperator, withCustomerNames } from './customers.ts';
import { cardAllotments, cardOrders, cardRanges } from './tables.ts';

type Range = typeof cardRanges.$inferSelect;

export const stockOf = ({ lastSerial, nextSerial }: Range): number => lastSerial - nextSerial + 1;

export const readRanges = (operator: Context, ...conditions: (SQL | undefined)[]): Promise<Range[]> =>
  operator.db
    .select()
    .from(cardRanges)
    .where(ofCustomer(operator, cardRanges, ...conditions))
    .orderBy(cardRanges.firstSerial);

export const findRange = async (operator: Context, id: string): Promise<Range> =>
  found((await readRanges(operator, eq(cardRanges.id, id)))[0]);

/** Whatever changes the ranges or their stock takes this first. */
export const lockStock = (operator: Context): Promise<void> => takeTurn(operator, 'card-stock');

/** The programme begins with its first range. From any customer. */
export async function hasProgramme(context: Context): Promise<boolean> {
  if (!(await hasOperator(context))) return false;
  return atOperator(
    context,
    async (operator) => (await operator.db.$count(cardRanges, ofCustomer(operator, cardRanges))) > 0,
  );
}

function present({ actor }: ActorContext, range: Range): z.output<typeof rangeShape> {
  const deletable = range.nextSerial === range.firstSerial && may(actor, programmePermissions.configure);
  return {
    ...range,
    size: range.lastSerial - range.firstSerial + 1,
    inStock: stockOf(range),
    can: { delete: deletable },
  };
}

export async function addRange(context: ActorContext, input: RangeInput): Promise<Range> {
  const { firstSerial, lastSerial } = input;
  await lockStock(context);
  const [taken] = await readRanges(
    context,
    lte(cardRanges.firstSerial, lastSerial),
    gte(cardRanges.lastSerial, firstSerial),
  );
  if (taken)
    throw refuse('RANGE_OVERLAPS', {
      name: taken.name,
      first: String(taken.firstSerial),
      last: String(taken.lastSerial),
    });

  const range = {
    ...input,
    customerId: context.customerId,
    id: newId(),
    nextSerial: firstSerial,
    createdAt: context.now,
  };
  await context.db.insert(cardRanges).values(range);
  await audit(context, { action: 'card-range.created', subjectId: range.id, after: input });
  return range;
}

async function deleteRange(context: ActorContext, id: string): Promise<void> {
  await lockStock(context);
  const { name, firstSerial, lastSerial, nextSerial } = await findRange(context, id);
  if (nextSerial !== firstSerial) throw refuse('RANGE_IN_USE');
  await context.db.delete(cardRanges).where(byId(context, cardRanges, id));
  await audit(context, { action: 'card-range.deleted', subjectId: id, before: { name, firstSerial, lastSerial } });
}

export const rangeRoutes = [
  route({
    method: 'GET',
    path: '/card-programme/ranges',
    summary: 'The ranges of serial numbers, with their stock',
    access: programmePermissions.view,
    response: pageOf(rangeShape),
    handle: async (context) => wholePage((await readRanges(context)).map((range) => present(context, range))),
  }),
  route({
    method: 'POST',
    path: '/card-programme/ranges',
    summary: 'Add a range of cards to the stock. It may overlap no other',
    access: programmePermissions.configure,
    body: rangeInput,
    response: rangeShape,
    status: 201,
    handle: async (context, { body }) => present(context, await addRange(context, body)),
  }),
  route({
    method: 'GET',
    path: '/card-programme/ranges/:id',
    summary: 'One range',
    access: programmePermissions.view,
    params: idParams,
    response: rangeShape,
    handle: async (context, { params }) => present(context, await findRange(context, params.id)),
  }),
  route({
    method: 'DELETE',
    path: '/card-programme/ranges/:id',
    summary: 'Delete a range that has served no order',
    access: programmePermissions.configure,
    params: idParams,
    handle: (context, { params }) => deleteRange(context, params.id),
  }),
  route({
    method: 'GET',
    path: '/card-programme/ranges/:id/allotments',
    summary: 'Which customer holds which part of a range',
    access: programmePermissions.view,
    params: idParams,
    query: pageQuery,
    response: pageOf(allotmentShape),
    async handle(context, { params, query }) {
      const range = await findRange(context, params.id);
      const { id, firstSerial, lastSerial, orderId, rangeId } = cardAllotments;
      const { holderId, companyName, state } = cardOrders;
      const page = await readPage(context, query, [[firstSerial, 'asc']], ({ cursor, after }) =>
        context.db
          .select({ cursor, id, firstSerial, lastSerial, orderId, holderId, companyName, state })
          .from(cardAllotments)
          .innerJoin(cardOrders, ofCustomer(context, cardOrders, eq(cardOrders.id, orderId)))
          .where(ofCustomer(context, cardAllotments, eq(rangeId, range.id), after))
          .$dynamic(),
      );
      return { ...page, items: await withCustomerNames(context, page.items) };
    },
  }),
];
