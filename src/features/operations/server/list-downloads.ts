import { and, count, countDistinct, eq, gte, inArray, type SQL, sql } from 'drizzle-orm';
import type { Context } from '../../../platform/server/context.ts';
import { anyOf, equalsIfGiven, hasWords, ofCustomer } from '../../../platform/server/database/conditions.ts';
import { mapPage, readPage } from '../../../platform/server/database/page.ts';
import { route } from '../../../platform/server/http/route.ts';
import { found } from '../../../platform/server/refusal.ts';
import { pageOf } from '../../../platform/shared/paging.ts';
import { inDirectory, namesOfCustomers, readAtCustomers } from '../../customers/server/index.ts';
import { customers } from '../../customers/server/tables.ts';
import { downloads } from '../../deliveries/server/index.ts';
import { people } from '../../identity/server/tables.ts';
import {
  customerDownloadsQuery,
  customerDownloadsShape,
  operationPermissions,
  userDownloadsQuery,
  userDownloadsShape,
} from '../schemas.ts';
import { inLast, kept } from './log-download.ts';
import { downloadLog } from './tables.ts';

const { sourceCustomerId, downloaderId, inHour } = downloadLog;
const atLimit = gte(inHour, downloads.times);

interface Tally {
  lastHour: SQL<number>;
  lastDay: SQL<number>;
  total: SQL<number>;
  lastAt: SQL<Date>;
}

const tally = (context: Context): Tally => ({
  lastHour: sql`count(*) filter (where ${inLast(context, downloads.minutes)})`.mapWith(Number),
  lastDay: sql`count(*) filter (where ${inLast(context, 24 * 60)})`.mapWith(Number),
  total: count(),
  lastAt: sql`max(${downloadLog.at})`.mapWith(downloadLog.at),
});

export const customerDownloadsRoute = route({
  method: 'GET',
  path: '/download-log/customers',
  summary: 'The downloads of the last 30 days, for each customer that made any',
  access: operationPermissions.viewDownloads,
  query: customerDownloadsQuery,
  response: pageOf(customerDownloadsShape),
  async handle(context, { query }) {
    const { db } = context;
    const order = [
      [customers.foldedName, 'asc'],
      [customers.id, 'asc'],
    ] as const;
    const searched = query.search ? hasWords(customers.foldedName, query.search) : undefined;
    const page = await inDirectory(db, () =>
      readPage(context, query, order, ({ cursor, after }) =>
        db
          .select({
            cursor,
            id: customers.id,
            name: customers.name,
            users: countDistinct(downloaderId).as('users'),
            usersWhoReachedLimit: sql`count(distinct ${downloaderId}) filter (where ${atLimit})`.mapWith(Number),
            ...tally(context),
          })
          .from(customers)
          .innerJoin(downloadLog, kept(context, eq(sourceCustomerId, customers.id)))
          .where(and(searched, after))
          .groupBy(customers.id)
          .$dynamic(),
      ),
    );
    return mapPage(page, (row) => ({ ...row, lastAt: row.lastAt.toISOString() }));
  },
});

type Entry = typeof downloadLog.$inferSelect;

/** A visitor is one of the operator's own people. */
function namesOf(context: Context, entries: Entry[]): Promise<Map<string, string>> {
  const wanted = entries
    .filter(({ downloader }) => downloader !== 'link')
    .map((entry) => ({
      customerId: entry.downloader === 'visitor' ? context.customerId : entry.sourceCustomerId,
      id: entry.downloaderId,
    }));
  return readAtCustomers(context, wanted, async (there, ids) => {
    const rows = await there.db
      .select({ id: people.id, name: people.name })
      .from(people)
      .where(ofCustomer(there, people, anyOf(people.id, ids)));
    return rows.map(({ id, name }) => [id, name]);
  });
}

export const userDownloadsRoute = route({
  method: 'GET',
  path: '/download-log/users',
  summary: 'The downloads of the last 30 days for each user, against the hourly limit; the latest to download first',
  access: operationPermissions.viewDownloads,
  query: userDownloadsQuery,
  response: pageOf(userDownloadsShape),
  async handle(context, { query }) {
    const { db } = context;
    const ofSource = equalsIfGiven(sourceCustomerId, query.customerId);
    const latest = db
      .select({ id: sql`max(${downloadLog.id}::text)::uuid` })
      .from(downloadLog)
      .where(kept(context, ofSource))
      .groupBy(sourceCustomerId, downloaderId)
      .having(query.reachedLimit === undefined ? undefined : sql`bool_or(${atLimit}) = ${query.reachedLimit}`);
    const page = await readPage(context, query, [[downloadLog.id, 'desc']], ({ cursor, after }) =>
      db
        .select({ cursor, entry: downloadLog })
        .from(downloadLog)
        .where(ofCustomer(context, downloadLog, inArray(downloadLog.id, latest), after))
        .$dynamic(),
    );

    const entries = page.items.map(({ entry }) => entry);
    const onPage = anyOf(
      downloaderId,
      entries.map((entry) => entry.downloaderId),
    );
    const tallies = await db
      .select({ sourceCustomerId, downloaderId, busiestHour: sql`max(${inHour})`.mapWith(Number), ...tally(context) })
      .from(downloadLog)
      .where(kept(context, onPage))
      .groupBy(sourceCustomerId, downloaderId);
    const names = await namesOf(context, entries);
    const customerNames = await namesOfCustomers(
      context,
      entries.map((entry) => entry.sourceCustomerId),
    );
    return mapPage(page, ({ entry }) => {
      const own = tallies.find(
        (one) => one.downloaderId === entry.downloaderId && one.sourceCustomerId === entry.sourceCustomerId,
      );
      return {
        ...entry,
        ...found(own),
        lastAt: entry.at.toISOString(),
        customerId: entry.sourceCustomerId,
        customerName: customerNames.get(entry.sourceCustomerId) ?? '',
        name: names.get(entry.downloaderId) ?? null,
        hourlyLimit: downloads.times,
      };
    });
  },
});
