import { and, eq, type SQL, sql } from 'drizzle-orm';
import { integer, jsonb, pgSchema, text, uuid } from 'drizzle-orm/pg-core';
import { instant } from '../database/columns.ts';
import type { Db } from '../database/database.ts';

export const retryLimit = 100;
export const daysFailuresAreKept = 30;

/** pg-boss's own table, which holds every customer's jobs. No migration of ours makes it. */
export const queuedJobs = pgSchema('pgboss').table('job', {
  id: uuid().notNull(),
  name: text().notNull(),
  data: jsonb().$type<Record<string, string>>().notNull(),
  state: text().$type<'created' | 'retry' | 'active' | 'completed' | 'cancelled' | 'failed'>().notNull(),
  retryLimit: integer().notNull(),
  retryCount: integer().notNull(),
  startAfter: instant().notNull(),
  startedOn: instant(),
  completedOn: instant(),
  keepUntil: instant().notNull(),
  output: jsonb(),
});
export type QueuedJob = typeof queuedJobs.$inferSelect;

const failed = (id: string): SQL | undefined => and(eq(queuedJobs.id, id), eq(queuedJobs.state, 'failed'));

/** Queues a failed job again, with all its attempts. Gives nothing if no such job stands failed. */
export async function reviveJob(db: Db, id: string): Promise<QueuedJob | undefined> {
  const afresh = { retryLimit, retryCount: 0, startedOn: null, completedOn: null, output: null };
  const [job] = await db
    .update(queuedJobs)
    .set({ ...afresh, state: 'created', startAfter: sql`now()`, keepUntil: sql`now() + interval '14 days'` })
    .where(failed(id))
    .returning();
  return job;
}

export async function dismissJob(db: Db, id: string): Promise<QueuedJob | undefined> {
  const [job] = await db.update(queuedJobs).set({ state: 'cancelled' }).where(failed(id)).returning();
  return job;
}
