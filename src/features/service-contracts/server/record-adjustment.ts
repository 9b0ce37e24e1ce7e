import { audit } from '../../../platform/server/audit/audit.ts';
import type { Context } from '../../../platform/server/context.ts';
import { newId } from '../../../platform/server/database/columns.ts';
import { byId } from '../../../platform/server/database/conditions.ts';
import { formatDay } from '../../../rules/calendar.ts';
import { aYearAfter, priceIndexFacts } from '../../../rules/price-index.ts';
import { contractNotices, refuse } from '../locales/server.ts';
import type { Calculation } from './calculate.ts';
import type { Adjustment, ServiceContract } from './contracts.ts';
import { serviceContractAdjusted } from './events.ts';
import { contractAdjustments, serviceContracts } from './tables.ts';
import { tellCustomer } from './tell.ts';
import { forTrail } from './trail.ts';

type Result = Pick<Adjustment, 'outcome' | 'months' | 'factor' | 'percent' | 'after' | 'reason'>;

async function record(
  context: Context,
  { id: contractId, accountId }: ServiceContract,
  { dueOn, effectiveOn, priceIndex, before }: Calculation,
  result: Result,
): Promise<string> {
  const { customerId, actor, now } = context;
  const [id, nextAdjustmentOn] = [newId(), aYearAfter(dueOn)];
  await context.db.insert(contractAdjustments).values({
    customerId,
    id,
    serviceContractId: contractId,
    dueOn,
    effectiveOn,
    priceIndex,
    before,
    ...result,
    appliedBy: actor?.name ?? null,
    appliedAt: now,
  });
  await context.db
    .update(serviceContracts)
    .set({ nextAdjustmentOn })
    .where(byId(context, serviceContracts, contractId));

  const { outcome, percent, reason, after } = result;
  const facts = reason === null ? { effectiveOn, priceIndex, percent } : { reason };
  await audit(context, {
    action: outcome === 'waived' ? 'service-contract.adjustment-waived' : 'service-contract.adjusted',
    subjectId: contractId,
    before: { nextAdjustmentOn: dueOn, ...(await forTrail(context, before)) },
    after: { nextAdjustmentOn, ...facts, ...(await forTrail(context, after)) },
  });
  if (outcome === 'applied') {
    await serviceContractAdjusted.emit(context, { contractId, accountId, adjustmentId: id, effectiveOn });
    await tellCustomer(context, accountId, contractNotices.adjusted, effectiveOn);
  }
  return id;
}

export function recordAdjustment(
  context: Context,
  contract: ServiceContract,
  calculation: Calculation,
): Promise<string> {
  const { outcome, months, factor, percent, after, priceIndex, missingMonths } = calculation;
  if (outcome === null || after === null) {
    const missing = missingMonths.map(formatDay).join(', ');
    throw refuse('INDEX_MONTHS_MISSING', { index: priceIndexFacts[priceIndex].name, months: missing });
  }
  return record(context, contract, calculation, { outcome, months, factor, percent, after, reason: null });
}

export function recordWaiver(
  context: Context,
  contract: ServiceContract,
  calculation: Calculation,
  reason: string,
): Promise<string> {
  const nothing = { months: [], factor: null, percent: null, after: calculation.before };
  return record(context, contract, calculation, { outcome: 'waived', ...nothing, reason });
}
