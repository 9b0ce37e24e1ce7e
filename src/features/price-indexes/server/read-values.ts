import { desc, eq, type SQL } from 'drizzle-orm';
import { may } from '../../../platform/server/actor.ts';
import type { ActorContext, Context } from '../../../platform/server/context.ts';
import { ofCustomer } from '../../../platform/server/database/conditions.ts';
import { mapPage, readPage } from '../../../platform/server/database/page.ts';
import { route } from '../../../platform/server/http/route.ts';
import { pageOf, pageQuery, wholePage } from '../../../platform/shared/paging.ts';
import {
  accumulatedPercent,
  factorOver,
  type IndexValue,
  type PriceIndexId,
  priceIndexFacts,
  priceIndexIds,
  twelveMonthsTo,
} from '../../../rules/price-index.ts';
import { indexParams, indexValueShape, type PriceIndex, priceIndexPermissions, priceIndexShape } from '../schemas.ts';
import { priceIndexValues } from './tables.ts';

export type StoredValue = typeof priceIndexValues.$inferSelect;

/** Newest first. Call it at the operator. */
export function selectValues(context: Context, ...where: SQL[]): Promise<StoredValue[]> {
  return context.db
    .select()
    .from(priceIndexValues)
    .where(ofCustomer(context, priceIndexValues, ...where))
    .orderBy(desc(priceIndexValues.month));
}

export const ofIndex = (index: PriceIndexId): SQL => eq(priceIndexValues.priceIndex, index);

function accumulatedTo(month: string, values: IndexValue[]): string | null {
  const factor = factorOver(twelveMonthsTo(month), values);
  return factor && accumulatedPercent(factor);
}

function summaryOf({ actor, services }: ActorContext, id: PriceIndexId, values: IndexValue[]): PriceIndex {
  const lastMonth = values[0]?.month ?? null;
  const months = lastMonth ? twelveMonthsTo(lastMonth) : [];
  const edit = may(actor, priceIndexPermissions.manage);
  return {
    id,
    ...priceIndexFacts[id],
    lastMonth,
    accumulatedPercent: lastMonth && accumulatedTo(lastMonth, values),
    missingMonths: months.filter((month) => !values.some((value) => value.month === month)),
    can: { edit, fetch: edit && services.config.bancoCentralUrl !== undefined },
  };
}

export const listIndexesRoute = route({
  method: 'GET',
  path: '/price-indexes',
  summary: 'The seven indexes, each with its last twelve months accumulated',
  access: priceIndexPermissions.view,
  response: pageOf(priceIndexShape),
  async handle(context) {
    const all = await selectValues(context);
    const valuesOf = (id: PriceIndexId): StoredValue[] => all.filter(({ priceIndex }) => priceIndex === id);
    return wholePage(priceIndexIds.map((id) => summaryOf(context, id, valuesOf(id))));
  },
});

export const listValuesRoute = route({
  method: 'GET',
  path: '/price-indexes/:index/values',
  summary: "An index's monthly changes, newest first",
  access: priceIndexPermissions.view,
  params: indexParams,
  query: pageQuery,
  response: pageOf(indexValueShape),
  async handle(context, { params, query }) {
    const all = await selectValues(context, ofIndex(params.index));
    const page = await readPage(context, query, [[priceIndexValues.month, 'desc']], ({ cursor, after }) =>
      context.db
        .select({ value: priceIndexValues, cursor })
        .from(priceIndexValues)
        .where(ofCustomer(context, priceIndexValues, ofIndex(params.index), after))
        .$dynamic(),
    );
    return mapPage(page, ({ value }) => ({
      ...value,
      accumulatedPercent: accumulatedTo(value.month, all),
      savedAt: value.savedAt.toISOString(),
    }));
  },
});
