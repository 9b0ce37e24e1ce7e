import { adjustmentMonths } from '../src/rules/price-index.ts';

/**
 * Needs `accountId`, `planId` and `startsOn`. Optional: `endsOn`, `dueDay` (10), `priceIndex` (none), `neverLower`,
 * `adjustsAutomatically` (both false), and `pricing` and `customReportPrice` (the plan's).
 */
export const aServiceContract = (admin, contract) =>
  admin.ok('POST', '/service-contracts', { dueDay: 10, ...contract });

/** Needs `effectiveOn`, and any of `planId` (which brings its prices and modules), `pricing`, `customReportPrice`, `moduleIds`. */
export const anAddendum = (admin, contract, addendum) =>
  admin.ok('POST', `/service-contracts/${contract.id}/addenda`, { description: 'Aditivo de teste', ...addendum });

/** Types the values of an adjustment due on that day: the twelve months before its own, oldest first. */
export async function someIndexValues(admin, index, dueOn, percents) {
  for (const [at, month] of adjustmentMonths(dueOn).entries())
    await admin.ok('PUT', `/price-indexes/${index}/values/${month}`, { percent: percents[at] });
}

/** Applies the adjustment that is due, a year after the start or the last one. Prices change from that day. */
export async function anAdjustment(admin, contract) {
  const { dueOn } = await admin.read(`/service-contracts/${contract.id}/adjustment-preview`);
  return admin.ok('POST', `/service-contracts/${contract.id}/adjustments`, { dueOn });
}
