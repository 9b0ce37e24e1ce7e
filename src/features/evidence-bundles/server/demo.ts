import { addMonths, firstDayOf } from '../../../rules/calendar.ts';
import { type DemoStage, demoCustomers } from '../../customers/server/index.ts';
import { requestBundle } from './person-bundles.ts';

/** The demo worker's records since last month. It has to run after the steps that make them. */
export async function fillBundles({ cast, hr, today, as }: DemoStage): Promise<void> {
  const person = cast.people.find(({ account }) => account?.role === 'EMPREGADO');
  if (cast !== demoCustomers[0] || !person) return;
  const workerId = await (await as(person, 'EMPREGADO')).transaction(async ({ actor }) => actor.personId);
  const from = firstDayOf(addMonths(today.slice(0, 7), -1));
  await hr.transaction((context) => requestBundle(context, { workerId, from }));
}
