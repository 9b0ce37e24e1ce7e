import type { Context } from '../context.ts';
import type { Services } from '../services.ts';

/** The queue is shared by all customers, so a payload carries ids and nothing else. */
export type Payload<Ids> = Ids & { customerId: string };

/** Work that outlives a request. It may run again after a failure or a crash, so running it twice must be harmless. */
export interface Job<Ids> {
  name: string;
  /** How often it may throw before it is given up; the wait doubles each time, from about a second. */
  attempts: number;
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
