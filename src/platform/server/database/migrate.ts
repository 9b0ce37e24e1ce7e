import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type pg from 'pg';
import { packageDir, SetupError } from '../config.ts';

const folder = join(packageDir, 'migrations');

/** Applies the missing migrations, in order, all or none, under a lock that other processes wait for. */
export async function migrate(pool: pg.Pool): Promise<void> {
  const known = (await readdir(folder)).filter((name) => name.endsWith('.sql')).sort();
  const client = await pool.connect();
  try {
    await client.query("begin; select pg_advisory_xact_lock(hashtext('cracha.migrations'))");
    await client.query(
      'create table if not exists migrations (name text primary key, applied_at timestamptz not null)',
    );
    const applied = (await client.query<{ name: string }>('select name from migrations')).rows.map((row) => row.name);
    const unknown = applied.find((name) => !known.includes(name));
    if (unknown)
      throw new SetupError(`This store was written by a newer Crachá (migration ${unknown}). Upgrade the program.`);

    for (const name of known.filter((candidate) => !applied.includes(candidate))) {
      await client.query(await readFile(join(folder, name), 'utf8'));
      await client.query('insert into migrations values ($1, now())', [name]);
    }
    await client.query('commit');
    client.release();
  } catch (error) {
    client.release(true);
    throw error;
  }
}
