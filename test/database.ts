import { randomBytes } from 'node:crypto';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';

export async function asSuperuser(...statements) {
  const client = new pg.Client(process.env.TEST_DATABASE_URL);
  await client.connect();
  for (const statement of statements) await client.query(statement);
  await client.end();
}

/**
 * The settings of an empty store: embedded, or on the PostgreSQL of TEST_DATABASE_URL (a superuser's).
 * There the product connects as a plain owner of its database, unless `superuser` is asked for. With `owner`, the
 * database is that role's, and with `template` it starts as a copy of that one.
 */
export async function anEmptyStore({
  postgres = process.env.TEST_DATABASE === 'postgres',
  superuser = false,
  owner,
  template = 'template1',
} = {}) {
  const dataDir = await mkdtemp(join(tmpdir(), 'cracha-test-'));
  const settings = { CRACHA_DATA_DIR: dataDir, PORT: '0', LOG_LEVEL: 'error' };
  const removeFolder = () => rm(dataDir, { recursive: true, force: true });
  if (!postgres) return { settings, remove: removeFolder };

  const name = `cracha_test_${randomBytes(6).toString('hex')}`;
  const password = randomBytes(12).toString('hex');
  await asSuperuser(
    `create role ${name} login password '${password}'`,
    ...(owner ? [`grant ${owner} to ${name}`, `alter role ${name} set role ${owner}`] : []),
    `create database ${name} owner ${owner ?? name} template ${template}`,
  );
  const url = new URL(process.env.TEST_DATABASE_URL);
  url.pathname = name;
  if (!superuser) Object.assign(url, { username: name, password });
  return {
    settings: { ...settings, DATABASE_URL: url.href, CRACHA_SECRET: randomBytes(24).toString('hex') },
    async remove() {
      await asSuperuser(`drop database ${name} with (force)`, `drop role ${name}`);
      await removeFolder();
    },
  };
}
