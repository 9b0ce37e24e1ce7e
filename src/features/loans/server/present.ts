import { desc, eq, type SQL } from 'drizzle-orm';
import type { Context } from '../../../platform/server/context.ts';
import { ofCustomer } from '../../../platform/server/database/conditions.ts';
import { readPage } from '../../../platform/server/database/page.ts';
import { found } from '../../../platform/server/refusal.ts';
import type { Page, PageQuery } from '../../../platform/shared/paging.ts';
import { groupsByKey } from '../../../rules/group-by.ts';
import { sum } from '../../../rules/money.ts';
import { papersOf } from '../../association/server/index.ts';
import { associationPartners, memberships } from '../../association/server/tables.ts';
import { type LoanDetails, type LoanSummary, loanCode } from '../schemas.ts';
import { instalmentsOf, openOf } from './instalments.ts';
import { supportingPaper } from './papers.ts';
import { itsMembership } from './select.ts';
import { type Loan, loanEvents, loanPurposes, loans } from './tables.ts';

/** Newest first. It checks nobody's rights. */
export async function pageOfLoans(
  association: Context,
  query: PageQuery,
  ...conditions: (SQL | undefined)[]
): Promise<Page<LoanSummary>> {
  const page = await readPage(association, query, [[loans.number, 'desc']], ({ cursor, after }) =>
    association.db
      .select({ cursor, loan: loans, memberName: memberships.name, companyName: associationPartners.companyName })
      .from(loans)
      .innerJoin(memberships, itsMembership(association))
      .innerJoin(
        associationPartners,
        ofCustomer(association, associationPartners, eq(associationPartners.id, loans.partnerId)),
      )
      .where(ofCustomer(association, loans, ...conditions, after))
      .$dynamic(),
  );
  const instalments = await instalmentsOf(
    association,
    page.items.map(({ loan }) => loan.id),
  );
  const byLoan = groupsByKey(instalments, ({ loanId }) => loanId);
  const items = page.items.map(({ loan, memberName, companyName }): LoanSummary => {
    const { id, membershipId, state, stage, requested, received, instalment, paidOutOn, withdrawnOn, closedOn } = loan;
    const own = (paidOutOn && byLoan.get(id)) || [];
    return {
      ...{ id, code: loanCode(loan.number), membershipId, memberName, companyName, state, stage },
      ...{ requested, received, instalment, instalments: loan.instalments, paidOutOn, withdrawnOn, closedOn },
      instalmentsPaid: withdrawnOn ? 0 : own.filter(({ settledOn }) => settledOn).length,
      open: sum(own.map(openOf)),
      createdAt: loan.createdAt.toISOString(),
    };
  });
  return { ...page, items };
}

export async function detailsOf(
  association: Context,
  loan: Loan,
  { withReasons }: { withReasons: boolean },
): Promise<LoanDetails> {
  const { db } = association;
  const { id, simulation, lateFine, lateMonthlyRate, terminationShare } = loan;
  const [summary] = (await pageOfLoans(association, { limit: 1 }, eq(loans.id, id))).items;
  const events = await db
    .select()
    .from(loanEvents)
    .where(ofCustomer(association, loanEvents, eq(loanEvents.loanId, id)))
    .orderBy(desc(loanEvents.id));
  const [purpose = null] = withReasons
    ? await db
        .select({ reason: loanPurposes.reason, purpose: loanPurposes.purpose })
        .from(loanPurposes)
        .where(ofCustomer(association, loanPurposes, eq(loanPurposes.loanId, id)))
    : [];
  const papers = withReasons ? await papersOf(association, [id], supportingPaper.kind) : [];
  const instalments = loan.paidOutOn ? await instalmentsOf(association, [id]) : [];
  return {
    ...{ ...found(summary), simulation, purpose, conditions: { lateFine, lateMonthlyRate, terminationShare } },
    papers: papers.map((paper) => ({ id: paper.id, name: paper.fileName })),
    schedule: instalments.map((row) => ({
      ...{ id: row.id, number: row.number, period: row.period, dueOn: row.dueOn, settledOn: row.settledOn },
      ...{ amount: row.amount, paid: row.paid, discount: row.discount, open: openOf(row) },
    })),
    history: events.map(({ kind, at, actorName, note }) => ({
      kind,
      at: at.toISOString(),
      actorName,
      note: withReasons ? note : null,
    })),
  };
}
