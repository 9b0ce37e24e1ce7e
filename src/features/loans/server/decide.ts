import { audit } from '../../../platform/server/audit/audit.ts';
import type { ActorContext, Context } from '../../../platform/server/context.ts';
import { byId } from '../../../platform/server/database/conditions.ts';
import type { Call } from '../../../platform/server/http/route.ts';
import { found } from '../../../platform/server/refusal.ts';
import { formatMoney } from '../../../rules/money.ts';
import {
  findMember,
  isOwnMembership,
  type Member,
  requestPaperSignature,
  requireAssociation,
  withStoredPdf,
} from '../../association/server/index.ts';
import { refuse } from '../locales/server.ts';
import { callOff, lockForCallOff } from './call-off.ts';
import { contractTextOf } from './contract-text.ts';
import { drawContract } from './draw-contract.ts';
import { type Eligibility, judge } from './eligibility.ts';
import { loanDecided } from './events.ts';
import { changeLoan, lockLoans, recordEvent } from './history.ts';
import { recordOf } from './margin.ts';
import { contractPaper } from './papers.ts';
import { findLoan } from './select.ts';
import { type LoanMove, loanMoves, standingOf } from './states.ts';
import { type Loan, lendingRules, type MarginRecord } from './tables.ts';
import { tellBorrower } from './tell.ts';

async function lockAnothers(
  association: ActorContext,
  id: string,
  move: LoanMove,
): Promise<{ loan: Loan; member: Member }> {
  await lockLoans(association);
  const loan = await findLoan(association, id);
  const member = await findMember(association, loan.membershipId);
  if (await isOwnMembership(association, member)) throw refuse('OWN_LOAN');
  loanMoves.move(standingOf(loan), move);
  return { loan, member };
}

/** By the rules that it was requested under, and today's payslips and other loans. */
export async function judgeAgain(association: Context, loan: Loan, member: Member): Promise<Eligibility> {
  const [rules] = await association.db
    .select()
    .from(lendingRules)
    .where(byId(association, lendingRules, loan.rulesId));
  const judged = await judge(association, member, found(rules), loan);
  if (judged.obstacle || loan.instalment <= judged.margin.free) return judged;
  const amounts = { instalment: formatMoney(loan.instalment), free: formatMoney(judged.margin.free) };
  return { ...judged, obstacle: refuse('LOAN_OVER_MARGIN', { ...amounts, advice: '' }) };
}

export async function takeUp(association: ActorContext, id: string): Promise<void> {
  const { loan } = await lockAnothers(association, id, 'take-up');
  await changeLoan(association, loan, { state: 'under-analysis' });
  await recordEvent(association, loan, 'taken-up', { actorName: association.actor.name });
  await audit(association, { action: 'loan.taken-up', subjectId: id });
}

export async function askForPapers(association: ActorContext, id: string, note: string): Promise<void> {
  const { loan } = await lockAnothers(association, id, 'ask-papers');
  await changeLoan(association, loan, { state: 'waiting-documentation' });
  await recordEvent(association, loan, 'papers-asked', { note, actorName: association.actor.name });
  await audit(association, { action: 'loan.papers-asked', subjectId: id });
  await tellBorrower(association, loan);
}

export async function denyLoan(association: ActorContext, id: string, note: string): Promise<void> {
  await lockForCallOff(association, (await findLoan(association, id)).membershipId);
  const { loan } = await lockAnothers(association, id, 'deny');
  const actorName = association.actor.name;
  await callOff(association, await changeLoan(association, loan, { decidedByName: actorName }), 'denied', {
    note,
    actorName,
  });
  await audit(association, { action: 'loan.denied', subjectId: id });
  await tellBorrower(association, loan);
}

async function lockApprovable(
  association: ActorContext,
  id: string,
): Promise<{ loan: Loan; member: Member; margin: MarginRecord }> {
  const { loan, member } = await lockAnothers(association, id, 'approve');
  const judged = await judgeAgain(association, loan, member);
  if (judged.obstacle) throw judged.obstacle;
  return { loan, member, margin: recordOf(judged.margin) };
}

/** The contract is drawn between two transactions, from figures that cannot change, and the second checks everything again. */
export async function approveLoan(call: Call, id: string): Promise<void> {
  const contract = await call.transaction(async (association) => {
    const { loan, member } = await lockApprovable(association, id);
    return contractTextOf(loan, member, await requireAssociation(association));
  });
  await withStoredPdf(call, await drawContract(contract), (pdf) =>
    call.transaction(async (association) => {
      const { loan, member, margin } = await lockApprovable(association, id);
      const actorName = association.actor.name;
      await requestPaperSignature(association, {
        member,
        kind: contractPaper.kind,
        subjectId: id,
        title: contract.title,
        pdf,
      });
      const approved = await changeLoan(association, loan, {
        state: 'approved',
        stage: 'awaiting-signature',
        margin,
        decidedByName: actorName,
      });
      await recordEvent(association, approved, 'approved', { actorName });
      await audit(association, { action: 'loan.approved', subjectId: id });
      await tellBorrower(association, approved);
      await loanDecided.emit(association, approved);
    }),
  );
}
