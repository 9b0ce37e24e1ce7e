import { and, eq, gte, type SQL, sql } from 'drizzle-orm';
import type { z } from 'zod';
import { inScope } from '../../../platform/server/actor.ts';
import type { ActorContext } from '../../../platform/server/context.ts';
import { anyOf, equalsIfGiven } from '../../../platform/server/database/conditions.ts';
import { route } from '../../../platform/server/http/route.ts';
import { refuseRequest } from '../../../platform/server/refusal.ts';
import { pageOf, wholePage } from '../../../platform/shared/paging.ts';
import { addMonths, dayOf } from '../../../rules/calendar.ts';
import { groupsByKey } from '../../../rules/group-by.ts';
import { parseTaxId } from '../../../rules/identity.ts';
import { sum } from '../../../rules/money.ts';
import { fold } from '../../../rules/names.ts';
import { findCompany } from '../../companies/server/index.ts';
import { companies } from '../../companies/server/tables.ts';
import { deliveries, deliveryBatches } from '../../deliveries/server/tables.ts';
import { people } from '../../identity/server/tables.ts';
import {
  type DocumentGroup,
  type DocumentKind,
  documentKinds,
  goneStates,
  holdingStates,
  type PayableGroup,
  type PayableItem,
  payableGroupShape,
  payableItemsQuery,
  payableItemsShape,
  payableStandings,
  payablesQuery,
  paymentPermissions,
  type Tally,
} from '../schemas.ts';
import { remainder, totalOf } from './assess.ts';
import { dueOfDocument, inGroup, isItsPublishedBatch, isPayable, loadDocuments, titleOfGroup } from './documents.ts';
import { inState, loadPayments } from './select.ts';
import { hasFailed, hasGone } from './states.ts';
import { type PaymentRow, payments } from './tables.ts';

type Counted = { kind: DocumentKind; period: string; variant: string; documents: number } & Pick<
  PayableGroup,
  'company'
> &
  Record<'open' | 'overpaid', Tally>;

/** Summed by CPF in the database, so that a start page reads no document. A batch is made debt by debt. */
export async function listPayables(
  context: ActorContext,
  filter: z.output<typeof payablesQuery>,
): Promise<PayableGroup[]> {
  const since = addMonths(dayOf(context.now).slice(0, 7), -3);
  const wanted = (table: typeof deliveries | typeof payments): SQL | undefined =>
    and(
      inScope(context.actor, table),
      anyOf(table.kind, filter.kind ? [filter.kind] : documentKinds),
      equalsIfGiven(table.companyId, filter.companyId),
      filter.period ? eq(table.period, filter.period) : gte(table.period, since),
    );
  const groupOf = ({ kind, companyId, period, variant }: typeof deliveries | typeof payments): SQL =>
    sql`${kind}, ${companyId}, ${period}, ${variant}`;
  const itsPerson = (table: typeof deliveries | typeof payments): SQL | undefined =>
    and(eq(people.customerId, table.customerId), eq(people.id, table.personId));
  const tallyOf = (amount: SQL): SQL =>
    sql`json_build_object('count', count(*) filter (where ${amount} > 0), 'amount', coalesce(sum(${amount}) filter (where ${amount} > 0), 0))`;
  const { rows } = await context.db.execute<Counted>(sql`
    with lines (kind, company_id, period, variant, cpf, documents, due, payable, covered, gone) as (
      select ${groupOf(deliveries)}, ${people.cpf}, ${isPayable}::int, greatest(${dueOfDocument}, 0),
             ${isPayable}::int * greatest(${dueOfDocument}, 0), 0, 0
        from ${deliveries} join ${deliveryBatches} on ${isItsPublishedBatch} join ${people} on ${itsPerson(deliveries)}
       where ${wanted(deliveries)} and ${deliveries.standing} = 'current'
      union all
      select ${groupOf(payments)}, coalesce(${people.cpf}, ${payments.taxId}), 0, 0, 0, ${payments.amount},
             (${inState(...goneStates)})::int * ${payments.amount}
        from ${payments} left join ${people} on ${itsPerson(payments)}
       where ${wanted(payments)} and ${inState(...holdingStates)}
    ), payees as (
      select kind, company_id, period, variant, sum(documents) as documents,
             least(sum(payable), sum(due) - sum(covered)) as unpaid, sum(gone) - sum(due) as excess
        from lines group by kind, company_id, period, variant, cpf
    )
    select kind, period, variant, json_build_object('id', ${companies.id}, 'name', ${companies.name}) as company,
           sum(documents)::int as documents, ${tallyOf(sql`unpaid`)} as "open", ${tallyOf(sql`excess`)} as overpaid
      from payees join ${companies} on ${companies.customerId} = ${context.customerId} and ${companies.id} = payees.company_id
     group by kind, period, variant, ${companies.id}, ${companies.name}
    having sum(documents) > 0 or max(excess) > 0
     order by period desc, ${companies.name}, kind desc, variant`);
  return rows.map((row) => ({ ...row, title: titleOfGroup(context, row)[context.language] }));
}

