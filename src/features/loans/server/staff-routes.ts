import { eq, ne, type SQL } from 'drizzle-orm';
import { may } from '../../../platform/server/actor.ts';
import { audit } from '../../../platform/server/audit/audit.ts';
import type { ActorContext } from '../../../platform/server/context.ts';
import { equalsIfGiven, hasWords } from '../../../platform/server/database/conditions.ts';
import { idParams, route, slowRoute } from '../../../platform/server/http/route.ts';
import { pageOf } from '../../../platform/shared/paging.ts';
import { findMember, isOwnMembership } from '../../association/server/index.ts';
import { memberships } from '../../association/server/tables.ts';
import { type LoanView, loanPermissions, loanShape, loanSummaryShape, loansQuery, noteInput } from '../schemas.ts';
import { approveLoan, askForPapers, denyLoan, judgeAgain, takeUp } from './decide.ts';
import { explain } from './eligibility.ts';
import { recordOf } from './margin.ts';
import { detailsOf, pageOfLoans } from './present.ts';
import { findLoan, isUndecided, ofPerson, toDecide } from './select.ts';
import { type LoanMove, loanMoves, standingOf } from './states.ts';
import { loans } from './tables.ts';

async function presentLoan(association: ActorContext, id: string): Promise<LoanView> {
  const { actor, language } = association;
  const loan = await findLoan(association, id);
  const member = await findMember(association, loan.membershipId);
  const own = await isOwnMembership(association, member);
  const judged = loanMoves.allows(standingOf(loan), 'approve') ? await judgeAgain(association, loan, member) : null;
  const allowed = (move: LoanMove): boolean =>
    !own && may(actor, loanPermissions.decide) && loanMoves.allows(standingOf(loan), move);
  return {
    ...(await detailsOf(association, loan, { withReasons: may(actor, loanPermissions.reasons) })),
    own,
    admissionDate: member.admissionDate,
    margin: judged?.margin ? recordOf(judged.margin) : loan.margin,
    obstacle: judged?.obstacle ? explain(judged.obstacle, language) : null,
    otherLoans: (await pageOfLoans(association, { limit: 10 }, ofPerson(member.personId), ne(loans.id, id))).items,
    can: {
      takeUp: allowed('take-up'),
      askPapers: allowed('ask-papers'),
      approve: allowed('approve') && !judged?.obstacle,
      deny: allowed('deny'),
    },
  };
}

function matching(search: string): SQL {
  const [, number] = /^e?(\d{1,9})$/i.exec(search) ?? [];
  return number ? eq(loans.number, Number(number)) : hasWords(memberships.foldedName, search);
}

const decision = { method: 'POST', access: loanPermissions.decide, params: idParams } as const;

export const staffRoutes = [
  route({
    method: 'GET',
    path: '/loans',
    summary: 'Requests and loans, newest first, without their reasons',
    access: loanPermissions.view,
    query: loansQuery,
    response: pageOf(loanSummaryShape),
    handle: (association, { query }) =>
      pageOfLoans(
        association,
        query,
        query.state === 'undecided'
          ? isUndecided
          : query.state === 'to-decide'
            ? toDecide
            : equalsIfGiven(loans.state, query.state),
        ...(['stage', 'partnerId', 'membershipId'] as const).map((key) => equalsIfGiven(loans[key], query[key])),
        query.search ? matching(query.search) : undefined,
      ),
  }),
  route({
    method: 'GET',
    path: '/loans/:id',
    summary: 'A loan; until it is decided, with its margin worked out again',
    access: loanPermissions.view,
    params: idParams,
    response: loanShape,
    async handle(association, { params }) {
      const loan = await presentLoan(association, params.id);
      await audit(association, { action: 'loan.viewed', subjectId: loan.id });
      return loan;
    },
  }),
  route({
    ...decision,
    path: '/loans/:id/analysis',
    summary: 'Show the worker and colleagues that a request is being analysed',
    handle: (association, { params }) => takeUp(association, params.id),
  }),
  route({
    ...decision,
    path: '/loans/:id/paper-requests',
    summary: 'Ask the worker for papers',
    body: noteInput,
    handle: (association, { params, body }) => askForPapers(association, params.id, body.note),
  }),
  slowRoute({
    ...decision,
    path: '/loans/:id/approval',
    summary: 'Approve a request that still fits the margin, and send its contract for signing',
    handle: (call, { params }) => approveLoan(call, params.id),
  }),
  route({
    ...decision,
    path: '/loans/:id/denial',
    summary: 'Deny a loan that has not been paid out, with a reason that the worker reads',
    body: noteInput,
    handle: (association, { params, body }) => denyLoan(association, params.id, body.note),
  }),
];
