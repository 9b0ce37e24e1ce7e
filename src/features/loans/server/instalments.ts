import { isNull, sql } from 'drizzle-orm';
import type { Context } from '../../../platform/server/context.ts';
import { updateMany } from '../../../platform/server/database/bulk.ts';
import { anyOf, byId, ofCustomer } from '../../../platform/server/database/conditions.ts';
import { found } from '../../../platform/server/refusal.ts';
import { type Centavos, centavos } from '../../../rules/money.ts';
import { loanClosed } from './events.ts';
import { changeLoan, lockLoans, recordEvent } from './history.ts';
import { type Instalment, type Loan, loanInstalments, loans } from './tables.ts';

export const openOf = ({ amount, paid, discount }: Pick<Instalment, 'amount' | 'paid' | 'discount'>): Centavos =>
  centavos(amount - paid - discount);

export const openAmount = sql<number>`(${loanInstalments.amount} - ${loanInstalments.paid} - ${loanInstalments.discount})`;

/** By loan and number. */
export function instalmentsOf(association: Context, loanIds: readonly string[]): Promise<Instalment[]> {
  return association.db
    .select()
    .from(loanInstalments)
    .where(ofCustomer(association, loanInstalments, anyOf(loanInstalments.loanId, loanIds)))
    .orderBy(loanInstalments.loanId, loanInstalments.number);
}

/** Amounts below zero take an earlier credit back. */
export interface Credit {
  instalmentId: string;
  paid: number;
  discount?: number;
}

async function close(
  association: Context,
  loan: Loan,
  stage: 'settled' | 'written-off',
  on: string,
  note?: string,
): Promise<Loan> {
  const closed = await changeLoan(association, loan, { stage, closedOn: on });
  await recordEvent(association, loan, stage, note ? { note, actorName: association.actor?.name ?? null } : {});
  await loanClosed.emit(association, closed);
  return closed;
}

async function followInstalments(association: Context, loanIds: readonly string[], on: string): Promise<Loan[]> {
  const { db } = association;
  const stillOpen = await db
    .selectDistinct({ loanId: loanInstalments.loanId })
    .from(loanInstalments)
    .where(
      ofCustomer(
        association,
        loanInstalments,
        anyOf(loanInstalments.loanId, loanIds),
        isNull(loanInstalments.settledOn),
      ),
    );
  const owing = new Set(stillOpen.map(({ loanId }) => loanId));
  const followed: Loan[] = [];
  for (const loan of await db
    .select()
    .from(loans)
    .where(ofCustomer(association, loans, anyOf(loans.id, loanIds)))) {
    if (!owing.has(loan.id) && loan.stage !== 'settled') followed.push(await close(association, loan, 'settled', on));
    else if (owing.has(loan.id) && loan.stage === 'settled') {
      await recordEvent(association, loan, 'reopened');
      followed.push(await changeLoan(association, loan, { stage: 'running', closedOn: null }));
    } else followed.push(loan);
  }
  return followed;
}

/**
 * The one way that instalments get paid. Read what is open under `lockLoans`: the database refuses a credit beyond it. A
 * loan with nothing left is settled, and runs again if a credit is taken back. Gives the loans touched, as they now are.
 */
export async function creditInstalments(association: Context, credits: readonly Credit[], on: string): Promise<Loan[]> {
  if (credits.length === 0) return [];
  await lockLoans(association);
  const ids = credits.map(({ instalmentId }) => instalmentId);
  const rows = await association.db
    .select()
    .from(loanInstalments)
    .where(ofCustomer(association, loanInstalments, anyOf(loanInstalments.id, ids)));
  const byInstalment = new Map(rows.map((row) => [row.id, row]));
  for (const { instalmentId, paid, discount = 0 } of credits) {
    const row = found(byInstalment.get(instalmentId));
    byInstalment.set(row.id, { ...row, paid: centavos(row.paid + paid), discount: centavos(row.discount + discount) });
  }
  await updateMany(
    association,
    loanInstalments,
    [...byInstalment.values()].map((row) => ({
      ...{ id: row.id, paid: row.paid, discount: row.discount },
      settledOn: openOf(row) === 0 ? (row.settledOn ?? on) : null,
    })),
  );
  return followInstalments(
    association,
    rows.map(({ loanId }) => loanId),
    on,
  );
}

/** Gives up on a running loan: its instalments stay as they are, and it frees the margin. Any other is left alone. */
export async function closeLoan(
  association: Context,
  loanId: string,
  { on, note }: { on: string; note: string },
): Promise<Loan> {
  await lockLoans(association);
  const loan = found(
    (
      await association.db
        .select()
        .from(loans)
        .where(byId(association, loans, loanId))
    )[0],
  );
  return loan.stage === 'running' ? close(association, loan, 'written-off', on, note) : loan;
}
