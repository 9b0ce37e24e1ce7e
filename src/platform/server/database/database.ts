import { AsyncLocalStorage } from 'node:async_hooks';
import { NodePgDatabase, NodePgSession } from 'drizzle-orm/node-postgres';
import { PgDialect } from 'drizzle-orm/pg-core';
import pg from 'pg';
import { type Config, SetupError } from '../config.ts';
import type { Log } from '../log.ts';
import { startEmbeddedDatabase } from './embedded.ts';
import { migrate } from './migrate.ts';
import { dropPrivileges } from './privileges.ts';

/** An open transaction. */
export interface Db extends NodePgDatabase {
  $client: pg.PoolClient;
  /** Runs once the transaction has committed, and never if it has not. */
  afterCommit(effect: () => void): void;
}

export interface Database {
  /** For the job queue and migrations. Everything else goes through `transaction`. */
  pool: pg.Pool;
  embedded: boolean;
  transaction<Result>(work: (db: Db) => Promise<Result>): Promise<Result>;
  /** For after a bulk write: a planner that takes a full table for an empty one joins in quadratic time. */
  refreshStatistics(): Promise<void>;
  /** Vacuums and checkpoints the embedded database, which never does so itself. */
  tidy(): Promise<void>;
  close(): Promise<void>;
}

/** It remembers the names of columns, which `drizzle()` would work out again in each transaction. */
const dialect = new PgDialect({ casing: 'snake_case' });
const running = new AsyncLocalStorage<{ open: boolean }>();

async function runTransaction<Result>(pool: pg.Pool, work: (db: Db) => Promise<Result>): Promise<Result> {
  // The embedded database has one connection, so a second transaction would wait for the first for ever.
  if (running.getStore()?.open) throw new Error('A transaction was opened inside another');
  const client = await pool.connect();
  const effects: (() => void)[] = [];
  const db = Object.assign(new NodePgDatabase(dialect, new NodePgSession(client, dialect, undefined), undefined), {
    $client: client,
    afterCommit: (effect: () => void): void => void effects.push(effect),
  });
  const state = { open: true };
  let broken = false;
  try {
    await client.query('begin');
    const result = await running.run(state, () => work(db));
    await client.query('commit');
    for (const effect of effects) queueMicrotask(effect);
    return result;
  } catch (error) {
    await client.query('rollback').catch(() => {
      broken = true;
    });
    throw error;
  } finally {
    state.open = false;
    client.release(broken);
  }
}

/** Analyses only the tables that have grown by a quarter since their last analysis. */
async function refreshStatistics(pool: pg.Pool): Promise<void> {
  const { rows } = await pool.query<{ name: string }>(`
    select oid::regclass as name from pg_class
     where relnamespace = 'public'::regnamespace and relkind = 'r' and relowner = current_user::regrole
       and pg_relation_size(oid) / 8192 > relpages * 1.25`);
  for (const { name } of rows) await pool.query(`analyze (skip_locked) ${name}`);
}

export async function openDatabase(config: Config, log: Log): Promise<Database> {
  const embedded = config.databaseUrl ? null : await startEmbeddedDatabase(config.dataDir, log);
  const pool = new pg.Pool({
    ...(embedded
      ? { max: 1, idleTimeoutMillis: 0, stream: embedded.connect, user: 'postgres', ssl: false }
      : { max: 10, connectionString: config.databaseUrl, connectionTimeoutMillis: 30_000 }),
    async onConnect(client) {
      // A lost connection also fails the query in hand, which is where it is reported.
      client.on('error', () => {});
      if (embedded) {
        // Every client reaches the same session, which keeps what the last one left: its transaction, its customer.
        await client.query('rollback');
        await client.query('discard all');
      }
      await dropPrivileges(client);
    },
  });
  pool.on('error', (error) => log.error({ err: error }, 'An idle database connection was lost'));
  const close = async (): Promise<void> => {
    await pool.end();
    await embedded?.stop();
  };

  try {
    await pool.query('select 1').catch((error: Error) => {
      throw embedded || error instanceof SetupError
        ? error
        : new SetupError(`DATABASE_URL cannot be used: ${error.message}`);
    });
    await migrate(pool);
  } catch (error) {
    await close();
    throw error;
  }

  // Only a superuser may checkpoint, so the connection is thrown away afterwards.
  async function tidy(): Promise<void> {
    if (!embedded) return;
    const client = await pool.connect();
    try {
      for (const statement of ['reset role', 'vacuum analyze', 'checkpoint']) await client.query(statement);
    } finally {
      client.release(true);
    }
  }
  const timer = setInterval(
    () => tidy().catch((error) => log.error({ err: error }, 'Vacuum failed')),
    10 * 60_000,
  ).unref();

  return {
    pool,
    embedded: embedded !== null,
    transaction: (work) => runTransaction(pool, work),
    refreshStatistics: () => refreshStatistics(pool),
    tidy,
    close() {
      clearInterval(timer);
      return close();
    },
  };
}
