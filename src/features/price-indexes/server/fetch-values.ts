import { type Caller, inCustomer } from '../../../platform/server/context.ts';
import { slowRoute } from '../../../platform/server/http/route.ts';
import { addMonths, dayOf, firstDayOf } from '../../../rules/calendar.ts';
import { type PriceIndexId, priceIndexFacts } from '../../../rules/price-index.ts';
import { refuse } from '../locales/server.ts';
import { indexParams, priceIndexPermissions, type SavedValues, savedValuesShape } from '../schemas.ts';
import { askBancoCentral } from './banco-central.ts';
import { saveIndexValues } from './save-values.ts';

const monthsFetched = 60;

/** Fills in the months that are missing, and changes none. Call it outside any transaction. */
export async function fetchIndexValues(caller: Caller, operatorId: string, index: PriceIndexId): Promise<SavedValues> {
  const { config, clock } = caller.services;
  if (!config.bancoCentralUrl) throw refuse('INDEX_FETCHING_OFF');
  const today = dayOf(clock());
  const from = firstDayOf(addMonths(today.slice(0, 7), -monthsFetched));
  const values = await askBancoCentral(config.bancoCentralUrl, priceIndexFacts[index].series, from, today);
  return inCustomer(caller, operatorId, (context) =>
    saveIndexValues(context, index, values, { source: 'fetched', replace: false }),
  );
}

export const fetchValuesRoute = slowRoute({
  method: 'POST',
  path: '/price-indexes/:index/fetches',
  summary: 'Fill in the missing months of the last five years from Banco Central, where that is switched on',
  access: priceIndexPermissions.manage,
  params: indexParams,
  response: savedValuesShape,
  handle: (call, { params }) => fetchIndexValues(call, call.actor.customerId, params.index),
});
