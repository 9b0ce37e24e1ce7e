import type pg from 'pg';
import { SetupError } from '../config.ts';

const createRole = `
  do $$ begin
    perform pg_advisory_xact_lock(hashtext('cracha.role'));
    begin create role cracha nologin; exception when duplicate_object or unique_violation then null; end;
    execute format('grant create on database %I to cracha', current_database());
    grant all on schema public to cracha;
  end $$`;

/**
 * A superuser passes through even forced row-level security, so its connection becomes the plain role
 * that owns the tables, made here for a new store. A plain owner of the database stays as it is.
 */
export async function dropPrivileges(client: pg.ClientBase): Promise<void> {
  const { rows } = await client.query<{ superuser: boolean; owner: string | null }>(`
    select (select rolsuper from pg_roles where rolname = current_user) as superuser,
           (select tableowner from pg_tables where schemaname = 'public' and tablename = 'migrations') as owner`);
  if (rows[0]?.superuser) {
    if (!rows[0].owner) await client.query(createRole);
    await client.query(`set role ${client.escapeIdentifier(rows[0].owner ?? 'cracha')}`);
  }
  const exempt = await client.query('select from pg_roles where rolname = current_user and (rolsuper or rolbypassrls)');
  if (exempt.rowCount) {
    throw new SetupError(
      'DATABASE_URL leads to a role that bypasses row-level security. Use a plain owner of the database.',
    );
  }
  // Compiling costs more than it saves on short queries, and the planner overrates those under row security.
  await client.query("set time zone 'UTC'; set jit = off");
}
