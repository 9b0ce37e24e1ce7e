import { isDeepStrictEqual } from 'node:util';
import { eq, isNull, type SQL } from 'drizzle-orm';
import type { Context } from '../../../platform/server/context.ts';
import { updateMany } from '../../../platform/server/database/bulk.ts';
import { anyOf, ofCustomer } from '../../../platform/server/database/conditions.ts';
import { DomainEvent } from '../../../platform/server/feature.ts';
import { found } from '../../../platform/server/refusal.ts';
import { groupsByKey } from '../../../rules/group-by.ts';
import { centavos, sum } from '../../../rules/money.ts';
import { openStates } from '../../boletos/schemas.ts';
import { cancelBoleto } from '../../boletos/server/index.ts';
import { boletos } from '../../boletos/server/tables.ts';
import { type Credit, creditInstalments, type Instalment, instalmentsOf, openOf } from '../../loans/server/index.ts';
import { type Applied, allocate } from './allocate.ts';
import { servicingNotices, tellBorrowers } from './notices.ts';
import { type Collection, loanCollections } from './tables.ts';

/** At the association: what these loans have received has changed. */
export const loanReceiptsChanged = new DomainEvent<{ loanIds: string[] }>();

export const itsBoleto = (association: Context): SQL =>
  ofCustomer(association, boletos, eq(boletos.id, loanCollections.boletoId));

export function openCharges(association: Context, loanIds: readonly string[]): Promise<{ charge: Collection }[]> {
  const { loanId, received } = loanCollections;
  const open = [anyOf(loanId, loanIds), isNull(received), anyOf(boletos.state, openStates)];
  return association.db
    .select({ charge: loanCollections })
    .from(loanCollections)
    .innerJoin(boletos, itsBoleto(association))
    .where(ofCustomer(association, loanCollections, ...open));
}

/** Cancels each open boleto or Pix code that asks for more of an instalment than is now open. */
export async function cancelOutdatedCharges(association: Context, loanIds: readonly string[]): Promise<void> {
  for (const { charge } of await openCharges(association, loanIds)) {
    const open = new Map((await instalmentsOf(association, [charge.loanId])).map((one) => [one.number, openOf(one)]));
    if (charge.parts.some(({ number, face }) => face > (open.get(number) ?? 0)))
      await cancelBoleto(association, found(charge.boletoId));
  }
}

function totalFor(number: number, applied: readonly Applied[]): Omit<Applied, 'number'> {
  const own = applied.filter((one) => one.number === number);
  return { paid: sum(own.map(({ paid }) => paid)), discount: sum(own.map(({ discount }) => discount)) };
}

function reworkLoan(instalments: Instalment[], collections: Collection[]): { credits: Credit[]; now: Collection[] } {
  const earlier = collections.flatMap(({ applied }) => applied);
  const beforeAny = instalments.map((instalment) => {
    const { paid, discount } = totalFor(instalment.number, earlier);
    return [instalment.number, openOf(instalment) + paid + discount] as const;
  });
  const allocations = allocate(
    new Map(beforeAny),
    collections.map(({ parts, received }) => ({ parts, received: received ?? 0 })),
  );
  const later = allocations.flatMap(({ applied }) => applied);
  const credits = instalments.map(({ id, number }) => {
    const [was, is] = [totalFor(number, earlier), totalFor(number, later)];
    return { instalmentId: id, paid: is.paid - was.paid, discount: is.discount - was.discount };
  });
  const now = collections.map((collection, at) => {
    const { applied, lateCharges, surplus } = found(allocations[at]);
    return { ...collection, applied, lateCharges: centavos(lateCharges), surplus: centavos(surplus) };
  });
  return { credits: credits.filter(({ paid, discount }) => paid !== 0 || discount !== 0), now };
}

/**
 * Works the loans out again from everything that they have received, so that a payslip that is corrected or undone
 * after a boleto was paid ends the same as if it had been right at first. Call it under `lockLoans`.
 */
export async function reworkLoans(association: Context, loanIds: readonly string[], on: string): Promise<void> {
  if (loanIds.length === 0) return;
  const collections = await association.db
    .select()
    .from(loanCollections)
    .where(ofCustomer(association, loanCollections, anyOf(loanCollections.loanId, loanIds)))
    .orderBy(loanCollections.receivedAt, loanCollections.id);
  const instalments = groupsByKey(await instalmentsOf(association, loanIds), ({ loanId }) => loanId);
  const surplusOf = (some: Collection[]): number => sum(some.map(({ surplus }) => surplus));

  const reworked = [...groupsByKey(collections, ({ loanId }) => loanId)].map(([loanId, before]) => {
    const { credits, now } = reworkLoan(instalments.get(loanId) ?? [], before);
    const changed = now.filter((collection, at) => !isDeepStrictEqual(collection, before[at]));
    return { loanId, credits, changed, overpaid: surplusOf(now) > surplusOf(before) };
  });
  await updateMany(
    association,
    loanCollections,
    reworked
      .flatMap(({ changed }) => changed)
      .map(({ id, applied, lateCharges, surplus }) => ({ id, applied, lateCharges, surplus })),
  );
  await creditInstalments(
    association,
    reworked.flatMap(({ credits }) => credits),
    on,
  );
  await cancelOutdatedCharges(association, loanIds);
  const overpaid = reworked.flatMap(({ loanId, overpaid }) => (overpaid ? loanId : []));
  await tellBorrowers(association, servicingNotices.surplus, overpaid);
  await loanReceiptsChanged.emit(association, { loanIds: [...new Set(loanIds)] });
}
