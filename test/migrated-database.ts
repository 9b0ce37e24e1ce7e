import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { cp, mkdir, mkdtemp, readdir, readFile, rename, rm } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import pg from 'pg';
import { features } from '../src/app/features.ts';
import { readConfig } from '../src/platform/server/config.ts';
import { openDatabase } from '../src/platform/server/database/database.ts';
import { openJobQueue } from '../src/platform/server/jobs/queue.ts';
import { openLog } from '../src/platform/server/log.ts';
import { anEmptyStore, asSuperuser } from './database.ts';

const root = resolve(import.meta.dirname, '..');
const cache = join(root, 'node_modules/.cache/cracha-databases');
const jobs = features.flatMap((feature) => feature.jobs ?? []);

async function fingerprint() {
  const hash = createHash('sha256').update(jobs.map(({ name }) => name).join());
  for (const name of (await readdir(join(root, 'migrations'))).filter((one) => one.endsWith('.sql')).sort())
    hash.update(name).update(await readFile(join(root, 'migrations', name)));
  return hash.digest('hex');
}

async function migrate(settings) {
  const log = openLog('error');
  const database = await openDatabase(readConfig(settings, false), log);
  await (await openJobQueue(database, jobs, log)).stop();
  await database.close();
}

async function makeTemplate(template) {
  await mkdir(cache, { recursive: true });
  const dataDir = await mkdtemp(join(cache, 'new-'));
  await migrate({ CRACHA_DATA_DIR: dataDir });
  // Another test process may have got there first.
  await rename(join(dataDir, 'database'), template).catch(() => {});
  await rm(dataDir, { recursive: true });
}

async function copyEmbeddedTemplate(dataDir) {
  const template = join(cache, await fingerprint());
  if (!existsSync(template)) await makeTemplate(template);
  await mkdir(dataDir, { recursive: true });
  await cp(template, join(dataDir, 'database'), { recursive: true });
}

/** Gives the name of the template, which is also that of the role that owns it. Both stay on the server. */
async function postgresTemplate() {
  const name = `cracha_template_${(await fingerprint()).slice(0, 16)}`;
  const turn = new pg.Client(process.env.TEST_DATABASE_URL);
  await turn.connect();
  try {
    await turn.query("select pg_advisory_lock(hashtext('cracha.template'))");
    if ((await turn.query('select from pg_database where datname = $1', [name])).rowCount) return name;
    await asSuperuser(`drop role if exists ${name}`, `create role ${name}`);
    const store = await anEmptyStore({ postgres: true, owner: name });
    await migrate(store.settings);
    await asSuperuser(`create database ${name} template ${new URL(store.settings.DATABASE_URL).pathname.slice(1)}`);
    await store.remove();
    return name;
  } finally {
    await turn.end();
  }
}

/** Migrating takes longer than most test files do, so each starts on a copy of one migrated, empty database. */
export async function aMigratedStore({ superuser }) {
  if (process.env.TEST_DATABASE === 'postgres') {
    const template = superuser ? undefined : await postgresTemplate();
    return anEmptyStore({ superuser, owner: template, template });
  }
  const store = await anEmptyStore();
  await copyEmbeddedTemplate(store.settings.CRACHA_DATA_DIR);
  return store;
}
