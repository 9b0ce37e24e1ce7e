import type { Context } from '../../../platform/server/context.ts';
import type { Plan } from '../../../platform/server/jobs/planned-work.ts';
import { dayOf } from '../../../rules/calendar.ts';
import { fill } from '../../../rules/language.ts';
import { priceIndexFacts } from '../../../rules/price-index.ts';
import { planned } from '../locales/server.ts';
import { endsFrom, type ServiceContract } from './contracts.ts';
import { comingAdjustment, stateOfAddendum } from './dates.ts';
import { type Placed, selectWithAccounts, withHistories } from './present.ts';

function plansOf({ contract, account }: Placed<ServiceContract>, today: string): Plan[] {
  const whose = { customerId: account.managedCustomerId, link: `/admin/contrato/${contract.id}` };
  const plans = contract.addenda
    .filter((addendum) => stateOfAddendum(addendum, today) === 'scheduled')
    .map(({ id, number, effectiveOn }): Plan => {
      const detail = fill(planned.addendum, { number, contract: contract.number });
      return { ...whose, id, kind: 'addendum', day: effectiveOn, detail };
    });
  const day = comingAdjustment(contract);
  if (day === null || contract.priceIndex === null) return plans;
  const values = { contract: contract.number, index: priceIndexFacts[contract.priceIndex].name };
  const detail = fill(contract.adjustsAutomatically ? planned.automatic : planned.byHand, values);
  return [...plans, { ...whose, id: contract.id, kind: 'adjustment', day, detail }];
}

export async function plannedChanges(context: Context): Promise<Plan[]> {
  const today = dayOf(context.now);
  const running = await withHistories(context, await selectWithAccounts(context, endsFrom(today)));
  return running.flatMap((placed) => plansOf(placed, today));
}
