import type { ActorContext } from '../../../platform/server/context.ts';
import { found } from '../../../platform/server/refusal.ts';
import { addMonths, firstDayOf } from '../../../rules/calendar.ts';
import { aYearAfter, type PriceIndexId } from '../../../rules/price-index.ts';
import { accountOfCustomer } from '../../customer-accounts/server/index.ts';
import { type DemoStage, demoCustomers } from '../../customers/server/index.ts';
import { demoAdministrator, findDemoPlan } from '../../plans/server/index.ts';
import { saveIndexValues } from '../../price-indexes/server/index.ts';
import { contractInput } from '../schemas.ts';
import { applyAdjustment } from './adjust.ts';
import { addAddendum } from './amend.ts';
import { createServiceContract } from './save-contract.ts';

const fictionalPercents: [PriceIndexId, string][] = [
  ['ipca', '0.41 0.27 0.55 0.18 -0.06 0.49 0.33'],
  ['igp-m', '0.72 -0.35 0.14 0.90 0.28 -0.12 0.61'],
];

async function fillIndexes(context: ActorContext, month: string): Promise<void> {
  for (const [index, written] of fictionalPercents) {
    const percents = written.split(' ');
    const values = Array.from({ length: 24 }, (_, at) => ({
      month: addMonths(month, -1 - at),
      percent: found(percents[at % percents.length]),
    }));
    await saveIndexValues(context, index, values, { source: 'fictional', replace: false });
  }
}

/** The operator's own: its first adjustment is due this month, and an addendum is still to take effect. */
async function fillOperators(context: ActorContext, accountId: string, month: string): Promise<void> {
  await fillIndexes(context, month);
  const { id: planId } = await findDemoPlan(context, 'tiers');
  const startsOn = firstDayOf(addMonths(month, -12));
  const input = { accountId, planId, startsOn, dueDay: 20, priceIndex: 'igp-m', neverLower: true };
  await addAddendum(context, await createServiceContract(context, contractInput.parse(input)), {
    effectiveOn: firstDayOf(addMonths(month, 2)),
    description: 'Relatórios personalizados passam a ser cobrados à parte.',
    customReportPrice: 1500,
  });
}

/** Adjusted five months ago, and amended in the middle of the month before last. */
async function fillBakerys(context: ActorContext, accountId: string, month: string): Promise<void> {
  const { id: planId } = await findDemoPlan(context, 'perWorker');
  const startsOn = firstDayOf(addMonths(month, -17));
  const input = { accountId, planId, startsOn, dueDay: 10, priceIndex: 'ipca', neverLower: true };
  const id = await createServiceContract(context, contractInput.parse(input));
  await applyAdjustment(context, id, { dueOn: aYearAfter(startsOn) });
  await addAddendum(context, id, {
    effectiveOn: `${addMonths(month, -2)}-16`,
    description: 'Desconto por fidelidade no preço por trabalhador.',
    pricing: { kind: 'per-worker', unitAmount: 2290, minimumAmount: 4900 },
  });
}

export async function fillContracts(stage: DemoStage): Promise<void> {
  const fill = stage.cast === demoCustomers[0] ? fillOperators : fillBakerys;
  await (await demoAdministrator(stage)).transaction(async (context) =>
    fill(context, found(await accountOfCustomer(context, stage.customerId)).id, stage.today.slice(0, 7)),
  );
}
