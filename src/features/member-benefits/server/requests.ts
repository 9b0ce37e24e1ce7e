import { and, eq, type SQL } from 'drizzle-orm';
import { audit } from '../../../platform/server/audit/audit.ts';
import type { Context } from '../../../platform/server/context.ts';
import { byId, ofCustomer } from '../../../platform/server/database/conditions.ts';
import { mapPage, readPage } from '../../../platform/server/database/page.ts';
import { DomainEvent } from '../../../platform/server/feature.ts';
import { found } from '../../../platform/server/refusal.ts';
import type { Page, PageQuery } from '../../../platform/shared/paging.ts';
import { memberships } from '../../association/server/tables.ts';
import { reverse } from '../../ledger/server/index.ts';
import { refuse, words } from '../locales/server.ts';
import type { MemberRequestView, RequestKind, RequestState } from '../schemas.ts';
import { memberRequests, memberServices } from './tables.ts';

export type MemberRequest = typeof memberRequests.$inferSelect;
type Listed = Omit<MemberRequestView, 'can'> & { member: { personId: string; cpf: string } };

/** Emitted at the association, with the request as it now stands. */
export const memberRequestClosed = new DomainEvent<{ request: MemberRequest }>();

export const waitingOfKind = (association: Context, kind: RequestKind): SQL =>
  ofCustomer(association, memberRequests, eq(memberRequests.kind, kind), eq(memberRequests.state, 'waiting'));

export const waitingOf = (association: Context, membershipId: string): Promise<MemberRequest[]> =>
  association.db
    .select()
    .from(memberRequests)
    .where(
      ofCustomer(
        association,
        memberRequests,
        eq(memberRequests.membershipId, membershipId),
        eq(memberRequests.state, 'waiting'),
      ),
    );

export async function lockRequest(association: Context, id: string, reach: SQL | undefined): Promise<MemberRequest> {
  return found(
    (
      await association.db
        .select()
        .from(memberRequests)
        .where(and(byId(association, memberRequests, id), reach))
        .for('update')
    )[0],
  );
}

/** Call it with the row locked. Unless the request was met, its cashback goes back to the member. */
export async function closeRequest(
  association: Context,
  request: MemberRequest,
  state: Exclude<RequestState, 'waiting'>,
  answer: string | null,
): Promise<void> {
  const { id, transactionId, cashback } = request;
  if (request.state !== 'waiting') throw refuse('MEMBER_REQUEST_CLOSED');
  if (state !== 'done' && transactionId)
    await reverse(association, transactionId, answer ?? words.cancelled[association.language]);
  const changes = { state, answer, closedAt: association.now };
  await association.db
    .update(memberRequests)
    .set(changes)
    .where(byId(association, memberRequests, id));
  await audit(association, { action: `member-request.${state}`, subjectId: id, after: { amount: cashback } });
  await memberRequestClosed.emit(association, { request: { ...request, ...changes } });
}

/** Newest first. The conditions may name `memberships`. */
export async function pageOfRequests(
  association: Context,
  query: PageQuery,
  ...conditions: (SQL | undefined)[]
): Promise<Page<Listed>> {
  const { name, number, personId, cpf } = memberships;
  const page = await readPage(association, query, [[memberRequests.id, 'desc']], ({ cursor, after }) =>
    association.db
      .select({
        cursor,
        request: memberRequests,
        member: { name, number, personId, cpf },
        serviceName: memberServices.name,
      })
      .from(memberRequests)
      .innerJoin(memberships, ofCustomer(association, memberships, eq(memberships.id, memberRequests.membershipId)))
      .leftJoin(
        memberServices,
        ofCustomer(association, memberServices, eq(memberServices.id, memberRequests.serviceId)),
      )
      .where(ofCustomer(association, memberRequests, ...conditions, after))
      .$dynamic(),
  );
  return mapPage(page, ({ request, member, serviceName }) => ({
    ...request,
    member,
    serviceName,
    memberName: member.name,
    memberNumber: member.number,
    createdAt: request.createdAt.toISOString(),
  }));
}
