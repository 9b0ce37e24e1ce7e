import { max } from 'drizzle-orm';
import { audit } from '../../../platform/server/audit/audit.ts';
import type { ActorContext } from '../../../platform/server/context.ts';
import { ofCustomer } from '../../../platform/server/database/conditions.ts';
import { found } from '../../../platform/server/refusal.ts';
import { type Simulation, simulate } from '../../../rules/loans/simulate.ts';
import { atAssociation, lockMember } from '../../association/server/index.ts';
import { refuse } from '../locales/server.ts';
import type { LoanInput } from '../schemas.ts';
import { loanRequested } from './events.ts';
import { bookExpiry } from './expire.ts';
import { lockLoans, recordEvent } from './history.ts';
import { recordOf } from './margin.ts';
import { mayAsk, refusalOf, requireApplicant, requireOffer } from './offer.ts';
import { type Loan, loanPurposes, loans } from './tables.ts';
import { tellAnalysts } from './tell.ts';

function requireAsSeen(simulation: Simulation, seen: LoanInput['seen']): void {
  const figures = ['received', 'total', 'firstDueOn', 'cetYearPercent'] as const;
  if (figures.some((figure) => simulation[figure] !== seen[figure])) throw refuse('LOAN_TERMS_CHANGED');
}

async function nextNumber(association: ActorContext): Promise<number> {
  const [last] = await association.db
    .select({ number: max(loans.number) })
    .from(loans)
    .where(ofCustomer(association, loans));
  return (last?.number ?? 0) + 1;
}

/** Fixes the figures and reserves the margin. */
export async function requestLoan(context: ActorContext, input: LoanInput): Promise<Loan> {
  const applicant = await requireApplicant(context);
  return atAssociation(context, async (association) => {
    const { db, customerId, actor, now } = association;
    const member = await lockMember(association, applicant.id);
    if (!mayAsk(member)) throw refuse('LOAN_NEEDS_MEMBERSHIP');
    await lockLoans(association);
    const offer = await requireOffer(association, member);
    const refusal = refusalOf(input, offer);
    if (refusal) throw refusal;
    const simulation = simulate(input.amount, input.instalments, offer.pricing);
    requireAsSeen(simulation, input.seen);

    const { requested, financed, received, instalment, monthlyRate } = simulation;
    const { id: rulesId, marginShare, terminationShare, lateFine, lateMonthlyRate } = offer.rules;
    const [inserted] = await db
      .insert(loans)
      .values({
        ...{ customerId, number: await nextNumber(association), createdAt: now },
        ...{ membershipId: member.id, partnerId: member.partnerId, rulesId, margin: recordOf(offer.margin) },
        ...{ simulation, requested, financed, received, instalment, instalments: input.instalments },
        ...{ monthlyRate, marginShare, terminationShare, lateFine, lateMonthlyRate },
        state: member.state === 'active' ? 'waiting' : 'waiting-to-join',
      })
      .returning();
    const loan = found(inserted);
    await db.insert(loanPurposes).values({ customerId, loanId: loan.id, reason: input.reason, purpose: input.purpose });
    await recordEvent(association, loan, 'requested', { actorName: actor.name });
    await audit(association, { action: 'loan.requested', subjectId: loan.id });
    if (loan.state === 'waiting') await tellAnalysts(association, loan);
    await bookExpiry(association, loan.id, association.services.clock());
    await loanRequested.emit(association, loan);
    return loan;
  });
}
