import { expect, test } from 'vitest';
import { eventually } from '../../test/client.ts';
import { aPortal } from '../../test/portal.ts';
import { roles } from '../platform/shared/roles.ts';
import { resetUnfinishedDemo } from './demo.ts';

// On PostgreSQL this file connects as a superuser; the others connect as a plain owner.
const portal = aPortal({ demo: true, superuser: true });

async function demoClients(role) {
  const { accounts } = await portal.anonymous.read('/demo');
  const chosen = accounts.filter((account) => account.role === role);
  return Promise.all(chosen.map(({ login, password }) => portal.signIn(login, role, password)));
}

test('is ready, with all nine roles, two customers that each have an HR and a worker, and no step owed', async () => {
  const { accounts } = await portal.anonymous.read('/demo');

  expect((await fetch(`${portal.url}/readyz`)).status).toBe(200);
  for (const role of ['RH', 'EMPREGADO']) {
    expect(new Set(accounts.filter((account) => account.role === role).map(({ customer }) => customer)).size).toBe(2);
  }
  expect(new Set(accounts.map(({ role }) => role))).toEqual(new Set(roles));
  for (const { login, role, password, totpSecret } of accounts) {
    const me = await (await portal.signIn(login, role, password, totpSecret)).read('/me');
    expect(me, role).toMatchObject({
      pending: [],
      toConfirm: [],
      profiles: expect.arrayContaining([expect.objectContaining({ role })]),
    });
  }
});

test('gives each screen something to show', async () => {
  const [[hr], [worker], [manager]] = [
    await demoClients('RH'),
    await demoClients('EMPREGADO'),
    await demoClients('GESTOR'),
  ];

  expect((await hr.read('/companies')).items).toMatchObject([
    { taxId: '11222333000181' },
    { taxId: '12ABC34501DE35' },
    { name: 'União dos Trabalhadores Aurora (fictícia)' },
  ]);
  const waiting = Object.entries(await hr.read('/me/waiting'));
  // HR's own time adjustments count at once, so none of them is ever sent back.
  expect(waiting.filter(([, count]) => !(count > 0))).toEqual([['timeAdjustmentsSentBack', 0]]);
  expect((await worker.read('/me/payslips?limit=50')).items.map(({ state }) => state)).toEqual([
    'unread',
    'agreed',
    'agreed',
    ...Array(9).fill('archived'),
  ]);
  expect((await manager.read('/payslips')).total).toBe(33 + 9);
  const outbox = async (wanted) => (await portal.anonymous.read('/demo/outbox')).items.find(wanted);
  expect((await outbox(({ channel }) => channel === 'email')).to).toMatch(/@example\.com$/);
  const [device] = (await worker.read('/me/push-subscriptions')).items;
  await worker.ok('POST', '/me/push-subscriptions/test', { id: device.id });
  expect(await eventually(() => outbox(({ subject }) => subject === 'Notificação de teste'))).toMatchObject({
    channel: 'push',
  });
});

test('a superuser connection obeys row-level security too', async () => {
  const { rows } = await portal.services.database.transaction((db) =>
    db.execute(
      'select (select count(*)::int from people) as people, rolsuper from pg_roles where rolname = current_user',
    ),
  );

  expect(rows).toEqual([{ people: 0, rolsuper: false }]);
});

test('a filling that was cut short is cleared before the next, and a finished one is kept', async () => {
  const logins = async () => (await portal.services.database.pool.query('select from logins')).rowCount;
  expect(await resetUnfinishedDemo(portal.services)).toBe(false);
  expect(await logins()).toBeGreaterThan(0);

  await portal.services.database.pool.query('update store set set_up_at = null');

  expect(await resetUnfinishedDemo(portal.services)).toBe(true);
  expect(await logins()).toBe(0);
});
