import { and, eq, isNotNull, or, type SQL, sql } from 'drizzle-orm';
import { inScope } from '../../../platform/server/actor.ts';
import type { ActorContext, Context } from '../../../platform/server/context.ts';
import { anyOf, hasWords, ofCustomer } from '../../../platform/server/database/conditions.ts';
import { found } from '../../../platform/server/refusal.ts';
import { atAssociationOr, type Membership } from '../../association/server/index.ts';
import { associationPartners, memberships } from '../../association/server/tables.ts';
import { boletoReceipts } from '../../boletos/server/tables.ts';
import { loanCode } from '../../loans/schemas/states.ts';
import { type Loan, openAmount } from '../../loans/server/index.ts';
import { loanInstalments, loans } from '../../loans/server/tables.ts';
import { type Account, paidOutStages } from '../schemas.ts';
import { isInArrears } from './standing.ts';
import { loanCollections, loanRefunds, memberTerminations } from './tables.ts';

export interface AccountRow
  extends Omit<Account, 'id' | 'code' | 'memberName' | 'stage' | 'instalment' | 'instalments'> {
  loan: Loan;
  member: Membership;
}

/** The association's staff reach every loan that was paid out; a worker, their own. */
export function inReach({ actor }: ActorContext): SQL | undefined {
  return actor.role === 'ASSEMAT'
    ? and(eq(loans.customerId, actor.customerId), anyOf(loans.stage, paidOutStages))
    : inScope(actor, { customerId: memberships.memberCustomerId, personId: memberships.personId });
}

export const itsMember = (association: Context): SQL =>
  ofCustomer(association, memberships, eq(memberships.id, loans.membershipId));
export const itsPartner = (association: Context): SQL =>
  ofCustomer(association, associationPartners, eq(associationPartners.id, loans.partnerId));

/** A member's name, or a loan's code. */
export function matchesSearch(search: string | undefined): SQL | undefined {
  if (!search) return undefined;
  const number = /^e?(\d{1,9})$/i.exec(search)?.[1];
  return or(hasWords(memberships.foldedName, search), number ? eq(loans.number, Number(number)) : undefined);
}

/** Of a collection whose code was paid both by its barcode and by Pix, and credited once. */
export const itsSecondPayments = (association: Context): SQL =>
  ofCustomer(
    association,
    boletoReceipts,
    eq(boletoReceipts.boletoId, loanCollections.boletoId),
    eq(boletoReceipts.credited, false),
  );

/** For a query on loans, joined to something so that their columns are written in full. */
export function figuresOf(
  association: Context,
): Record<'open' | 'arrears' | 'instalmentsPaid' | 'owedBack', SQL<number>> {
  const overInstalments = (value: SQL, condition?: SQL): SQL<number> => {
    const where = ofCustomer(association, loanInstalments, eq(loanInstalments.loanId, loans.id), condition);
    return sql`(select coalesce(sum(${value}), 0) from ${loanInstalments} where ${where})`.mapWith(Number);
  };
  const collected = ofCustomer(association, loanCollections, eq(loanCollections.loanId, loans.id));
  const refunded = ofCustomer(association, loanRefunds, eq(loanRefunds.loanId, loans.id));
  return {
    open: overInstalments(openAmount),
    arrears: overInstalments(openAmount, isInArrears(association)),
    instalmentsPaid: overInstalments(
      sql`1`,
      and(isNotNull(loanInstalments.settledOn), sql`${loanInstalments.paid} > 0`),
    ),
    owedBack: sql`((select coalesce(sum(${loanCollections.surplus}), 0) from ${loanCollections} where ${collected})
      + (select coalesce(sum(${boletoReceipts.amount}), 0) from ${loanCollections} join ${boletoReceipts} on ${itsSecondPayments(association)} where ${collected})
      - (select coalesce(sum(${loanRefunds.amount}), 0) from ${loanRefunds} where ${refunded}))`.mapWith(Number),
  };
}

export function selectAccounts(association: Context, where: SQL | undefined, cursor: SQL<string[]> = sql`null`) {
  return association.db
    .select({
      ...{ cursor, loan: loans, member: memberships, ...figuresOf(association) },
      ...{ companyName: associationPartners.companyName, contractEndedOn: memberTerminations.endedOn },
    })
    .from(loans)
    .innerJoin(memberships, itsMember(association))
    .innerJoin(associationPartners, itsPartner(association))
    .leftJoin(
      memberTerminations,
      ofCustomer(association, memberTerminations, eq(memberTerminations.membershipId, memberships.id)),
    )
    .where(ofCustomer(association, loans, where))
    .$dynamic();
}

export function presentAccount({ loan, member, ...figures }: AccountRow): Account {
  const { id, number, instalment, instalments } = loan;
  const stage = paidOutStages.find((paidOut) => paidOut === loan.stage) ?? null;
  return { ...figures, id, code: loanCode(number), memberName: member.name, stage, instalment, instalments };
}

export async function findAccount(association: ActorContext, loanId: string): Promise<AccountRow> {
  return found((await selectAccounts(association, and(inReach(association), eq(loans.id, loanId))))[0]);
}

/** A portal with no association has no record to find. */
export async function atLender<Result>(
  context: ActorContext,
  work: (association: ActorContext) => Promise<Result>,
): Promise<Result> {
  const done = await atAssociationOr<ActorContext, { result: Result } | null>(context, null, async (association) => ({
    result: await work(association),
  }));
  return found(done).result;
}
