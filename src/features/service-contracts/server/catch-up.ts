import { and, eq, lte, or } from 'drizzle-orm';
import { type Context, inBackground, inCustomer } from '../../../platform/server/context.ts';
import { byId } from '../../../platform/server/database/conditions.ts';
import { enqueue, type Job } from '../../../platform/server/jobs/job.ts';
import { Refusal } from '../../../platform/server/refusal.ts';
import type { Services } from '../../../platform/server/services.ts';
import { changesUntil } from '../../../rules/billing/terms.ts';
import { addDays, dayOf } from '../../../rules/calendar.ts';
import type { PriceIndexId } from '../../../rules/price-index.ts';
import { activateAccount, applyModules, readAccount } from '../../customer-accounts/server/index.ts';
import { fetchIndexValues } from '../../price-indexes/server/index.ts';
import { calculateAdjustment } from './calculate.ts';
import { type ContractRow, lockServiceContract, type ServiceContract, selectContracts } from './contracts.ts';
import { comingAdjustment, stateOf } from './dates.ts';
import { recordAdjustment } from './record-adjustment.ts';
import { serviceContracts } from './tables.ts';

async function update(context: Context, id: string, change: Partial<ContractRow>): Promise<void> {
  await context.db
    .update(serviceContracts)
    .set(change)
    .where(byId(context, serviceContracts, id));
}

function isDue(contract: ContractRow, today: string): boolean {
  const dueOn = comingAdjustment(contract);
  return dueOn !== null && dueOn <= today;
}

/** A contract ends a trial, but not a suspension that someone decided. */
async function endTrial(context: Context, accountId: string): Promise<void> {
  const { state, suspendedBy } = await readAccount(context, accountId, { lock: true });
  if (state === 'trial' || suspendedBy === 'trial-end') await activateAccount(context, accountId);
}

/** Each set of modules is switched on once, so that one changed by hand afterwards stays changed. */
async function switchModules(context: Context, contract: ServiceContract, today: string): Promise<void> {
  if (stateOf(contract, today) !== 'in-force') return;
  const latest = changesUntil(contract.timeline, today).findLast(({ changes }) => changes.moduleIds);
  const source = latest?.id ?? contract.id;
  if (source === contract.modulesAppliedFrom) return;
  await applyModules(context, contract.accountId, latest?.changes.moduleIds ?? contract.moduleIds);
  if (contract.modulesAppliedFrom === null) await endTrial(context, contract.accountId);
  await update(context, contract.id, { modulesAppliedFrom: source });
}

/** An adjustment that still lacks a month is looked at again each day. */
async function planWaking(context: Context, contract: ServiceContract, today: string): Promise<void> {
  const waits = contract.adjustsAutomatically && isDue(contract, today);
  const days = [
    contract.startsOn,
    ...contract.timeline.changes.map(({ effectiveOn }) => effectiveOn),
    waits ? addDays(today, 1) : comingAdjustment(contract),
  ];
  const wakesOn = days.flatMap((day) => (day !== null && day > today ? day : [])).toSorted()[0] ?? null;
  if (wakesOn === contract.wakesOn) return;
  await update(context, contract.id, { wakesOn });
  // Before the job that ends trials, so that a customer whose contract starts that day is never suspended.
  if (wakesOn) await enqueue(context, catchUpJob, {}, new Date(`${wakesOn}T00:05:00-03:00`));
}

/** Does whatever a contract owes by today, and queues a job for the next day on which it will owe something. */
export async function catchUp(context: Context, contractId: string): Promise<void> {
  const today = dayOf(context.now);
  let contract = await lockServiceContract(context, contractId);
  while (contract.adjustsAutomatically && isDue(contract, today)) {
    const calculation = await calculateAdjustment(context, contract);
    if (calculation.outcome === null) break;
    await recordAdjustment({ ...context, actor: null }, contract, calculation);
    contract = await lockServiceContract(context, contractId);
  }
  await switchModules(context, contract, today);
  await planWaking(context, contract, today);
}

function selectOwing(context: Context): Promise<ServiceContract[]> {
  const { wakesOn, adjustsAutomatically, nextAdjustmentOn } = serviceContracts;
  const today = dayOf(context.now);
  return selectContracts(
    context,
    or(lte(wakesOn, today), and(eq(adjustsAutomatically, true), lte(nextAdjustmentOn, today))),
  );
}

/** At the operator: starts, addenda and automatic adjustments whose day has come. Harmless at any time. */
export async function catchUpContracts(context: Context): Promise<void> {
  for (const { id } of await selectOwing(context)) await catchUp(context, id);
}

async function fetchQuietly(services: Services, operatorId: string, index: PriceIndexId): Promise<void> {
  try {
    await fetchIndexValues(inBackground(services), operatorId, index);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    services.log.warn({ index, code: error.code }, 'An index could not be fetched');
  }
}

export const catchUpJob: Job<Record<string, string>> = {
  name: 'catch-up-contracts',
  attempts: 8,
  async run(services, { customerId }) {
    const caller = inBackground(services);
    const owing = await inCustomer(caller, customerId, selectOwing);
    for (const { id } of owing) await inCustomer(caller, customerId, (context) => catchUp(context, id));
    if (!services.config.bancoCentralUrl) return;

    // Saving the values runs the automatic adjustments that waited for them.
    const today = dayOf(services.clock());
    const indexes = owing.flatMap((contract) => (isDue(contract, today) && contract.priceIndex) || []);
    for (const index of new Set(indexes)) await fetchQuietly(services, customerId, index);
  },
};
