import { eq } from 'drizzle-orm';
import type { Context } from '../../../platform/server/context.ts';
import type { Offer } from '../../../platform/server/feature.ts';
import {
  findMember,
  type Member,
  memberLeaving,
  membershipDecided,
  paperSettled,
} from '../../association/server/index.ts';
import { paymentsSettled } from '../../payments/server/index.ts';
import { refuse } from '../locales/server.ts';
import { loanCode } from '../schemas.ts';
import { callOff, isAtBank, lockForCallOff } from './call-off.ts';
import { followPayouts } from './disburse.ts';
import { changeLoan, lockLoans, recordEvent } from './history.ts';
import { contractPaper } from './papers.ts';
import { findLoan, isLive, loansWhere } from './select.ts';
import { type Loan, loans } from './tables.ts';
import { tellAnalysts } from './tell.ts';

async function lockLiveLoans(association: Context, member: Member): Promise<Loan[]> {
  await lockForCallOff(association, member.id);
  return loansWhere(association, eq(loans.membershipId, member.id), isLive);
}

async function followMembership(
  association: Context,
  { member, approved }: { member: Member; approved: boolean },
): Promise<void> {
  for (const loan of await lockLiveLoans(association, member)) {
    if (!approved) await callOff(association, loan, 'lapsed');
    else {
      await recordEvent(association, loan, 'joined');
      await tellAnalysts(association, await changeLoan(association, loan, { state: 'waiting' }));
    }
  }
}

/** A request ends with the membership. A signed loan keeps the member, but not past a termination: then only money that has left stays owed. */
async function followLeaving(association: Context, { member, by }: { member: Member; by: string }): Promise<void> {
  for (const loan of await lockLiveLoans(association, member)) {
    if (loan.signedAt && by !== 'termination') throw refuse('MEMBER_HAS_LOANS', { code: loanCode(loan.number) });
    if (loan.stage !== 'running' && !(await isAtBank(association, loan))) await callOff(association, loan, 'lapsed');
  }
}

export async function followContract(
  association: Context,
  loanId: string,
  isSigned: boolean,
  note: string | null,
): Promise<void> {
  await lockLoans(association);
  const loan = await findLoan(association, loanId);
  if (loan.stage !== 'awaiting-signature') return;
  const { name: actorName } = await findMember(association, loan.membershipId);
  if (!isSigned) return void (await callOff(association, loan, 'refused', { note, actorName }));
  await changeLoan(association, loan, { stage: 'awaiting-payout', signedAt: association.now });
  await recordEvent(association, loan, 'signed', { actorName });
}

export const loanListeners: Offer[] = [
  membershipDecided.offer(followMembership),
  memberLeaving.offer(followLeaving),
  paperSettled.offer(async (association, { paper, outcome, reason }) => {
    if (paper.kind === contractPaper.kind)
      await followContract(association, paper.subjectId, outcome === 'signed', reason);
  }),
  paymentsSettled.offer(followPayouts),
];
