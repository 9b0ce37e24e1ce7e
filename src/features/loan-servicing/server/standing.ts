import { and, eq, getTableColumns, gte, isNotNull, isNull, lt, not, or, type SQL, sql } from 'drizzle-orm';
import type { Context } from '../../../platform/server/context.ts';
import { anyOf, ofCustomer } from '../../../platform/server/database/conditions.ts';
import { dayOf } from '../../../rules/calendar.ts';
import { type Instalment, openOf } from '../../loans/server/index.ts';
import { loanInstalments, loans } from '../../loans/server/tables.ts';
import type { InstalmentStanding } from '../schemas.ts';
import { loanCollections } from './tables.ts';

export const itsLoan = (association: Context): SQL =>
  ofCustomer(association, loans, eq(loans.id, loanInstalments.loanId));

function wasAskedOfPayroll(association: Context, ...conditions: SQL[]): SQL {
  const { loanId, lineId, parts } = loanCollections;
  const names = sql`${parts} @> jsonb_build_array(jsonb_build_object('number', ${loanInstalments.number}))`;
  const asking = [eq(loanId, loanInstalments.loanId), isNotNull(lineId), names, ...conditions];
  return sql`exists (select from ${loanCollections} where ${ofCustomer(association, loanCollections, ...asking)})`;
}

const isInPayroll = (association: Context): SQL =>
  wasAskedOfPayroll(
    association,
    isNull(loanCollections.received),
    gte(loanCollections.heldUntil, dayOf(association.now)),
  );

const wasMissed = (association: Context): SQL =>
  wasAskedOfPayroll(association, eq(loanCollections.channel, 'payroll'), isNotNull(loanCollections.received));

const isOverdue = ({ now }: Context): SQL => lt(loanInstalments.dueOn, dayOf(now));

/** Of an instalment joined to its loan: missed or overdue. */
export const isInArrears = (association: Context): SQL | undefined =>
  and(
    eq(loans.stage, 'running'),
    isNull(loanInstalments.settledOn),
    or(isOverdue(association), wasMissed(association)),
    not(isInPayroll(association)),
  );

export type Scheduled = Instalment & { open: number; standing: InstalmentStanding };

/** By loan and number. */
export async function schedulesOf(association: Context, loanIds: readonly string[]): Promise<Scheduled[]> {
  const standing = sql<InstalmentStanding>`case
    when ${isNotNull(loanInstalments.settledOn)} then 'paid'
    when ${isInPayroll(association)} then 'in-payroll'
    when ${isOverdue(association)} then 'overdue'
    when ${wasMissed(association)} then 'missed'
    else 'open' end`;
  const rows = await association.db
    .select({ ...getTableColumns(loanInstalments), standing })
    .from(loanInstalments)
    .innerJoin(loans, itsLoan(association))
    .where(ofCustomer(association, loanInstalments, anyOf(loanInstalments.loanId, loanIds)))
    .orderBy(loanInstalments.loanId, loanInstalments.number);
  return rows.map((row) => ({ ...row, open: openOf(row) }));
}