function standingOf(
  due: number,
  held: readonly PaymentRow[],
): Pick<PayableItem, 'due' | 'covered' | 'open' | 'standing'> {
  const { amount, skipReason } = remainder(due, held);
  const figures = { due, covered: totalOf(held), open: amount };
  if (skipReason === 'overpaid')
    return { ...figures, open: Math.max(due, 0) - totalOf(held.filter(hasGone)), standing: skipReason };
  if (skipReason === 'in-another-batch') return { ...figures, standing: held.some(hasFailed) ? 'failed' : 'in-batch' };
  if (skipReason === 'already-paid')
    return { ...figures, standing: held.every(({ state }) => state === 'paid') ? 'paid' : 'in-batch' };
  return { ...figures, standing: skipReason ? 'nothing-due' : 'open' };
}

const isDifference = ({ standing, covered }: PayableItem): boolean => standing === 'open' && covered > 0;
const isUnusual = (item: PayableItem): boolean =>
  item.standing === 'overpaid' || item.standing === 'failed' || isDifference(item);

async function listItems(context: ActorContext, group: DocumentGroup): Promise<PayableItem[]> {
  await findCompany(context, group.companyId);
  const { payables, withheld } = await loadDocuments(context, group);
  const holding = await loadPayments(context, inGroup(payments, group), inState(...holdingStates));
  const byDebt = groupsByKey(holding, ({ obligation }) => obligation);
  const itemOf = ({ sourceId, obligation, name, taxId, due }: (typeof payables)[number]): PayableItem => ({
    ...{ id: sourceId, name, taxId },
    ...standingOf(due, byDebt.get(obligation) ?? []),
  });
  const standing = new Set([...payables, ...withheld].map(({ obligation }) => obligation));
  const withdrawn = [...byDebt.values()].flatMap(([row]) =>
    standing.has(row.obligation) ? [] : { ...row, sourceId: row.sourceId ?? row.id, due: 0 },
  );
  const overpaid = [...withheld, ...withdrawn].map(itemOf).filter((item) => item.standing === 'overpaid');
  const items = [...payables.map(itemOf), ...overpaid];
  return [...items.filter(isUnusual), ...items.filter((item) => !isUnusual(item))];
}

function figuresOf(
  items: readonly PayableItem[],
): Pick<z.infer<typeof payableItemsShape>, 'byStanding' | 'differences'> {
  const grouped = groupsByKey(items, ({ standing }) => standing);
  const byStanding = payableStandings.flatMap((standing) => {
    const some = grouped.get(standing);
    if (!some) return [];
    return { standing, count: some.length, amount: sum(some.map(({ open, covered }) => Math.abs(open) || covered)) };
  });
  return { byStanding, differences: items.filter(isDifference).length };
}

export const listPayablesRoute = route({
  method: 'GET',
  path: '/payables',
  summary: 'Published payslips and benefit receipts by company, month and type, with what is open or overpaid',
  access: paymentPermissions.view,
  query: payablesQuery,
  response: pageOf(payableGroupShape),
  handle: async (context, { query }) => wholePage(await listPayables(context, query)),
});

export const listPayableItemsRoute = route({
  method: 'GET',
  path: '/payables/items',
  summary: 'The documents of one company, month and type, with what is open of each; the unusual first',
  access: paymentPermissions.view,
  query: payableItemsQuery,
  response: payableItemsShape,
  async handle(context, { query }) {
    const { search = '', standing, limit, cursor = '0' } = query;
    if (!/^\d{1,6}$/.test(cursor)) throw refuseRequest('UNREADABLE_REQUEST');
    const [taxId, searched, from] = [parseTaxId(search), fold(search).split(' '), Number(cursor)];
    const all = await listItems(context, query);
    const items = all
      .filter((item) => !standing || item.standing === standing)
      .filter((item) => (taxId ? item.taxId === taxId : searched.every((word) => fold(item.name).includes(word))));
    const next = from + limit < items.length ? String(from + limit) : null;
    return { items: items.slice(from, from + limit), next, total: items.length, ...figuresOf(all) };
  },
});
