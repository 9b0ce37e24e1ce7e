import { and, eq, ne, sql } from 'drizzle-orm';
import { audit } from '../../../platform/server/audit/audit.ts';
import type { ActorContext, Context } from '../../../platform/server/context.ts';
import { newId } from '../../../platform/server/database/columns.ts';
import { anyOf, byId, hasWords, ofCustomer } from '../../../platform/server/database/conditions.ts';
import { mapPage, readPage } from '../../../platform/server/database/page.ts';
import { takeTurn } from '../../../platform/server/database/take-turn.ts';
import { idParams, route } from '../../../platform/server/http/route.ts';
import { found } from '../../../platform/server/refusal.ts';
import { pageOf } from '../../../platform/shared/paging.ts';
import { fold } from '../../../rules/names.ts';
import { inDirectory } from '../../customers/server/index.ts';
import { customers } from '../../customers/server/tables.ts';
import { refuse } from '../locales/server.ts';
import { type ClubInput, clubInput, clubPermissions, clubShape, createdShape, searchQuery } from '../schemas.ts';
import { clubAudiences, clubConsents, clubOffers, clubs } from './tables.ts';

type Club = typeof clubs.$inferSelect;
type Named = { id: string; name: string };

export async function lockClub(context: Context, id: string): Promise<Club> {
  return found(
    (
      await context.db
        .select()
        .from(clubs)
        .where(byId(context, clubs, id))
        .for('no key update')
    )[0],
  );
}

const customersNamed = ({ db }: Context, ids: string[]): Promise<Named[]> =>
  inDirectory(db, () =>
    db
      .select({ id: customers.id, name: customers.name })
      .from(customers)
      .where(anyOf(customers.id, ids))
      .orderBy(customers.foldedName),
  );

async function audiencesOf(context: Context, clubIds: string[]): Promise<(clubId: string) => Named[]> {
  const rows = await context.db
    .select()
    .from(clubAudiences)
    .where(ofCustomer(context, clubAudiences, anyOf(clubAudiences.clubId, clubIds)));
  const named = await customersNamed(
    context,
    rows.map((row) => row.audienceCustomerId),
  );
  const pairs = new Set(rows.map((row) => `${row.clubId} ${row.audienceCustomerId}`));
  return (clubId) => named.filter(({ id }) => pairs.has(`${clubId} ${id}`));
}

/** Creates a club, or replaces the one given. */
export async function saveClub(context: ActorContext, input: ClubInput, knownId?: string): Promise<{ id: string }> {
  const { customerId, db } = context;
  const { customerIds, ...fields } = input;
  await takeTurn(context, 'clubs');
  const known = knownId ? await lockClub(context, knownId) : undefined;
  const id = known?.id ?? newId();
  const values = { ...fields, foldedName: fold(fields.name) };
  if (await db.$count(clubs, ofCustomer(context, clubs, eq(clubs.foldedName, values.foldedName), ne(clubs.id, id))))
    throw refuse('CLUB_EXISTS');
  const audience = await customersNamed(context, customerIds);
  if (audience.length !== new Set(customerIds).size) throw refuse('CLUB_CUSTOMER_UNKNOWN');

  const namesOf = (list: Named[]): string => list.map(({ name }) => name).join(', ');
  const after = { ...fields, customers: namesOf(audience) };
  if (known) {
    const before = { ...known, customers: namesOf((await audiencesOf(context, [id]))(id)) };
    await db
      .update(clubs)
      .set(values)
      .where(byId(context, clubs, id));
    await db.delete(clubAudiences).where(ofCustomer(context, clubAudiences, eq(clubAudiences.clubId, id)));
    await audit(context, { action: 'club.edited', subjectId: id, before, after });
  } else {
    await db.insert(clubs).values({ ...values, customerId, id, createdAt: context.now });
    await audit(context, { action: 'club.created', subjectId: id, after });
  }
  if (audience.length > 0)
    await db
      .insert(clubAudiences)
      .values(audience.map((one) => ({ customerId, clubId: id, audienceCustomerId: one.id })));
  return { id };
}

// Written out, since Drizzle drops the table's name from the columns of a query on one table.
const isUsed = sql<boolean>`(
  exists (select from ${clubOffers} offer where offer.customer_id = clubs.customer_id and offer.club_id = clubs.id)
  or exists (select from ${clubConsents} consent where consent.customer_id = clubs.customer_id and consent.club_id = clubs.id))`;
const participantCount = sql<number>`(select count(*)::int from ${clubConsents} consent
  where consent.customer_id = clubs.customer_id and consent.club_id = clubs.id and consent.revoked_at is null)`;

async function deleteClub(context: ActorContext, id: string): Promise<void> {
  const { name } = await lockClub(context, id);
  if (await context.db.$count(clubs, and(byId(context, clubs, id), isUsed))) throw refuse('CLUB_IN_USE');
  await context.db.delete(clubs).where(byId(context, clubs, id));
  await audit(context, { action: 'club.deleted', subjectId: id, before: { name } });
}

export const clubRoutes = [
  route({
    method: 'GET',
    path: '/clubs',
    summary: 'The clubs, by name, with the customers that each is offered to',
    access: clubPermissions.manage,
    query: searchQuery,
    response: pageOf(clubShape),
    async handle(context, { query }) {
      const matches = query.search ? hasWords(clubs.foldedName, query.search) : undefined;
      const page = await readPage(context, query, [[clubs.foldedName, 'asc']], ({ cursor, after }) =>
        context.db
          .select({ cursor, club: clubs, isUsed, participantCount })
          .from(clubs)
          .where(ofCustomer(context, clubs, matches, after))
          .$dynamic(),
      );
      const audienceOf = await audiencesOf(
        context,
        page.items.map(({ club }) => club.id),
      );
      return mapPage(page, (row) => ({
        ...row.club,
        customers: audienceOf(row.club.id),
        participantCount: row.participantCount,
        can: { delete: !row.isUsed },
      }));
    },
  }),
  route({
    method: 'POST',
    path: '/clubs',
    summary: 'Create a club, offered to the workers of chosen customers',
    access: clubPermissions.manage,
    body: clubInput,
    response: createdShape,
    status: 201,
    handle: (context, { body }) => saveClub(context, body),
  }),
  route({
    method: 'PUT',
    path: '/clubs/:id',
    summary: 'Change a club. Vouchers already issued stay valid',
    access: clubPermissions.manage,
    params: idParams,
    body: clubInput,
    handle: (context, { params, body }) => saveClub(context, body, params.id),
  }),
  route({
    method: 'DELETE',
    path: '/clubs/:id',
    summary: 'Delete a club that has no offer, and that nobody has joined',
    access: clubPermissions.manage,
    params: idParams,
    handle: (context, { params }) => deleteClub(context, params.id),
  }),
];
