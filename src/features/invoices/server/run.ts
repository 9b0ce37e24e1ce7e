import type { z } from 'zod';
import { type Caller, type Context, inCustomer } from '../../../platform/server/context.ts';
import { slowRoute } from '../../../platform/server/http/route.ts';
import { Refusal } from '../../../platform/server/refusal.ts';
import { dueDateOf } from '../../../rules/billing/invoice.ts';
import { addMonths, dayOf, formatPeriod, lastDayOf } from '../../../rules/calendar.ts';
import { say } from '../../../rules/language.ts';
import { collectionMethods } from '../../boletos/server/index.ts';
import { readAccount } from '../../customer-accounts/server/index.ts';
import { contractsOfMonth, type ServiceContract } from '../../service-contracts/server/index.ts';
import { refuse, words } from '../locales/server.ts';
import { invoicePermissions, previewShape, type RunInput, runInput, runShape } from '../schemas.ts';
import { invoiceKind } from './charge.ts';
import { unbilledDifferences } from './differences.ts';
import { invoicesOfMonth, issueInvoice } from './issue.ts';
import { meterPlan, totalOf, unbilledExtras } from './meter.ts';

type Previewed = z.output<typeof previewShape>['items'][number];

export const lastMonthOf = (now: Date): string => addMonths(dayOf(now).slice(0, 7), -1);

async function contractsToBill(operator: Context, { period, accountId }: RunInput): Promise<ServiceContract[]> {
  const latest = lastMonthOf(operator.now);
  if (period > latest) throw refuse('MONTH_NOT_OVER', { month: formatPeriod(latest, operator.language) });
  return (await contractsOfMonth(operator, period)).filter(
    (contract) => !accountId || contract.accountId === accountId,
  );
}

/** A transaction for each contract, so that one which fails holds up no other. */
export async function billMonth(
  caller: Caller,
  operatorId: string,
  input: RunInput,
): Promise<z.output<typeof runShape>> {
  const { language, services } = caller;
  const run: z.output<typeof runShape> = { issued: 0, total: 0, failed: [] };
  for (const { id, accountId } of await inCustomer(caller, operatorId, (operator) =>
    contractsToBill(operator, input),
  )) {
    try {
      const invoice = await inCustomer(caller, operatorId, (operator) => issueInvoice(operator, id, input.period));
      run.issued += invoice ? 1 : 0;
      run.total += invoice?.total ?? 0;
    } catch (error) {
      services.log.error({ err: error, serviceContractId: id }, 'A contract could not be billed');
      const { name } = await inCustomer(caller, operatorId, (operator) => readAccount(operator, accountId));
      const reason = error instanceof Refusal ? say(error.kind.detail, language, error.values) : words.failed[language];
      run.failed.push({ contractId: id, customerName: name, reason });
    }
  }
  return run;
}

export const runRoute = slowRoute({
  method: 'POST',
  path: '/invoice-runs',
  summary: 'Bill a month that is over, for every contract or for one customer; a second run bills nothing again',
  access: invoicePermissions.manage,
  body: runInput,
  response: runShape,
  handle: (call, { body }) => billMonth(call, call.actor.customerId, body),
});

/** `withExtras` holds the accounts whose extras an earlier contract of the month has taken. */
async function previewOf(
  operator: Context,
  contract: ServiceContract,
  period: string,
  withExtras: Set<string>,
): Promise<Previewed> {
  const { id, accountId, dueDay, nextAdjustmentOn } = contract;
  const issued = (await invoicesOfMonth(operator, id, period)).at(-1);
  if (issued)
    return { ...issued, id, outcome: issued.state === 'cancelled' ? 'cancelled' : 'issued', adjustmentDue: false };

  const { name, managedCustomerId } = await readAccount(operator, accountId);
  const { workerIds, lines } = await meterPlan(operator, managedCustomerId, contract, period);
  const extras = withExtras.has(accountId) ? [] : await unbilledExtras(operator, managedCustomerId);
  withExtras.add(accountId);
  const differences = await unbilledDifferences(operator, contract, [...lines, ...extras]);
  return {
    ...{ id, customerName: name, outcome: 'to-issue', activeWorkers: workerIds.length },
    total: totalOf([...lines, ...extras, ...differences]),
    dueDate: dueDateOf(period, dueDay, dayOf(operator.now)),
    adjustmentDue: nextAdjustmentOn !== null && nextAdjustmentOn <= (lines.at(-1)?.to ?? lastDayOf(period)),
  };
}

export const previewRoute = slowRoute({
  method: 'GET',
  path: '/invoice-runs/preview',
  summary: 'What billing a month would issue; nothing is stored',
  access: invoicePermissions.manage,
  query: runInput,
  response: previewShape,
  async handle({ transaction }, { query }) {
    const [items, withExtras]: [Previewed[], Set<string>] = [[], new Set()];
    for (const contract of await transaction((context) => contractsToBill(context, query)))
      items.push(await transaction((context) => previewOf(context, contract, query.period, withExtras)));
    return { items, collects: (await transaction((context) => collectionMethods(context, invoiceKind))).length > 0 };
  },
});
