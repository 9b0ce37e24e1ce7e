import { setTimeout } from 'node:timers/promises';
import PgBoss from 'pg-boss';
import type { Database, Db } from '../database/database.ts';
import type { Log } from '../log.ts';
import type { Services } from '../services.ts';
import { failureOf, ProcessDied } from './failure.ts';
import { isPaused, type Job } from './job.ts';
import { daysFailuresAreKept, retryLimit } from './queued-jobs.ts';

export interface JobQueue {
  send(db: Db, name: string, payload: object, at?: Date): Promise<void>;
  /** Starts taking jobs in this process, one of each name at a time. */
  work(services: Services): Promise<void>;
  /** Lets the jobs in hand finish, and takes no more. */
  stop(): Promise<void>;
}

// A running job renews its lease every few seconds, so one whose process has died is soon taken by another.
const leaseSeconds = 20;
const heartbeatMilliseconds = 4000;
const pollMilliseconds = 1000;
const pauseSeconds = 15 * 60;
/** Deaths of the process count as attempts too, with this many to spare before the job itself is blamed. */
const spareAttempts = 5;

/** The only file that calls pg-boss. */
export async function openJobQueue(database: Database, jobs: readonly Job<never>[], log: Log): Promise<JobQueue> {
  const { pool } = database;
  const boss = new PgBoss({
    db: { executeSql: (text, values) => pool.query(text, values) },
    schedule: false,
    archiveFailedAfterSeconds: daysFailuresAreKept * 86_400,
  });
  const report = (error: unknown): void => log.error({ err: error }, 'The job queue failed');
  boss.on('error', report);
  await boss.start();
  for (const { name } of jobs) {
    await boss.createQueue(name, {
      name,
      expireInSeconds: leaseSeconds,
      retryLimit,
      retryDelay: 1,
      retryBackoff: true,
    });
  }

  const inHand = new Set<string>();
  const wakers = new Map<string, () => void>();
  const loops: Promise<void>[] = [];
  let heartbeat: NodeJS.Timeout | undefined;
  const stopped = new AbortController();

  async function run(services: Services, job: Job<never>, taken: PgBoss.JobWithMetadata<never>): Promise<void> {
    try {
      if (taken.retryCount >= job.attempts + spareAttempts)
        throw new ProcessDied('The process died each time it ran this job');
      if (await isPaused(services, job, taken.data))
        await boss.send(job.name, taken.data, { startAfter: pauseSeconds });
      else await job.run(services, taken.data);
      await boss.complete(job.name, taken.id);
    } catch (error) {
      log.error({ err: error, job: job.name, jobId: taken.id, attempt: taken.retryCount + 1 }, 'A job failed');
      if (taken.retryCount + 1 >= job.attempts) {
        await job.giveUp?.(services, taken.data);
        await pool.query('update pgboss.job set retry_limit = 0 where name = $1 and id = $2', [job.name, taken.id]);
      }
      await boss.fail(job.name, taken.id, failureOf(error));
    }
  }

  async function take(services: Services, job: Job<never>): Promise<void> {
    while (!stopped.signal.aborted) {
      const woken = new Promise<void>((wake) => wakers.set(job.name, wake));
      const [taken] = await boss.fetch<never>(job.name, { includeMetadata: true });
      if (taken) {
        inHand.add(taken.id);
        await run(services, job, taken).catch(report);
        inHand.delete(taken.id);
      } else await woken;
    }
  }

  /** One query finds what is due under every name: a query for each would keep an idle database busy. */
  async function lookOut(): Promise<void> {
    const due = "select distinct name from pgboss.job where state < 'active' and start_after < now()";
    while (!stopped.signal.aborted) {
      await setTimeout(pollMilliseconds, undefined, { signal: stopped.signal }).catch(() => {});
      const found = stopped.signal.aborted ? undefined : await pool.query<{ name: string }>(due).catch(report);
      for (const { name } of found?.rows ?? []) wakers.get(name)?.();
    }
  }

  async function beat(): Promise<void> {
    await pool.query("update pgboss.job set started_on = now() where state = 'active' and id = any($1)", [[...inHand]]);
    // With one process there is no other to have died, and a long wait for the one connection is not a death.
    if (!database.embedded) await boss.expire();
  }

  return {
    async send(db, name, payload, at) {
      const inTransaction: PgBoss.Db = { executeSql: (text, values) => db.$client.query(text, values) };
      await boss.send(name, payload, { db: inTransaction, ...(at && { startAfter: at }) });
      db.afterCommit(() => wakers.get(name)?.());
    },
    async work(services) {
      // The folder's lock proves that whoever held these jobs is gone.
      if (database.embedded) await pool.query("update pgboss.job set state = 'retry' where state = 'active'");
      heartbeat = setInterval(() => beat().catch(report), heartbeatMilliseconds);
      loops.push(lookOut(), ...jobs.map((job) => take(services, job)));
    },
    async stop() {
      stopped.abort();
      for (const wake of wakers.values()) wake();
      await Promise.all(loops);
      clearInterval(heartbeat);
      await boss.stop({ graceful: false });
    },
  };
}
