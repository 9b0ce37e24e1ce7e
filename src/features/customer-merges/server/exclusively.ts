import { sql } from 'drizzle-orm';
import type { Db } from '../../../platform/server/database/database.ts';
import { refuse } from '../locales/server.ts';
import type { Catalogue } from './catalogue.ts';

/** The first are short, so that it is the merge that gives way in a deadlock. The last outlast an autovacuum's notice. */
const waits = ['200ms', '200ms', '400ms', '1500ms', '1500ms'];
const lockFailures = ['55P03', '40P01'];

/** Waits for every transaction in hand, and holds off all others until this one ends. */
export async function lockEverything({ $client: client }: Db, { tables }: Catalogue): Promise<void> {
  // In the order in which a request meets them.
  const names = new Set(['sessions', 'login_links', 'customers', ...tables.map(({ name }) => name)]);
  const list = [...names].map((name) => client.escapeIdentifier(name)).join(', ');
  for (const wait of waits) {
    await client.query(`savepoint locking; set local lock_timeout = '${wait}'`);
    try {
      await client.query(`lock table ${list} in access exclusive mode`);
      await client.query('release savepoint locking; set local lock_timeout to default');
      return;
    } catch (error) {
      if (!lockFailures.includes((error as { code?: string }).code ?? '')) throw error;
      await client.query('rollback to savepoint locking');
    }
  }
  throw refuse('MERGE_BUSY');
}

/**
 * No policy lets a row change customer, and triggers refuse changes to proof. Both are lifted within this transaction,
 * which holds every table's lock, so no other ever sees them lifted; a failure puts them back by rolling back.
 */
export async function unguarded(db: Db, { tables }: Catalogue, work: () => Promise<void>): Promise<void> {
  async function alter(force: string, triggers: string): Promise<void> {
    // A table with checks still pending cannot be altered.
    await db.execute(sql`set constraints all immediate`);
    const statements = tables.flatMap(({ name, isolated, guarded }) => {
      const table = `alter table ${db.$client.escapeIdentifier(name)}`;
      return [isolated && `${table} ${force} row level security`, guarded && `${table} ${triggers} trigger user`];
    });
    await db.$client.query(
      [...statements.filter(Boolean), `alter table customers ${force} row level security`].join(';'),
    );
  }
  await alter('no force', 'disable');
  await db.execute(sql`set constraints all deferred`);
  await work();
  await alter('force', 'enable');
}
