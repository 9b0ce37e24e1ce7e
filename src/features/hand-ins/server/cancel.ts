import { and, eq, ne } from 'drizzle-orm';
import type { ActorContext } from '../../../platform/server/context.ts';
import { idParams, route } from '../../../platform/server/http/route.ts';
import { handInLinks } from '../links.ts';
import { handInNotices, refuse } from '../locales/server.ts';
import { cancellationInput, handInDetailShape, handInPermissions } from '../schemas.ts';
import { setAttachments } from './files.ts';
import { makeMove, requireOthers, tellWorkers } from './moves.ts';
import { showHandIn } from './present.ts';
import { handInsInScope, lockHandIns, lockWhere } from './select-hand-ins.ts';
import { handIns } from './tables.ts';

/** For a higher feature that takes back what it asked for. What the worker has already sent goes on to its review. */
export async function cancelAskedBy(context: ActorContext, sourceId: string, reason: string): Promise<void> {
  const unanswered = and(
    handInsInScope(context),
    ne(handIns.workerId, context.actor.personId),
    eq(handIns.sourceId, sourceId),
    eq(handIns.state, 'pending'),
  );
  await makeMove(context, await lockWhere(context, unanswered), 'cancelled', reason);
}

export const cancelRoute = route({
  method: 'POST',
  path: '/hand-in-cancellations',
  summary: 'Cancel these, with a reason: all of them or none',
  access: handInPermissions.ask,
  body: cancellationInput,
  async handle(context, { body }) {
    const listed = await lockHandIns(context, body.ids);
    requireOthers(context, listed);
    await makeMove(context, listed, 'cancelled', body.reason);
    await tellWorkers(
      context,
      handInNotices.cancelled,
      listed.map(({ row }) => row),
      handInLinks.own,
    );
  },
});

export const withdrawRoute = route({
  method: 'POST',
  path: '/hand-ins/:id/withdrawal',
  summary: 'Take back a document sent unasked and not yet approved. Its files are deleted',
  access: handInPermissions.send,
  params: idParams,
  response: handInDetailShape,
  async handle(context, { params: { id } }) {
    const listed = await lockHandIns(context, [id]);
    if (listed.some(({ row }) => row.askedByName !== null)) throw refuse('HAND_IN_WAS_ASKED_FOR');
    await makeMove(context, listed, 'cancelled', null);
    await setAttachments(context, id, []);
    return showHandIn(context, id);
  },
});
