import { and, count, eq, isNull, lt, max, or, type SQL, sql } from 'drizzle-orm';
import { z } from 'zod';
import { may } from '../../../platform/server/actor.ts';
import { audit } from '../../../platform/server/audit/audit.ts';
import type { ActorContext } from '../../../platform/server/context.ts';
import { anyOf, hasWords } from '../../../platform/server/database/conditions.ts';
import { readPage } from '../../../platform/server/database/page.ts';
import { idParams, route } from '../../../platform/server/http/route.ts';
import { found } from '../../../platform/server/refusal.ts';
import { pageOf } from '../../../platform/shared/paging.ts';
import { dayOf, defaultTimeZone } from '../../../rules/calendar.ts';
import { documentNotices, refuse } from '../locales/server.ts';
import { documentPermissions, type SendingView, sendingShape, sendingsQuery, visibilityInput } from '../schemas.ts';
import { changedShape, changeVisibility } from './edit-documents.ts';
import { changeDocuments, documentsInScope, idsOf, sendingsInScope, waitsForWorker } from './scope.ts';
import { isHideable, waitsForWorkersSignature } from './signing.ts';
import { type DocumentSending, documentSendings, type WorkerDocument, workerDocuments } from './tables.ts';
import { tellWorkers } from './tell-workers.ts';

const { sendingId, state, visible, remindedAt } = workerDocuments;

const those = (condition: SQL | undefined): SQL<number> => sql`(count(*) filter (where ${condition}))::int`;

/** Each document is reminded of once a day, whoever asks. */
function canBeReminded(context: ActorContext): SQL | undefined {
  const lastDay = sql`(${remindedAt} at time zone ${defaultTimeZone})::date`;
  return and(
    or(waitsForWorker, waitsForWorkersSignature(context)),
    or(isNull(remindedAt), lt(lastDay, dayOf(context.now))),
  );
}

async function presentSendings(context: ActorContext, sendings: DocumentSending[]): Promise<SendingView[]> {
  const { db, actor } = context;
  const tallies = await db
    .select({
      id: sendingId,
      counts: {
        total: count(),
        pending: those(eq(state, 'pending')),
        review: those(eq(state, 'review')),
        answered: those(eq(state, 'answered')),
        approved: those(eq(state, 'approved')),
        refused: those(eq(state, 'refused')),
        cancelled: those(eq(state, 'cancelled')),
        hidden: those(eq(visible, false)),
        hideable: those(and(eq(visible, true), isHideable(context))),
      },
      remindable: those(canBeReminded(context)),
      remindedAt: max(remindedAt),
    })
    .from(workerDocuments)
    .where(and(documentsInScope(context), anyOf(sendingId, idsOf(sendings))))
    .groupBy(sendingId);

  return sendings.map(({ id, title, message, sentAt, senderName }) => {
    const tally = found(tallies.find((one) => one.id === id));
    return {
      ...{ id, title, message, counts: tally.counts },
      sentAt: sentAt.toISOString(),
      sentBy: senderName,
      remindedAt: tally.remindedAt?.toISOString() ?? null,
      can: {
        remind: tally.remindable > 0 && may(actor, documentPermissions.send),
        hide: tally.counts.hideable > 0 && may(actor, documentPermissions.edit),
        show: tally.counts.hidden > 0 && may(actor, documentPermissions.edit),
      },
    };
  });
}

async function findSending(context: ActorContext, id: string): Promise<DocumentSending> {
  const [sending] = await context.db
    .select()
    .from(documentSendings)
    .where(and(sendingsInScope(context), eq(documentSendings.id, id)));
  return found(sending);
}

async function lockItsDocuments(context: ActorContext, id: string, which: SQL | undefined): Promise<WorkerDocument[]> {
  await findSending(context, id);
  return context.db
    .select()
    .from(workerDocuments)
    .where(and(documentsInScope(context), eq(sendingId, id), which))
    .orderBy(workerDocuments.id)
    .for('no key update');
}

export const listSendingsRoute = route({
  method: 'GET',
  path: '/document-sendings',
  summary: 'The sendings of which the caller reaches a document, newest first, with their progress',
  access: documentPermissions.follow,
  query: sendingsQuery,
  response: pageOf(sendingShape),
  async handle(context, { query }) {
    const fits = query.search ? hasWords(documentSendings.foldedTitle, query.search) : undefined;
    const page = await readPage(context, query, [[documentSendings.id, 'desc']], ({ cursor, after }) =>
      context.db
        .select({ sending: documentSendings, cursor })
        .from(documentSendings)
        .where(and(sendingsInScope(context), fits, after))
        .$dynamic(),
    );
    const sendings = page.items.map(({ sending }) => sending);
    return { ...page, items: await presentSendings(context, sendings) };
  },
});

export const showSendingRoute = route({
  method: 'GET',
  path: '/document-sendings/:id',
  summary: "A sending's progress. Its documents are at `/worker-documents?sendingId=`",
  access: documentPermissions.follow,
  params: idParams,
  response: sendingShape,
  handle: async (context, { params }) =>
    found((await presentSendings(context, [await findSending(context, params.id)]))[0]),
});

export const remindRoute = route({
  method: 'POST',
  path: '/document-sendings/:id/reminders',
  summary: 'Remind the workers who have yet to read, acknowledge or sign: once a day for each document',
  access: documentPermissions.send,
  params: idParams,
  response: z.object({ documents: z.int() }),
  async handle(context, { params: { id } }) {
    const late = await lockItsDocuments(context, id, canBeReminded(context));
    if (late.length === 0) throw refuse('DOCUMENT_NOBODY_TO_REMIND');
    await changeDocuments(context, idsOf(late), { remindedAt: context.now });
    await tellWorkers(context, documentNotices.reminder, late);
    const reminded = { documents: late.length };
    await audit(context, { action: 'document-sending.reminded', subjectId: id, after: reminded });
    return reminded;
  },
});

export const sendingVisibilityRoute = route({
  method: 'POST',
  path: '/document-sendings/:id/visibility',
  summary: "Hide or show all of a sending's documents that the caller reaches, but those that cannot be hidden",
  access: documentPermissions.edit,
  params: idParams,
  body: visibilityInput.pick({ visible: true }),
  response: changedShape,
  handle: async (context, { params, body }) =>
    changeVisibility(context, await lockItsDocuments(context, params.id, isHideable(context)), body.visible),
});
