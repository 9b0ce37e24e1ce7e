import { afterAll, beforeAll, expect, test } from 'vitest';
import { aClient, aForm, eventually, importFile, publish, untilIdle } from '../../test/client.ts';
import { anEmptyStore } from '../../test/database.ts';
import { aSlip, payrollCsv } from '../../test/payroll.ts';
import { startCracha } from '../../test/process.ts';
import { setUpStore } from '../../test/setup.ts';
import { someone, workersCsv } from '../../test/workers.ts';

let store;
let cracha;
let customer;

beforeAll(async () => {
  store = await anEmptyStore();
  cracha = await startCracha(store.settings);
  customer = await setUpStore(cracha);
});
afterAll(async () => {
  await cracha?.kill();
  await store?.remove();
});

test('the set-up link works once', async () => {
  const again = { ...customer.founder, token: cracha.setupLink.split('token=')[1] };

  const answer = await aClient(cracha.url).post('/setup', again);

  expect([answer.status, answer.body.code]).toEqual([403, 'INVALID_SETUP_LINK']);
});

test('a real store refuses --demo, and an embedded one refuses a second program', async () => {
  const second = await startCracha(store.settings, { demo: true });

  expect(second.exitCode).toBe(1);
  expect(second.output).toMatch(store.settings.DATABASE_URL ? /refuses --demo/ : /Another Crachá is using/);
});

test('kill -9 while reading and while publishing loses nothing and publishes no half', {
  timeout: 400_000,
}, async () => {
  const { company, hrAt } = customer;
  let { hr } = customer;
  const workers = Array.from({ length: 500 }, () => someone());
  await publish(hr, await importFile(hr, workersCsv(company, workers)));
  const periods = Array.from({ length: 12 }, (_, at) => `2026-${String(at + 1).padStart(2, '0')}`);
  const slips = periods.flatMap((period) => workers.map((worker) => aSlip(company, worker, { period })));
  const { id } = await hr.ok('POST', '/imports', aForm(payrollCsv(slips), 'ano.csv'));

  const seen = new Set();
  const published = async () => seen.add((await hr.read('/payslips/tally?standing=any')).total);
  async function killDuring(phase) {
    await eventually(async () => {
      await published();
      const { state, progress } = await hr.read(`/imports/${id}`);
      if (state !== 'waiting' && state !== 'processing')
        throw new Error(`The import ended before it was caught ${phase}`);
      return progress?.phase === phase && progress.done > 0;
    });
    await cracha.kill();
    cracha = await startCracha(store.settings);
    hr = hrAt(cracha.url);
    await published();
  }

  await killDuring('matching');
  expect(await untilIdle(hr, id)).toMatchObject({
    state: 'awaiting-approval',
    counts: { ready: 6000, held: 0, unchanged: 0 },
  });

  await hr.ok('POST', `/imports/${id}/publish`);
  await killDuring('publishing');
  await eventually(async () => (await published()).has(6000));

  expect([...seen]).toEqual([0, 6000]);
  expect(await untilIdle(hr, id)).toMatchObject({ state: 'finished', counts: { published: 6000, unchanged: 0 } });
  expect(await cracha.stop()).toBe(0);
});
