import type { Context } from '../context.ts';
import { Slot } from '../feature.ts';
import type { Services } from '../services.ts';

/** The queue is shared by all customers, so a payload carries ids and nothing else. */
export type Payload<Ids> = Ids & { customerId: string };

/** Work that outlives a request. It may run again after a failure or a crash, so running it twice must be harmless. */
export interface Job<Ids> {
  name: string;
  /** How often it may throw before it is given up; the wait doubles each time, from about a second. */
  attempts: number;
  /** It waits while its customer is suspended. Work that erases, or that a person is waiting for, does not. */
  pausable?: true;
  run(services: Services, payload: Payload<Ids>): Promise<void>;
  giveUp?(services: Services, payload: Payload<Ids>): Promise<void>;
}

/** Queues in the caller's transaction: the job exists only if the work that asked for it commits. */
export function enqueue<Ids extends Record<string, string>>(
  context: Context,
  job: Job<Ids>,
  ids: Ids,
  at?: Date,
): Promise<void> {
  return context.services.jobs.send(context.db, job.name, { ...ids, customerId: context.customerId }, at);
}

/** Says whether a customer's pausable jobs must wait. */
export const jobPauses = new Slot<(services: Services, customerId: string) => Promise<boolean>>();

export async function isPaused(services: Services, job: Job<never>, { customerId }: Payload<object>): Promise<boolean> {
  if (!job.pausable) return false;
  for (const pauses of jobPauses.in(services)) if (await pauses(services, customerId)) return true;
  return false;
}
