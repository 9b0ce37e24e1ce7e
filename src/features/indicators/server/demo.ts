import type { Race } from '../../../rules/worker.ts';
import { type DemoStage, demoCustomers } from '../../customers/server/index.ts';
import { declareRace } from '../../workers/server/index.ts';

/** By registration. One group is large enough to be charted, and the other shows how a small one is hidden. */
const declarations: Readonly<Record<string, Race>> = {
  9002: 'brown',
  9003: 'white',
  9005: 'brown',
  9006: 'black',
  9007: 'brown',
  9008: 'white',
  9010: 'black',
  9011: 'white',
};

/** The other charts draw on the history that lower features have made. */
export async function fillDeclarations({ cast, as }: DemoStage): Promise<void> {
  if (cast !== demoCustomers[0]) return;
  for (const person of cast.people) {
    const race = declarations[person.job?.registration ?? ''];
    if (race) await (await as(person, 'EMPREGADO')).transaction((context) => declareRace(context, race));
  }
}
