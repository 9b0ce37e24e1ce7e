import { and, eq, isNotNull, ne, type SQL, sql } from 'drizzle-orm';
import { inScope } from '../../../platform/server/actor.ts';
import type { ActorContext, Context } from '../../../platform/server/context.ts';
import { ofCustomer } from '../../../platform/server/database/conditions.ts';
import { found } from '../../../platform/server/refusal.ts';
import { groupBy, groupsByKey } from '../../../rules/group-by.ts';
import type { Text } from '../../../rules/language.ts';
import { deliveryKinds, titleOf } from '../../deliveries/server/index.ts';
import { deliveries, deliveryBatches } from '../../deliveries/server/tables.ts';
import { people } from '../../identity/server/tables.ts';
import { type DocumentKind, documentKinds, holdingStates, type Purpose } from '../schemas.ts';
import type { Payable, PayableKind } from './payable.ts';
import { inState } from './select.ts';
import { payments } from './tables.ts';

export interface Group {
  kind: string;
  companyId: string;
  period: string;
  variant: string;
}
export type DocumentPayable = Payable & { sourceId: string };

export const purposeOf: Record<DocumentKind, Purpose> = { payslip: 'salary', benefit: 'benefit' };

/** A payslip's net, or a benefit's amount. A PDF that came without figures has neither. */
export const dueOfDocument =
  sql<number>`coalesce(${deliveries.summary} ->> 'net', ${deliveries.summary} ->> 'amount', '0')::bigint`.mapWith(
    Number,
  );
/** History brought in from another system was paid there. */
export const isPayable = sql<boolean>`(not ${deliveries.hidden} and ${deliveries.state} <> 'archived')`;
export const isItsPublishedBatch = and(
  eq(deliveryBatches.customerId, deliveries.customerId),
  eq(deliveryBatches.id, deliveries.batchId),
  isNotNull(deliveryBatches.publishedAt),
);

export const titleOfGroup = ({ services }: Context, group: Omit<Group, 'companyId'>): Text =>
  titleOf(found(deliveryKinds.in(services).find(({ id }) => id === group.kind)), group);

export function inGroup(table: typeof deliveries | typeof payments, group: Group): SQL | undefined {
  return and(...(['kind', 'companyId', 'period', 'variant'] as const).map((key) => eq(table[key], group[key])));
}

interface Slot {
  contractId: string | null;
  sequence: number | null;
  taxId: string;
}
const slotOf = ({ contractId, sequence }: Slot): string => `${contractId}:${sequence}`;

/**
 * The debt that each document stands for. Every version in one slot is one debt. A debt whose slot has been emptied passes
 * to a document of the same CPF that has none, as when the worker was deleted and the payroll imported again.
 */
function nameDebts(
  stem: string,
  documents: readonly Slot[],
  earlier: readonly (Slot & { obligation: string })[],
): string[] {
  const bySlot = new Map(earlier.map((payment) => [slotOf(payment), payment.obligation]));
  const claimed = new Set<string>();
  const claim = (obligation: string | undefined): string | undefined =>
    obligation && !claimed.has(obligation) && claimed.add(obligation) ? obligation : undefined;
  const own = documents.map((document) => claim(bySlot.get(slotOf(document))));
  const byCpf = groupsByKey(earlier, ({ taxId }) => taxId);
  return documents.map((document, at) => {
    const orphan = byCpf.get(document.taxId)?.findLast(({ obligation }) => !claimed.has(obligation));
    const fresh = `${stem}:${slotOf(document)}`;
    return own[at] ?? claim(orphan?.obligation) ?? claim(fresh) ?? `${fresh}:${at}`;
  });
}

/** The current, published documents of a group within the actor's scope. `withheld` are those that may not be paid. */
export async function loadDocuments(
  context: ActorContext,
  group: Group,
): Promise<{ payables: DocumentPayable[]; withheld: DocumentPayable[] }> {
  const { id, contractId, personId, sequence } = deliveries;
  const documents = await context.db
    .select({
      sourceId: id,
      contractId,
      personId,
      sequence,
      name: people.name,
      taxId: people.cpf,
      due: dueOfDocument,
      isPayable,
    })
    .from(deliveries)
    .innerJoin(deliveryBatches, isItsPublishedBatch)
    .innerJoin(people, ofCustomer(context, people, eq(people.id, personId)))
    .where(and(inScope(context.actor, deliveries), inGroup(deliveries, group), eq(deliveries.standing, 'current')))
    .orderBy(people.foldedName, contractId, sequence);
  const earlier = await context.db
    .select({
      obligation: payments.obligation,
      contractId: payments.contractId,
      sequence: payments.sequence,
      taxId: payments.taxId,
    })
    .from(payments)
    .where(ofCustomer(context, payments, inGroup(payments, group), ne(payments.state, 'skipped')))
    // Those that hold money come last, and so have the last word.
    .orderBy(inState(...holdingStates), payments.id);

  const { kind, period, variant } = group;
  const [title, debts] = [titleOfGroup(context, group), nameDebts(`${kind}:${period}:${variant}`, documents, earlier)];
  const all = documents.map((document, at) => ({
    ...document,
    kind,
    period,
    variant,
    title,
    obligation: found(debts[at]),
  }));
  return { payables: all.filter((one) => one.isPayable), withheld: all.filter((one) => !one.isPayable) };
}

export function chooseDocuments(payables: DocumentPayable[], ids: readonly string[] | undefined): DocumentPayable[] {
  if (!ids) return payables;
  const wanted = new Set(ids);
  const chosen = payables.filter(({ sourceId }) => wanted.has(sourceId));
  return found(chosen.length === wanted.size ? chosen : null);
}

export const documentPayables: PayableKind[] = documentKinds.map((id) => ({
  id,
  async current(context, rows) {
    const current: Payable[][] = [];
    for (const [first] of groupBy(rows, (row) => `${row.companyId} ${row.period} ${row.variant}`))
      current.push((await loadDocuments(context, { ...first, variant: found(first.variant) })).payables);
    return current.flat();
  },
}));
