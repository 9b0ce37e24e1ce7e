import type { Context } from '../../../platform/server/context.ts';
import { insertMany, updateMany } from '../../../platform/server/database/bulk.ts';
import { newId } from '../../../platform/server/database/columns.ts';
import { anyOf, ofCustomer } from '../../../platform/server/database/conditions.ts';
import { dayOf } from '../../../rules/calendar.ts';
import { groupsByKey } from '../../../rules/group-by.ts';
import { centavos } from '../../../rules/money.ts';
import { costOf } from './allocate.ts';
import { servicingNotices, tellBorrowers } from './notices.ts';
import type { PlannedDeduction } from './plan-deductions.ts';
import { reworkLoans } from './rework.ts';
import { type Collection, loanCollections } from './tables.ts';

// What a deduction file does to loans. Call each under `lockLoans`.

export async function expectDeductions(
  association: Context,
  planned: readonly (PlannedDeduction & { lineId: string })[],
): Promise<void> {
  const rows = planned.map(({ loanId, lineId, channel, period, parts, heldUntil }) => ({
    ...{ id: newId(), loanId, lineId, channel, period, parts, heldUntil },
    asked: centavos(costOf(parts)),
  }));
  await insertMany(association, loanCollections, rows);
}

/** A line's loans take what was deducted in turn, and the last of them any excess. */
function shareOut(
  deducted: number | null,
  collections: Collection[],
): { collection: Collection; share: number | null }[] {
  let left = deducted ?? 0;
  return collections.map((collection, at) => {
    const share = at === collections.length - 1 ? left : Math.min(left, collection.asked);
    left -= share;
    return { collection, share: deducted === null ? null : share };
  });
}

/** Takes what each line is now known to have deducted, or null for unknown. Gives the lines that are for some loan. */
export async function recordDeductions(
  association: Context,
  deductedByLine: ReadonlyMap<string, number | null>,
): Promise<Set<string>> {
  const today = dayOf(association.now);
  const collections = await association.db
    .select()
    .from(loanCollections)
    .where(ofCustomer(association, loanCollections, anyOf(loanCollections.lineId, deductedByLine.keys())))
    .orderBy(loanCollections.loanId);
  const byLine = groupsByKey(collections, ({ lineId }) => lineId ?? '');
  const changed = [...byLine]
    .flatMap(([lineId, ofLine]) => shareOut(deductedByLine.get(lineId) ?? null, ofLine))
    .filter(({ collection, share }) => share !== collection.received);
  await updateMany(
    association,
    loanCollections,
    changed.map(({ collection: { id, receivedOn, receivedAt }, share }) => ({
      ...{ id, surplus: centavos(0), received: share === null ? null : centavos(share) },
      receivedOn: share === null ? null : (receivedOn ?? today),
      receivedAt: share === null ? null : (receivedAt ?? association.now),
    })),
  );
  const loansOf = (some: typeof changed): string[] => some.map(({ collection }) => collection.loanId);
  await reworkLoans(association, loansOf(changed), today);
  const short = changed.filter(({ collection, share }) => share !== null && share < collection.asked);
  await tellBorrowers(association, servicingNotices.short, loansOf(short));
  return new Set(byLine.keys());
}

/** For lines that are leaving their file. Whatever they had paid is taken back. */
export async function forgetDeductions(association: Context, lineIds: readonly string[]): Promise<void> {
  if (lineIds.length === 0) return;
  await recordDeductions(association, new Map(lineIds.map((id) => [id, null])));
  await association.db
    .delete(loanCollections)
    .where(ofCustomer(association, loanCollections, anyOf(loanCollections.lineId, lineIds)));
}
