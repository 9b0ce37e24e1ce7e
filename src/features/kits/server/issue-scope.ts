import { and, eq, inArray, ne, type SQL, sql } from 'drizzle-orm';
import { type Actor, inScope } from '../../../platform/server/actor.ts';
import type { ActorContext, Context } from '../../../platform/server/context.ts';
import { ofCustomer } from '../../../platform/server/database/conditions.ts';
import { isOfSeenType, seesPay, seesRecords } from '../../documents/server/index.ts';
import { workerDocuments } from '../../documents/server/tables.ts';
import type { Standing } from '../schemas.ts';
import { kitDocuments } from './tables.ts';

/** The one condition on `kitDocuments`. It hides what `documentsInScope` will hide once they are issued. */
export function kitDocumentsInScope(context: ActorContext): SQL | undefined {
  const { actor } = context;
  const { customerId, companyId, contractId, workerId } = kitDocuments;
  return and(
    inScope(actor, { customerId, companyId, contractId, personId: workerId }),
    isOfSeenType(context, kitDocuments.typeId),
    seesPay(actor) ? undefined : eq(kitDocuments.showsPay, false),
    seesRecords(actor) ? undefined : eq(kitDocuments.showsRecord, false),
  );
}

export const itsDocument = (context: Context): SQL =>
  ofCustomer(context, workerDocuments, eq(workerDocuments.id, kitDocuments.documentId));

/** For a query on `kitDocuments` with a left join to `itsDocument`. */
export const standing = sql<Standing>`(case
  when ${kitDocuments.state} <> 'issued' then ${kitDocuments.state}
  when ${workerDocuments.state} = 'approved' then 'done'
  when ${workerDocuments.supersededById} is not null then 'cancelled'
  when ${workerDocuments.state} in ('refused', 'cancelled') then ${workerDocuments.state}
  else 'waiting' end)`;

/** To retry, give up or cancel: a manager only what they issued, as with any document or signature. */
export const theirsToManage = (actor: Actor): SQL | undefined =>
  actor.scope.kind === 'team' ? eq(kitDocuments.issuerId, actor.personId) : undefined;

/** Nobody calls off what they themselves were asked to sign. */
export const theirsToCancel = (actor: Actor): SQL | undefined =>
  and(theirsToManage(actor), ne(kitDocuments.workerId, actor.personId));

export const isUnfinished = inArray(standing, ['queued', 'stopped', 'waiting']);

export const countWhere = (condition: SQL | undefined): SQL<number> => sql`(count(*) filter (where ${condition}))::int`;
