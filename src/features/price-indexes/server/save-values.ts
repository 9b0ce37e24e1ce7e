import { eq } from 'drizzle-orm';
import { audit } from '../../../platform/server/audit/audit.ts';
import type { Context } from '../../../platform/server/context.ts';
import { insertMany, updateMany } from '../../../platform/server/database/bulk.ts';
import { newId } from '../../../platform/server/database/columns.ts';
import { ofCustomer } from '../../../platform/server/database/conditions.ts';
import { takeTurn } from '../../../platform/server/database/take-turn.ts';
import { DomainEvent } from '../../../platform/server/feature.ts';
import { route } from '../../../platform/server/http/route.ts';
import { found } from '../../../platform/server/refusal.ts';
import { dayOf, formatDay } from '../../../rules/calendar.ts';
import { formatPercent, type IndexValue, type PriceIndexId, priceIndexFacts } from '../../../rules/price-index.ts';
import { refuse } from '../locales/server.ts';
import {
  monthParams,
  priceIndexPermissions,
  type SavedValues,
  savedValuesShape,
  type ValueSource,
  valueInput,
} from '../schemas.ts';
import { ofIndex, selectValues } from './read-values.ts';
import { priceIndexValues } from './tables.ts';

export const indexValuesSaved = new DomainEvent<{ index: PriceIndexId; months: string[] }>();

const listed = (values: IndexValue[]): string =>
  values.map(({ month, percent }) => `${formatDay(month)}: ${formatPercent(percent)}`).join('; ');

/** Without `replace`, a month that has another value keeps it. Adjustments keep their own copy, and never change. */
export async function saveIndexValues(
  context: Context,
  index: PriceIndexId,
  values: readonly IndexValue[],
  { source, replace }: { source: ValueSource; replace: boolean },
): Promise<SavedValues> {
  const thisMonth = dayOf(context.now).slice(0, 7);
  const ahead = values.find(({ month }) => month > thisMonth);
  if (ahead) throw refuse('INDEX_MONTH_AHEAD', { month: formatDay(ahead.month) });

  await takeTurn(context, `price-index ${index}`);
  const stored = new Map((await selectValues(context, ofIndex(index))).map((value) => [value.month, value]));
  const added = values.filter(({ month }) => !stored.has(month));
  const differing = values.flatMap(({ month, percent: offered }) => {
    const earlier = stored.get(month);
    return earlier && earlier.percent !== offered ? { id: earlier.id, month, percent: earlier.percent, offered } : [];
  });
  const replaced = replace ? differing : [];

  const saved = { source, savedAt: context.now };
  const rows = added.map(({ month, percent }) => ({ id: newId(), priceIndex: index, month, percent, ...saved }));
  const changes = replaced.map(({ id, month, offered }) => ({ id, month, percent: offered, ...saved }));
  await insertMany(context, priceIndexValues, rows);
  await updateMany(context, priceIndexValues, changes);

  const written = [...rows, ...changes];
  if (written.length > 0) {
    await audit(context, {
      action: 'price-index.values-saved',
      ...(replaced.length > 0 && { before: { values: listed(replaced) } }),
      after: { index: priceIndexFacts[index].name, source, values: listed(written) },
    });
    await indexValuesSaved.emit(context, { index, months: written.map(({ month }) => month) });
  }
  const unchanged = values.length - added.length - differing.length;
  return { added: added.length, replaced: replaced.length, unchanged, kept: replace ? [] : differing, warnings: [] };
}

export const typeValueRoute = route({
  method: 'PUT',
  path: '/price-indexes/:index/values/:month',
  summary: "Give or correct one month's change",
  access: priceIndexPermissions.manage,
  params: monthParams,
  body: valueInput,
  response: savedValuesShape,
  handle: (context, { params: { index, month }, body: { percent } }) =>
    saveIndexValues(context, index, [{ month, percent }], { source: 'typed', replace: true }),
});

export const removeValueRoute = route({
  method: 'DELETE',
  path: '/price-indexes/:index/values/:month',
  summary: "Remove one month's change",
  access: priceIndexPermissions.manage,
  params: monthParams,
  async handle(context, { params: { index, month } }) {
    await takeTurn(context, `price-index ${index}`);
    const [removed] = await context.db
      .delete(priceIndexValues)
      .where(ofCustomer(context, priceIndexValues, ofIndex(index), eq(priceIndexValues.month, month)))
      .returning();
    const before = { index: priceIndexFacts[index].name, values: listed([found(removed)]) };
    await audit(context, { action: 'price-index.value-removed', before });
  },
});
