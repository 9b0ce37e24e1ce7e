import type { ActorContext } from '../../../platform/server/context.ts';
import { idParams, route } from '../../../platform/server/http/route.ts';
import type { PersonalData } from '../../../platform/server/personal-data.ts';
import { found } from '../../../platform/server/refusal.ts';
import { pageOf, pageQuery } from '../../../platform/shared/paging.ts';
import { dayOf } from '../../../rules/calendar.ts';
import { atAssociationOr, papersOf } from '../../association/server/index.ts';
import { words } from '../locales/server.ts';
import {
  type LoanDetails,
  loanInput,
  loanPermissions,
  loanSummaryShape,
  type OwnLoan,
  ownLoanShape,
  papersInput,
} from '../schemas.ts';
import { contractPaper, sendPapers } from './papers.ts';
import { detailsOf, pageOfLoans } from './present.ts';
import { requestLoan } from './request-loan.ts';
import { findOwnLoan, loansWhere, ofActor } from './select.ts';
import { loanMoves, standingOf } from './states.ts';
import type { Loan } from './tables.ts';
import { withdraw, withdrawalDeadline } from './withdraw.ts';

async function presentOwn(association: ActorContext, loan: Loan): Promise<OwnLoan> {
  const [contract] = await papersOf(association, [loan.id], contractPaper.kind);
  const deadline = await withdrawalDeadline(association, loan);
  const withdrawUntil = deadline && deadline >= dayOf(association.now) ? deadline : null;
  const standing = standingOf(loan);
  return {
    ...(await detailsOf(association, loan, { withReasons: true })),
    signatureRequestId: contract && contract.state !== 'cancelled' ? contract.signatureRequestId : null,
    withdrawUntil,
    can: {
      sendPapers: loanMoves.allows(standing, 'send-papers'),
      sign: standing === 'awaiting-signature',
      withdraw: withdrawUntil !== null || loanMoves.allows(standing, 'refuse'),
    },
  };
}

async function ownLoan(context: ActorContext, reach: (association: ActorContext) => Promise<Loan>): Promise<OwnLoan> {
  return found(
    await atAssociationOr(context, null, async (association) => presentOwn(association, await reach(association))),
  );
}

const own = { access: loanPermissions.own, response: ownLoanShape } as const;

export const ownLoanRoutes = [
  route({
    method: 'GET',
    path: '/me/loans',
    summary: "The caller's requests and loans, newest first",
    access: loanPermissions.own,
    query: pageQuery,
    response: pageOf(loanSummaryShape),
    handle: (context, { query }) =>
      atAssociationOr(context, { items: [], next: null, total: 0, totalCapped: false }, (association) =>
        pageOfLoans(association, query, ...ofActor(association)),
      ),
  }),
  route({
    ...own,
    method: 'POST',
    path: '/me/loans',
    summary: 'Request the loan that was simulated, which reserves its margin',
    body: loanInput,
    status: 201,
    async handle(context, { body }) {
      const loan = await requestLoan(context, body);
      return ownLoan(context, async () => loan);
    },
  }),
  route({
    ...own,
    method: 'GET',
    path: '/me/loans/:id',
    summary: "One of the caller's loans, with its figures, schedule and history",
    params: idParams,
    handle: (context, { params }) => ownLoan(context, (association) => findOwnLoan(association, params.id)),
  }),
  route({
    ...own,
    method: 'POST',
    path: '/me/loans/:id/papers',
    summary: 'Send the papers that the association asked for',
    params: idParams,
    body: papersInput,
    handle: (context, { params, body }) => ownLoan(context, (association) => sendPapers(association, params.id, body)),
  }),
  route({
    ...own,
    method: 'POST',
    path: '/me/loans/:id/withdrawal',
    summary: 'Give a loan up: freely before its payout, or within 7 days of it by returning what was received',
    params: idParams,
    handle: (context, { params }) => ownLoan(context, (association) => withdraw(association, params.id)),
  }),
];

export const ownLoanData: PersonalData = {
  name: 'loans',
  about: words.ownData,
  async read(context) {
    const records = await atAssociationOr<ActorContext, (LoanDetails & Pick<Loan, 'margin'>)[]>(
      context,
      [],
      async (association) => {
        const all = [];
        for (const loan of await loansWhere(association, ...ofActor(association)))
          all.push({ ...(await detailsOf(association, loan, { withReasons: true })), margin: loan.margin });
        return all;
      },
    );
    return { records };
  },
};
