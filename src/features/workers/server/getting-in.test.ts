import { expect, test } from 'vitest';
import { eventually } from '../../../../test/client.ts';
import { aPortal, password } from '../../../../test/portal.ts';
import { aWorker } from '../../../../test/workers.ts';

const portal = aPortal();

const loginOf = async (hr, { id }) => (await hr.read(`/workers/${id}`)).login;
const redeem = ({ cpf }, code) =>
  portal.anonymous.post('/invitations/redemption', { cpf, code, newPassword: password });

test('a temporary password replaces the login, and the worker is told', async () => {
  const { hr, company, signInAs } = await portal.aCustomer();
  const worker = await aWorker(hr, company);
  const before = await signInAs(worker);

  const issued = await hr.post(`/workers/${worker.id}/temporary-password`);

  expect(issued).toMatchObject({ status: 200, body: { expiresAt: expect.any(String) } });
  expect(await before.get('/me')).toMatchProblem(401, 'UNAUTHENTICATED');
  const session = await portal.anonymous.ok('POST', '/sessions', { login: worker.cpf, password: issued.body.password });
  expect(session.pending).toContain('password');
  const mail = await eventually(() => portal.mail.to(worker.email)[0]);
  expect(mail.text).toContain('Helena do RH');
  expect(mail.text).not.toContain(issued.body.password);
});

test('an invitation goes to whoever has an e-mail, and leaves the slip of whoever has none', async () => {
  const { hr, company } = await portal.aCustomer();
  const mailed = await aWorker(hr, company, { name: 'Ana Com Email' });
  const offline = await aWorker(hr, company, { name: 'Beto Sem Email', email: null });
  const [slip] = (await hr.ok('POST', '/workers/first-access-slips', { workerIds: [offline.id] })).items;

  const { items } = await hr.ok('POST', '/workers/invitations', { workerIds: [offline.id, mailed.id] });

  expect(items).toMatchObject([
    { workerId: mailed.id, outcome: 'sent' },
    { workerId: offline.id, outcome: 'no-email' },
  ]);
  const { text } = await eventually(() => portal.mail.to(mailed.email)[0]);
  await redeem(mailed, /#codigo=(\S+)/.exec(text)[1]);
  await redeem(offline, slip.code);
  expect([await loginOf(hr, mailed), await loginOf(hr, offline)]).toEqual(['active', 'active']);
});

test('slips for everyone go to the active workers without access, of the company asked for', async () => {
  const { hr, company, aCompany, signInAs } = await portal.aCustomer();
  const waiting = await aWorker(hr, company);
  await signInAs(await aWorker(hr, company));
  await aWorker(hr, company, { terminationDate: '2021-01-01' });
  await aWorker(hr, await aCompany('Outra'));
  expect((await hr.read('/me/waiting')).workersWithoutAccess).toBe(2);

  const slips = await hr.ok('POST', '/workers/first-access-slips', { withoutAccess: true, companyId: company.id });

  expect(slips).toMatchObject({ items: [{ workerId: waiting.id, company: company.name }], remaining: 0 });
  expect(slips.items[0].qr).toMatch(/^data:image\/svg\+xml;base64,/);
  expect(slips.items[0].cpf).toMatch(/^\*{3}\.\d{3}\.\d{3}-\*\*$/);
  expect((await hr.read('/me/waiting')).workersWithoutAccess).toBe(1);
  expect(await hr.post('/workers/first-access-slips', {})).toMatchProblem(400, 'INVALID_INPUT');
});

test('a worker who already signs in is told of a new slip', async () => {
  const { hr, company, signInAs } = await portal.aCustomer();
  const worker = await aWorker(hr, company);
  const self = await signInAs(worker);

  await hr.ok('POST', '/workers/first-access-slips', { workerIds: [worker.id] });

  expect((await self.read('/me/notifications')).items).toMatchObject([
    { title: 'O RH gerou um novo código de acesso' },
  ]);
});

test('disabling a login ends its session at the next request, until it is enabled again', async () => {
  const { hr, company, signInAs } = await portal.aCustomer();
  const worker = await aWorker(hr, company);
  const self = await signInAs(worker);

  await hr.ok('POST', '/workers/login-status', { workerIds: [worker.id], blocked: true });

  expect(await self.get('/me')).toMatchProblem(401, 'UNAUTHENTICATED');
  expect(await hr.post(`/workers/${worker.id}/temporary-password`)).toMatchProblem(409, 'WORKER_BLOCKED');
  await hr.ok('POST', '/workers/login-status', { workerIds: [worker.id], blocked: false });
  expect((await (await portal.signIn(worker.cpf)).get('/me')).status).toBe(200);
});

test('nobody disables or resets their own login', async () => {
  const { hr, company } = await portal.aCustomer();
  const { id } = await aWorker(hr, company, { cpf: hr.cpf, name: 'Helena do RH' });

  expect(await hr.post('/workers/login-status', { workerIds: [id], blocked: true })).toMatchProblem(403, 'OWN_LOGIN');
  expect(await hr.post(`/workers/${id}/temporary-password`)).toMatchProblem(403, 'OWN_LOGIN');
});

test('a batch with one worker out of reach does nothing, and "everyone" stays within reach', async () => {
  const { hr, company, aCompany, aStaffMember, signInAs } = await portal.aCustomer();
  const other = await aCompany('Outra');
  const [mine, shared, theirs] = [await aWorker(hr, company), await aWorker(hr, company), await aWorker(hr, other)];
  await hr.ok('POST', `/workers/${shared.id}/contracts`, { companyId: other.id });
  const limited = await aStaffMember({ companyIds: [company.id] });
  const stranger = (await portal.aCustomer()).hr;
  const colleague = await signInAs(await aWorker(hr, company));

  for (const path of ['invitations', 'first-access-slips', 'login-status', `${theirs.id}/temporary-password`]) {
    const call = (caller) => caller.post(`/workers/${path}`, { workerIds: [mine.id, theirs.id], blocked: true });
    expect(await call(limited)).toMatchProblem(404, 'NOT_FOUND');
    expect(await call(stranger)).toMatchProblem(404, 'NOT_FOUND');
    expect(await call(colleague)).toMatchProblem(403, 'FORBIDDEN');
  }

  expect([await loginOf(hr, mine), await loginOf(hr, theirs)]).toEqual(['none', 'none']);
  const { items } = await limited.ok('POST', '/workers/first-access-slips', { withoutAccess: true });
  expect(items.map(({ workerId }) => workerId)).toEqual([mine.id]);
});
