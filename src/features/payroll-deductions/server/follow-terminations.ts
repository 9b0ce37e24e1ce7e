import { eq } from 'drizzle-orm';
import { type Context, inBackground, inCustomer } from '../../../platform/server/context.ts';
import { anyOf, ofCustomer } from '../../../platform/server/database/conditions.ts';
import { enqueue, type Job } from '../../../platform/server/jobs/job.ts';
import { addDays, addMonths, dayOf } from '../../../rules/calendar.ts';
import { atAssociation, atAssociationOr, findPartner, type Partner } from '../../association/server/index.ts';
import { memberships } from '../../association/server/tables.ts';
import { recordTerminations } from '../../loan-servicing/server/index.ts';
import { contracts } from '../../workers/server/tables.ts';
import { lastDaysOf } from './at-employer.ts';
import { fileOf, lockFiles, membersOf } from './files.ts';
import { makeFile } from './make-file.ts';

async function followTerminations(association: Context, partner: Partner): Promise<void> {
  const lastDays = await lastDaysOf(association, partner, await membersOf(association, partner));
  const changes = await recordTerminations(association, lastDays);
  if (changes.length === 0) return;
  const only = new Set(changes.map(({ membershipId }) => membershipId));
  const month = dayOf(association.now).slice(0, 7);
  // Latest first, so that what later files had asked for is free to come out of termination pay.
  for (const period of [addMonths(month, 1), month, addMonths(month, -1)]) {
    // Termination pay is due in ten days, and cannot wait for the cut-off.
    const isDue = changes.some(({ after }) => after?.startsWith(period));
    if (isDue || (await fileOf(association, partner.id, period))) await makeFile(association, partner, period, only);
  }
}

export const terminationsJob: Job<{ partnerId: string }> = {
  name: 'follow-member-terminations',
  attempts: 10,
  run: (services, { customerId, partnerId }) =>
    inCustomer(inBackground(services), customerId, async (association) => {
      const partner = await findPartner(association, partnerId);
      await lockFiles(association, partner);
      await followTerminations(association, partner);
    }),
};

/** Looks now, and again on the morning after each last day that is still ahead. */
export async function followContracts(
  employer: Context,
  changes: readonly { contractId: string; to: string | null }[],
): Promise<void> {
  const { partnerId, contractId, memberCustomerId, state } = memberships;
  const ids = changes.flatMap((change) => (change.to === null ? change.contractId : []));
  if (ids.length === 0) return;
  const theirs = [eq(memberCustomerId, employer.customerId), anyOf(contractId, ids), anyOf(state, ['active', 'ended'])];
  const members = await atAssociationOr(employer, [], async (association) =>
    association.db
      .select({ partnerId, contractId })
      .from(memberships)
      .where(ofCustomer(association, memberships, ...theirs)),
  );
  if (members.length === 0) return;
  const partnerOf = new Map(members.map((member) => [member.contractId, member.partnerId]));
  const ending = await employer.db
    .select({ id: contracts.id, day: contracts.terminationDate })
    .from(contracts)
    .where(ofCustomer(employer, contracts, anyOf(contracts.id, partnerOf.keys())));
  await atAssociation(employer, async (association) => {
    for (const id of new Set(partnerOf.values())) {
      await enqueue(association, terminationsJob, { partnerId: id });
      const days = ending.flatMap((contract) => (partnerOf.get(contract.id) === id && contract.day) || []);
      for (const day of new Set(days.filter((one) => one >= dayOf(employer.now))))
        await enqueue(association, terminationsJob, { partnerId: id }, new Date(`${addDays(day, 1)}T06:00:00-03:00`));
    }
  });
}
