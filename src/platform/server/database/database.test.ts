import { sql } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { aPortal } from '../../../../test/portal.ts';
import { Keys } from '../keys.ts';
import { describeError } from '../log.ts';
import { migrate } from './migrate.ts';
import { claimStore } from './store.ts';

const portal = aPortal({ mail: false });
const ask = async (statement) => (await portal.services.database.pool.query(statement)).rows;
const within = async ({ customerId }, statement) =>
  (await portal.within(customerId, ({ db }) => db.execute(statement))).rows;

test('every table is under forced row-level security, but for the few that sign-in and the program itself need', async () => {
  const open = await ask(`
    select relname from pg_class where relnamespace = 'public'::regnamespace and relkind in ('r', 'p')
       and not (relrowsecurity and relforcerowsecurity and exists (select from pg_policy where polrelid = pg_class.oid))`);

  expect(open.map(({ relname }) => relname).sort()).toEqual([
    'drop_files',
    'drops',
    'invitations',
    'legal_tables',
    'limited_acts',
    'login_links',
    'logins',
    'migrations',
    'ombudsman_codes',
    'privacy_policies',
    'seal_certificates',
    'sent_codes',
    'sessions',
    'store',
    'verification_codes',
  ]);
});

test("a customer's indexes and references start with the customer, and the references can be deferred", async () => {
  const isolated = '(select oid from pg_class where relrowsecurity)';
  const customerColumn = (table) =>
    `(select attnum from pg_attribute where attrelid = ${table} and attname = 'customer_id')`;

  expect(
    await ask(
      `select indexrelid::regclass from pg_index where indrelid in ${isolated} and indkey[0] <> ${customerColumn('indrelid')}
          and pg_get_indexdef(indexrelid, 1, true) not like 'uuid_range(customer_id, customer_id,%'`,
    ),
  ).toEqual([]);
  expect(
    await ask(`select conname from pg_constraint where contype = 'f' and confrelid in ${isolated}
                  and (not condeferrable or conkey[1] is distinct from ${customerColumn('conrelid')})`),
  ).toEqual([]);
});

test("a query that forgets its filter still cannot read, write or point at another customer's rows", async () => {
  const [mine, theirs] = [await portal.aCustomer(), await portal.aCustomer()];
  const unit = (customerId) =>
    sql`insert into company_units values (${customerId}, gen_random_uuid(), ${theirs.company.id}, 'branch', 'x', 'x')`;

  expect(await within(mine, 'select id from companies')).toEqual([{ id: mine.company.id }]);
  expect(
    await within(mine, sql`update companies set name = 'Minha' where id = ${theirs.company.id} returning id`),
  ).toEqual([]);
  await expect(within(mine, unit(theirs.customerId))).rejects.toMatchObject({ cause: { code: '42501' } });
  await expect(within(mine, unit(mine.customerId))).rejects.toMatchObject({ cause: { code: '23503' } });
  expect(await ask('select id from companies')).toEqual([]);
});

test('a connection dropped in a transaction leaves neither its writes nor its customer to the next', async () => {
  const customer = await portal.aCustomer();
  const client = await portal.services.database.pool.connect();
  await client.query(
    `begin; select set_config('cracha.customer_id', '${customer.customerId}', false); update companies set name = 'Perdida'`,
  );

  client.release(true);

  expect(await ask('select id from companies')).toEqual([]);
  expect(await within(customer, 'select name from companies')).toEqual([{ name: customer.company.name }]);
});

test('commits are flushed to disk, and tidying leaves the connection without privileges', async () => {
  await portal.services.database.tidy();

  expect(
    await ask("select current_setting('fsync') as fsync, rolsuper from pg_roles where rolname = current_user"),
  ).toEqual([{ fsync: 'on', rolsuper: false }]);
});

test('a transaction inside another fails at once instead of waiting for ever', async () => {
  const { database } = portal.services;

  await expect(database.transaction(() => database.transaction(async () => {}))).rejects.toThrow('inside another');
});

test('a failed query is logged without the values that it was given', async () => {
  const error = await within(await portal.aCustomer(), sql`select ${'Maria 01234567890'}::uuid`).catch(
    (thrown) => thrown,
  );

  expect(describeError(error)).toMatchObject({ code: '22P02' });
  expect(JSON.stringify(describeError(error))).not.toMatch(/Maria|01234567890/);
});

test('a store refuses the wrong secret, the demo, and a program older than itself', async () => {
  const { database, config, keys } = portal.services;

  await expect(claimStore(database, config, new Keys('another secret'))).rejects.toThrow(
    'CRACHA_SECRET is not the secret of this store',
  );
  await expect(claimStore(database, { ...config, demo: true }, keys)).rejects.toThrow('refuses --demo');
  await ask("insert into migrations values ('9999_from-the-future.sql', now())");
  await expect(migrate(database.pool)).rejects.toThrow('written by a newer Crachá');
});
