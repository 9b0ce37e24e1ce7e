import type { Caller } from '../../../platform/server/context.ts';
import { Slot } from '../../../platform/server/feature.ts';
import type { Call } from '../../../platform/server/http/route.ts';
import type { Role } from '../../../platform/shared/roles.ts';
import type { DemoCustomer, DemoPerson } from './demo-cast.ts';

/** One fictional customer, with its main administrator in place, for each feature to furnish in turn. */
export interface DemoStage {
  customerId: string;
  cast: DemoCustomer;
  caller: Caller;
  today: string;
  /** The main administrator. */
  hr: Call;
  as(person: Pick<DemoPerson, 'cpf'>, role: Role): Promise<Call>;
}

/** Demo data goes through the product's own operations, lowest feature first. */
export const demoSteps = new Slot<(stage: DemoStage) => Promise<void>>();
