import { isNotNull, isNull, type SQL, sql } from 'drizzle-orm';
import { type Context, inBackground, inCustomer } from '../../../platform/server/context.ts';
import { ofCustomer } from '../../../platform/server/database/conditions.ts';
import { takeTurn } from '../../../platform/server/database/take-turn.ts';
import { enqueue, type Job } from '../../../platform/server/jobs/job.ts';
import { dayOf, formatDay } from '../../../rules/calendar.ts';
import { holdersOf } from '../../access/server/index.ts';
import { notify } from '../../notifications/server/index.ts';
import { documentNotices } from '../locales/server.ts';
import { expiriesPath, ownDocumentPath } from '../paths.ts';
import { documentPermissions } from '../schemas.ts';
import { typeFinder } from './document-types.ts';
import { isDue, warningDay } from './expiry.ts';
import { changeDocuments, idsOf } from './scope.ts';
import { type WorkerDocument, workerDocuments } from './tables.ts';
import { titleInNotice } from './tell-workers.ts';

const unwarned = [isNotNull(workerDocuments.expiresOn), isNull(workerDocuments.expiryWarnedAt)];

async function warnStaff(context: Context, due: readonly WorkerDocument[]): Promise<void> {
  const typeOf = await typeFinder(context);
  const { follow, edit, sensitive } = documentPermissions;
  const trusted = new Set((await holdersOf(context, 'RH', [sensitive])).map(({ personId }) => personId));
  const addressed = (await holdersOf(context, 'RH', [follow, edit])).flatMap(({ personId, companyIds }) => {
    const count = due
      .filter(({ companyId }) => companyIds?.includes(companyId) ?? true)
      .filter(({ typeId }) => trusted.has(personId) || !typeOf(typeId).sensitive).length;
    return count > 0 ? [{ personId, values: { count }, link: expiriesPath('rh') }] : [];
  });
  await notify(context, documentNotices.expiringForStaff, addressed);
}

export async function warnOfExpiries(context: Context): Promise<void> {
  await takeTurn(context, 'document expiry');
  const due = await context.db
    .select()
    .from(workerDocuments)
    .where(ofCustomer(context, workerDocuments, ...unwarned, isDue(context)));
  if (due.length === 0) return;
  await changeDocuments(context, idsOf(due), { expiryWarnedAt: context.now });

  const typeOf = await typeFinder(context);
  const workers = due
    .filter(({ visible }) => visible)
    .map((document) => ({
      personId: document.workerId,
      values: { title: titleInNotice(document, typeOf(document.typeId)), date: formatDay(document.expiresOn ?? '') },
      link: ownDocumentPath(document.id),
    }));
  await notify(context, documentNotices.expiring, workers);
  await warnStaff(context, due);
}

/** Warns of all that is due at a customer, whichever day it was queued for. */
export const expiryJob: Job<{ day: string }> = {
  name: 'worker-documents.warn-of-expiry',
  pausable: true,
  attempts: 12,
  run: (services, { customerId }) => inCustomer(inBackground(services), customerId, warnOfExpiries),
};

/** Queues the job for the morning of each day on which one of these enters its warning period; at once if it has. */
export async function scheduleWarnings(context: Context, which: SQL): Promise<void> {
  const today = dayOf(context.now);
  const rows = await context.db.execute<{ day: string }>(sql`
    select distinct greatest(${warningDay(context)}, ${today}::date)::text as day
      from ${workerDocuments} where ${ofCustomer(context, workerDocuments, ...unwarned, which)}`);
  for (const { day } of rows.rows)
    await enqueue(context, expiryJob, { day }, day === today ? undefined : new Date(`${day}T08:00:00-03:00`));
}
