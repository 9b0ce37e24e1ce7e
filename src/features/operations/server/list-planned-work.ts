import type { z } from 'zod';
import type { Context } from '../../../platform/server/context.ts';
import { slowRoute } from '../../../platform/server/http/route.ts';
import { plannedWork } from '../../../platform/server/jobs/planned-work.ts';
import { pageOf } from '../../../platform/shared/paging.ts';
import { dayOf } from '../../../rules/calendar.ts';
import { namesOfCustomers } from '../../customers/server/index.ts';
import { operationPermissions, plannedWorkQuery, plannedWorkShape } from '../schemas.ts';
import { type Publication, timedPublications } from './timed-publications.ts';

type Entry = Omit<z.input<typeof plannedWorkShape>, 'customerName' | 'overdue'>;

/** Its place in the list, and so the cursor. */
const placeOf = ({ day, at, id }: Entry): string => `${day}_${at ?? '0'}_${id}`;

async function gather(context: Context, publications: Publication[]): Promise<Entry[]> {
  const { language } = context;
  const entries = publications.map(
    ({ id, customerId, at, detail }): Entry => ({
      id: `publication:${id}`,
      kind: 'publication',
      day: dayOf(at),
      at: at.toISOString(),
      customerId,
      detail: detail[language],
      link: null,
    }),
  );
  for (const list of plannedWork.in(context.services))
    for (const { id, detail, link = null, ...plan } of await list(context))
      entries.push({ ...plan, id: `${plan.kind}:${id}`, at: null, detail: detail?.[language] ?? null, link });
  return entries.sort((one, other) => (placeOf(one) < placeOf(other) ? -1 : 1));
}

export const listPlannedWorkRoute = slowRoute({
  method: 'GET',
  path: '/planned-work',
  summary:
    "What the portal will do by itself, soonest first: trials' ends, addenda, adjustments, invoicing, publications",
  access: operationPermissions.viewSchedule,
  query: plannedWorkQuery,
  response: pageOf(plannedWorkShape),
  async handle(call, { query: { kind, customerId, cursor, limit } }) {
    const publications = !kind || kind === 'publication' ? await timedPublications(call, customerId) : [];
    return call.transaction(async (context) => {
      const entries = (await gather(context, publications)).filter(
        (entry) =>
          (!kind || entry.kind === kind) &&
          (!customerId || (entry.customerId ?? customerId) === customerId) &&
          (!cursor || placeOf(entry) > cursor),
      );
      const shown = entries.slice(0, limit);
      const names = await namesOfCustomers(
        context,
        shown.flatMap((entry) => entry.customerId ?? []),
      );
      const [today, last] = [dayOf(context.now), shown.at(-1)];
      return {
        items: shown.map((entry) => ({
          ...entry,
          overdue: entry.day < today,
          customerName: names.get(entry.customerId ?? '') ?? null,
        })),
        next: last && entries.length > limit ? placeOf(last) : null,
        total: cursor ? undefined : entries.length,
      };
    });
  },
});
