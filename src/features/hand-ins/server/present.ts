import { may } from '../../../platform/server/actor.ts';
import type { ActorContext, Context } from '../../../platform/server/context.ts';
import { anyOf, ofCustomer } from '../../../platform/server/database/conditions.ts';
import { dayOf } from '../../../rules/calendar.ts';
import { describeAttachments } from '../../attachments/server/index.ts';
import { typeName } from '../../documents/server/index.ts';
import { type HandInDetail, type HandInView, handInPermissions, owedStates } from '../schemas.ts';
import { attachmentIdsOf } from './files.ts';
import { allows } from './moves.ts';
import { findHandIn, type Listed } from './select-hand-ins.ts';
import { type HandIn, handInEvents } from './tables.ts';

const owes = ({ state }: HandIn): boolean => owedStates.some((owed) => owed === state);

export const isRemindable = (row: HandIn, now: Date): boolean =>
  owes(row) && !(row.remindedAt && dayOf(row.remindedAt) === dayOf(now));

export function presentHandIn({ actor, now, language }: ActorContext, { row, type, ...names }: Listed): HandInView {
  const isOwn = row.workerId === actor.personId;
  const sends = isOwn && may(actor, handInPermissions.send);
  const asks = !isOwn && may(actor, handInPermissions.ask);
  return {
    ...row,
    ...names,
    type: { ...type, name: typeName(type, language) },
    askedBy: row.askedByName,
    overdue: owes(row) && row.dueOn !== null && row.dueOn < dayOf(now),
    createdAt: row.createdAt.toISOString(),
    changedAt: row.changedAt.toISOString(),
    can: {
      answer: sends && allows(row.state, 'answered'),
      withdraw: sends && row.askedByName === null && allows(row.state, 'cancelled'),
      decide: !isOwn && may(actor, handInPermissions.review) && allows(row.state, 'approved'),
      remind: asks && isRemindable(row, now),
      cancel: asks && allows(row.state, 'cancelled'),
    },
  };
}

export async function historyOf(
  context: Context,
  ids: readonly string[],
): Promise<(HandInDetail['history'][number] & { handInId: string })[]> {
  const { id, handInId, kind, actorName, note, at } = handInEvents;
  const events = await context.db
    .select({ id, handInId, kind, by: actorName, note, at })
    .from(handInEvents)
    .where(ofCustomer(context, handInEvents, anyOf(handInId, ids)))
    .orderBy(id);
  return events.map((event) => ({ ...event, at: event.at.toISOString() }));
}

export async function showHandIn(context: ActorContext, id: string): Promise<HandInDetail> {
  return {
    ...presentHandIn(context, await findHandIn(context, id)),
    attachments: await describeAttachments(context, await attachmentIdsOf(context, id)),
    history: await historyOf(context, [id]),
  };
}
