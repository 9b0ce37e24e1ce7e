import { eq, gte, isNull, lte, or, type SQL } from 'drizzle-orm';
import type { Context } from '../../../platform/server/context.ts';
import { anyOf, ofCustomer } from '../../../platform/server/database/conditions.ts';
import { found } from '../../../platform/server/refusal.ts';
import {
  spansOf,
  type Terms,
  type TermsChange,
  type TermsSpan,
  type Timeline,
  termsOn,
} from '../../../rules/billing/terms.ts';
import { firstDayOf, lastDayOf } from '../../../rules/calendar.ts';
import { contractAddenda, contractAdjustments, serviceContracts } from './tables.ts';

// Call all of these at the operator.

export type Addendum = typeof contractAddenda.$inferSelect;
export type Adjustment = typeof contractAdjustments.$inferSelect;
export type ContractRow = typeof serviceContracts.$inferSelect;

export interface ServiceContract extends ContractRow {
  /** Oldest first, the cancelled included. */
  addenda: Addendum[];
  adjustments: Adjustment[];
  timeline: Timeline;
}

function changeOfAddendum(addendum: Addendum): TermsChange[] {
  const { id, effectiveOn, planId, planName, moduleIds, pricing, customReportPrice, cancelledAt } = addendum;
  const changes = {
    ...(planId !== null && planName !== null && { planId, planName }),
    ...(moduleIds && { moduleIds }),
    ...(pricing && { pricing }),
    ...(customReportPrice !== null && { customReportPrice }),
  };
  return cancelledAt ? [] : [{ kind: 'addendum', id, effectiveOn, changes }];
}

const changeOfAdjustment = ({ id, effectiveOn, outcome, after }: Adjustment): TermsChange[] =>
  outcome === 'applied' ? [{ kind: 'adjustment', id, effectiveOn, changes: after }] : [];

/** Two queries, however many contracts. */
export async function withHistory(context: Context, rows: ContractRow[]): Promise<ServiceContract[]> {
  if (rows.length === 0) return [];
  const ids = rows.map(({ id }) => id);
  const allAddenda = await context.db
    .select()
    .from(contractAddenda)
    .where(ofCustomer(context, contractAddenda, anyOf(contractAddenda.serviceContractId, ids)))
    .orderBy(contractAddenda.number);
  const allAdjustments = await context.db
    .select()
    .from(contractAdjustments)
    .where(ofCustomer(context, contractAdjustments, anyOf(contractAdjustments.serviceContractId, ids)))
    .orderBy(contractAdjustments.dueOn);

  return rows.map((row) => {
    const { id, startsOn, endsOn, planId, planName, moduleIds, pricing, customReportPrice } = row;
    const addenda = allAddenda.filter(({ serviceContractId }) => serviceContractId === id);
    const adjustments = allAdjustments.filter(({ serviceContractId }) => serviceContractId === id);
    const first = { planId, planName, moduleIds, pricing, customReportPrice };
    const changes = [...addenda.flatMap(changeOfAddendum), ...adjustments.flatMap(changeOfAdjustment)];
    return { ...row, addenda, adjustments, timeline: { id, startsOn, endsOn, first, changes } };
  });
}

export async function selectContracts(context: Context, ...where: (SQL | undefined)[]): Promise<ServiceContract[]> {
  const rows = await context.db
    .select()
    .from(serviceContracts)
    .where(ofCustomer(context, serviceContracts, ...where))
    .orderBy(serviceContracts.number);
  return withHistory(context, rows);
}

export const findServiceContract = async (context: Context, id: string): Promise<ServiceContract> =>
  found((await selectContracts(context, eq(serviceContracts.id, id)))[0]);

/** Every change to a contract's terms holds this lock. Billing takes it too, so that neither overtakes the other. */
export async function lockServiceContract(context: Context, id: string): Promise<ServiceContract> {
  const rows = await context.db
    .select()
    .from(serviceContracts)
    .where(ofCustomer(context, serviceContracts, eq(serviceContracts.id, id)))
    .for('no key update');
  return found((await withHistory(context, rows))[0]);
}

export const endsFrom = (day: string): SQL | undefined =>
  or(isNull(serviceContracts.endsOn), gte(serviceContracts.endsOn, day));

/** Those in force on any day of the month. */
export const contractsOfMonth = (context: Context, month: string): Promise<ServiceContract[]> =>
  selectContracts(context, lte(serviceContracts.startsOn, lastDayOf(month)), endsFrom(firstDayOf(month)));

/** An account's contract on a day, with that day's terms. */
export async function contractInForce(
  context: Context,
  accountId: string,
  day: string,
): Promise<(ServiceContract & { terms: Terms }) | null> {
  const ofAccount = eq(serviceContracts.accountId, accountId);
  const [contract] = await selectContracts(context, ofAccount, lte(serviceContracts.startsOn, day), endsFrom(day));
  return contract ? { ...contract, terms: termsOn(contract.timeline, day) } : null;
}

/** The dated spans of a contract's terms within a month; none where it is not in force. */
export const termsOver = async (context: Context, contractId: string, month: string): Promise<TermsSpan[]> =>
  spansOf((await findServiceContract(context, contractId)).timeline, month);
