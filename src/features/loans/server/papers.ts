import { audit } from '../../../platform/server/audit/audit.ts';
import type { ActorContext } from '../../../platform/server/context.ts';
import { fileAttachments, findMember, type PaperKind } from '../../association/server/index.ts';
import { refuse, words } from '../locales/server.ts';
import { loanPermissions, type PapersInput } from '../schemas.ts';
import { changeLoan, lockLoans, recordEvent } from './history.ts';
import { findOwnLoan } from './select.ts';
import { loanMoves, standingOf } from './states.ts';
import type { Loan } from './tables.ts';
import { tellAnalysts } from './tell.ts';

export const contractPaper: PaperKind = {
  kind: 'loan-contract',
  name: words.contract,
  permission: loanPermissions.view,
};
/** A prescription or a bill tells what the loan is for. */
export const supportingPaper: PaperKind = {
  kind: 'loan-paper',
  name: words.paper,
  permission: loanPermissions.reasons,
};

export async function sendPapers(
  association: ActorContext,
  id: string,
  { attachmentIds, note }: PapersInput,
): Promise<Loan> {
  await lockLoans(association);
  const waiting = await findOwnLoan(association, id);
  loanMoves.move(standingOf(waiting), 'send-papers');
  if (attachmentIds.length === 0) throw refuse('LOAN_PAPERS_EMPTY');
  const member = await findMember(association, waiting.membershipId);
  await fileAttachments(association, { member, kind: supportingPaper.kind, subjectId: id }, attachmentIds);
  const loan = await changeLoan(association, waiting, { state: 'under-analysis' });
  await recordEvent(association, loan, 'papers-sent', { note, actorName: association.actor.name });
  await audit(association, { action: 'loan.papers-sent', subjectId: id });
  await tellAnalysts(association, loan);
  return loan;
}
