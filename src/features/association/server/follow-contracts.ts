import { eq, inArray } from 'drizzle-orm';
import { audit } from '../../../platform/server/audit/audit.ts';
import { type Context, inBackground, inCustomer } from '../../../platform/server/context.ts';
import { anyOf, ofCustomer } from '../../../platform/server/database/conditions.ts';
import { enqueue, type Job } from '../../../platform/server/jobs/job.ts';
import { addDays, dayOf } from '../../../rules/calendar.ts';
import type { ChangedDays } from '../../workers/server/index.ts';
import { memberNotices } from '../locales/server.ts';
import { atAssociationOr } from './association.ts';
import { memberLeaving } from './events.ts';
import {
  changeMember,
  endedWithContract,
  isOpen,
  lockMember,
  type Member,
  membersWhere,
  terminationOf,
} from './members.ts';
import { memberships } from './tables.ts';
import { ownMembershipLink, tellMember } from './tell.ts';

async function endWithContract(association: Context, member: Member, lastDay: string): Promise<void> {
  await memberLeaving.emit(association, { member, by: 'termination' });
  await changeMember(association, member, { state: 'ended', leftOn: lastDay });
  await audit(association, { action: 'membership.ended', subjectId: member.id });
  await tellMember(association, member, memberNotices.ended, { link: ownMembershipLink });
}

async function restore(association: Context, member: Member): Promise<void> {
  const [newer] = await membersWhere(association, eq(memberships.personId, member.personId), isOpen);
  if (newer) return;
  await changeMember(association, member, { state: 'active', leftOn: null });
  await audit(association, { action: 'membership.restored', subjectId: member.id });
  await tellMember(association, member, memberNotices.ended, { link: ownMembershipLink });
}

/** A membership ends after its contract's last day, and comes back if HR takes the termination back. */
export async function followContract(association: Context, membershipId: string): Promise<void> {
  const member = await lockMember(association, membershipId);
  const isActive = member.state === 'active';
  if (!isActive && !endedWithContract(member)) return;
  const lastDay = await terminationOf(association, member);
  if (lastDay && lastDay < dayOf(association.now)) {
    if (isActive) await endWithContract(association, member, lastDay);
    else await changeMember(association, member, { leftOn: lastDay });
    return;
  }
  if (!isActive) await restore(association, member);
  if (lastDay) await bookEnd(association, member, lastDay);
}

export const followContractJob: Job<{ membershipId: string }> = {
  name: 'association.follow-contract',
  attempts: 10,
  run: (services, { customerId, membershipId }) =>
    inCustomer(inBackground(services), customerId, (association) => followContract(association, membershipId)),
};

export function bookEnd(association: Context, { id }: Member, lastDay: string): Promise<void> {
  const dayAfter = new Date(`${addDays(lastDay, 1)}T00:05:00-03:00`);
  return enqueue(association, followContractJob, { membershipId: id }, dayAfter);
}

/** By a job, so that HR's own call neither waits for the association's locks nor leaves its name on the act. */
export async function followContracts(employer: Context, changes: readonly ChangedDays[]): Promise<void> {
  const ids = changes.flatMap(({ contractId, to }) => (to === null ? contractId : []));
  if (ids.length === 0) return;
  const { id, memberCustomerId, contractId, state } = memberships;
  const theirs = [
    eq(memberCustomerId, employer.customerId),
    anyOf(contractId, ids),
    inArray(state, ['active', 'ended']),
  ];
  await atAssociationOr(employer, undefined, async (association) => {
    const members = await association.db
      .select({ membershipId: id })
      .from(memberships)
      .where(ofCustomer(association, memberships, ...theirs));
    for (const member of members) await enqueue(association, followContractJob, member);
  });
}
