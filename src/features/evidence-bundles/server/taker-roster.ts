import { and, eq, inArray, isNotNull, or, type SQL } from 'drizzle-orm';
import { inScope } from '../../../platform/server/actor.ts';
import type { ActorContext } from '../../../platform/server/context.ts';
import { anyOf, ofCustomer } from '../../../platform/server/database/conditions.ts';
import { addDays, firstDayOf, lastDayOf } from '../../../rules/calendar.ts';
import { companies, companyUnits } from '../../companies/server/tables.ts';
import { joined } from '../../deliveries/server/index.ts';
import { deliveries, deliveryBatches } from '../../deliveries/server/tables.ts';
import { postingsOf } from '../../workers/server/index.ts';
import { contracts, contractTerms } from '../../workers/server/tables.ts';
import type { BundleScope, Span } from './bundle-source.ts';
import { isShown, owedToTakers } from './delivery-source.ts';
import { findContracts } from './find-contracts.ts';

export interface Taker {
  id: string;
  name: string;
  companyId: string;
  companyName: string;
  companyTaxId: string;
}

/** The first fifty by name, at the caller's companies. */
export function findTakers(context: ActorContext, condition: SQL | undefined): Promise<Taker[]> {
  const { customerId, id, name, companyId, kind, foldedName } = companyUnits;
  return context.db
    .select({ id, name, companyId, companyName: companies.name, companyTaxId: companies.taxId })
    .from(companyUnits)
    .innerJoin(companies, ofCustomer(context, companies, eq(companies.id, companyId)))
    .where(and(inScope(context.actor, { customerId, companyId }), eq(kind, 'taker'), condition))
    .orderBy(foldedName, id)
    .limit(50);
}

function spansOf(days: string[], counts: (day: string) => boolean): Span[] {
  const spans: Span[] = [];
  let open: Span | undefined;
  for (const day of days) {
    if (!counts(day)) open = undefined;
    else if (open) open.to = day;
    else {
      open = { from: day, to: day };
      spans.push(open);
    }
  }
  return spans;
}

async function issuedUnder(context: ActorContext, takerId: string, period: string): Promise<Set<string>> {
  const ofMonth = [eq(deliveries.period, period), inArray(deliveries.kind, Object.keys(owedToTakers))];
  const published = isNotNull(deliveryBatches.publishedAt);
  const rows = await joined(context.db.select({ id: deliveries.contractId }).from(deliveries).$dynamic()).where(
    and(inScope(context.actor, deliveries), eq(deliveries.takerId, takerId), ...ofMonth, published, isShown),
  );
  return new Set(rows.map(({ id }) => id));
}

/** Whoever was posted to the taker on some day of the month, or has a document of that month issued under it. */
export async function takerScope(context: ActorContext, takerId: string, period: string): Promise<BundleScope> {
  const [from, to] = [firstDayOf(period), lastDayOf(period)];
  const issued = await issuedUnder(context, takerId, period);
  const everThere = context.db
    .select({ id: contractTerms.contractId })
    .from(contractTerms)
    .where(ofCustomer(context, contractTerms, eq(contractTerms.takerId, takerId)));
  const candidates = await findContracts(context, or(inArray(contracts.id, everThere), anyOf(contracts.id, issued)));
  const postingOn = await postingsOf(
    context,
    candidates.map(({ id }) => id),
  );
  const days = Array.from({ length: Number(to.slice(8)) }, (_, at) => addDays(from, at));
  const there = candidates.flatMap(({ admissionDate, terminationDate, ...contract }) => {
    const isEmployed = (day: string): boolean => (admissionDate ?? day) <= day && day <= (terminationDate ?? day);
    const spans = spansOf(days, (day) => isEmployed(day) && postingOn(contract.id, day).takerId === takerId);
    return spans.length > 0 || issued.has(contract.id) ? { ...contract, spans } : [];
  });
  return { contracts: there, from, to, audience: 'taker', takerId };
}
