import type { z } from 'zod';
import type { Context } from '../../../platform/server/context.ts';
import { anyOf, ofCustomer } from '../../../platform/server/database/conditions.ts';
import { route } from '../../../platform/server/http/route.ts';
import { dayOf, firstDayOf, lastDayOf } from '../../../rules/calendar.ts';
import { atOperator } from '../../boletos/server/index.ts';
import { atCustomer } from '../../customers/server/index.ts';
import { modules } from '../../plans/server/tables.ts';
import { invoicePermissions, ownPlanShape } from '../schemas.ts';
import { unbilledDifferences } from './differences.ts';
import { activeWorkerIds, meterPlan, totalOf, unbilledExtras } from './meter.ts';
import { type Billing, ownBilling } from './own-account.ts';
import { presentLines } from './present-lines.ts';

async function usageOf(
  operator: Context,
  { account, contract }: Billing,
): Promise<z.output<typeof ownPlanShape>['usage']> {
  const [customerId, period] = [account.managedCustomerId, dayOf(operator.now).slice(0, 7)];
  const count = (there: Context): Promise<string[]> => activeWorkerIds(there, firstDayOf(period), lastDayOf(period));
  const plan = contract
    ? await meterPlan(operator, customerId, contract, period)
    : { workerIds: await atCustomer(operator, customerId, count), lines: [] };
  const lines = [...plan.lines, ...(await unbilledExtras(operator, customerId))];
  if (contract) lines.push(...(await unbilledDifferences(operator, contract, lines)));
  const activeWorkers = plan.workerIds.length;
  return { period, activeWorkers, lines: presentLines(lines, operator.language), total: totalOf(lines) };
}

export const ownPlanRoute = route({
  method: 'GET',
  path: '/me/plan',
  summary: "The organization's plan and modules, and this month's use so far",
  access: invoicePermissions.viewOwn,
  response: ownPlanShape,
  async handle(context) {
    const billing = await ownBilling(context);
    if (!billing) return { account: null, contract: null, usage: null };
    const { account, contract } = billing;
    return atOperator(context, async (operator) => {
      const held = await operator.db
        .select({ name: modules.name })
        .from(modules)
        .where(ofCustomer(operator, modules, anyOf(modules.id, account.moduleIds)))
        .orderBy(modules.foldedName);
      return {
        account: { ...account, modules: held.map(({ name }) => name) },
        contract: contract && { ...contract, ...contract.terms },
        usage: context.actor.scope.kind === 'customer' ? await usageOf(operator, billing) : null,
      };
    });
  },
});
