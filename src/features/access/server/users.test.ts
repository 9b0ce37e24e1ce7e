import { describe, expect, test } from 'vitest';
import { eventually, importFile, publish } from '../../../../test/client.ts';
import { aCpf } from '../../../../test/numbers.ts';
import { aSlip } from '../../../../test/payroll.ts';
import { payrollPdf } from '../../../../test/payroll-pdf.ts';
import { aPortal, password } from '../../../../test/portal.ts';
import { aWorker } from '../../../../test/workers.ts';
import { dayOf } from '../../../rules/calendar.ts';

const portal = aPortal();
const addUser = (hr, grant, details) =>
  hr.post('/users', { name: 'Úrsula Nova', cpf: aCpf(), grants: [grant], ...details });
const setAccess = (hr, { personId }, ...grants) => hr.put(`/users/${personId}/access`, { grants });
const aProfile = (hr, permissions, role = 'RH') => hr.post('/access-profiles', { name: aCpf(), role, permissions });
const managing = ['users.view', 'users.manage', 'access-profiles.manage'];

describe('a user', () => {
  test('is invited by e-mail, and holds what their profile says from each next request', async () => {
    const { hr, company, aCompany } = await portal.aCustomer();
    await aCompany('Outra');
    const profile = (await aProfile(hr, ['companies.view'])).body;
    const user = (
      await addUser(
        hr,
        { role: 'RH', profileId: profile.id, companyIds: [company.id] },
        { email: 'ursula@example.com' },
      )
    ).body;
    expect(await hr.ok('POST', `/users/${user.id}/invitation`)).toMatchObject({ emailed: true, code: null });
    const code = /codigo=([\w-]+)/.exec((await eventually(() => portal.mail.to('ursula@example.com')[0])).text)[1];
    await portal.anonymous.ok('POST', '/invitations/redemption', { cpf: user.cpf, code, newPassword: password });
    const client = await portal.signIn(user.cpf);
    await client.ok('POST', '/me/privacy-acceptance');

    expect((await client.read('/companies')).items.map(({ id }) => id)).toEqual([company.id]);
    expect(await client.get('/workers')).toMatchProblem(403, 'FORBIDDEN');
    await hr.ok('PUT', `/access-profiles/${profile.id}`, { ...profile, permissions: ['workers.view'] });
    expect([(await client.get('/workers')).status, (await client.get('/companies')).status]).toEqual([200, 403]);
    expect(await hr.delete(`/access-profiles/${profile.id}`)).toMatchProblem(409, 'PROFILE_IN_USE');

    await hr.ok('DELETE', `/users/${user.id}`);
    expect((await client.read('/me')).profiles).toEqual([]);
    await hr.ok('DELETE', `/access-profiles/${profile.id}`);
  });

  test('may be a worker, who keeps their record', async () => {
    const { hr, company } = await portal.aCustomer();
    const worker = await aWorker(hr, company);

    expect(await addUser(hr, { role: 'RH' }, { cpf: worker.cpf })).toMatchProblem(422, 'NAME_DIFFERS');
    expect(await addUser(hr, { role: 'RH' }, { ...worker, email: 'outro@example.com' })).toMatchProblem(
      422,
      'EMAIL_DIFFERS',
    );
    const { body } = await addUser(hr, { role: 'RH' }, { cpf: worker.cpf, name: worker.name });

    expect(body).toMatchObject({ id: worker.id, email: worker.email, isWorker: true, can: { edit: false } });
    expect(await addUser(hr, { role: 'GESTOR' }, worker)).toMatchProblem(409, 'USER_EXISTS');
  });

  test('keeps a role over a transfer, and needs it granted again after being rehired', async () => {
    const { hr, company, aCompany, aStaffMember } = await portal.aCustomer();
    const daysAgo = (days) => dayOf(new Date(Date.now() - days * 86_400_000));
    const [second, moved, rehired] = [
      await aCompany('Outra'),
      await aWorker(hr, company, { terminationDate: daysAgo(10) }),
      await aWorker(hr, company, { terminationDate: daysAgo(10) }),
    ];
    const clients = [await aStaffMember({ personId: moved.id }), await aStaffMember({ personId: rehired.id })];
    await portal.within((await hr.read('/me')).customer.id, ({ db }) =>
      db.execute("update role_grants set granted_at = '2021-01-01'"),
    );
    const statuses = () => Promise.all(clients.map(async (client) => (await client.get('/companies')).status));

    await hr.ok('POST', `/workers/${moved.id}/contracts`, { companyId: second.id, admissionDate: daysAgo(9) });
    await hr.ok('POST', `/workers/${rehired.id}/contracts`, { companyId: second.id, admissionDate: daysAgo(2) });

    expect(await statuses()).toEqual([200, 403]);
    await setAccess(hr, clients[1], { role: 'RH' });
    expect(await statuses()).toEqual([200, 200]);
  });

  test('is refused whole when a grant is wrong', async () => {
    const [{ hr, company }, other] = [await portal.aCustomer(), await portal.aCustomer()];
    const ofManagers = (await aProfile(hr, [], 'GESTOR')).body;
    const theirs = (await aProfile(other.hr, [])).body;

    for (const [grant, status, code] of [
      [{ role: 'RH', main: true, companyIds: [company.id] }, 422, 'MAIN_NOT_LIMITED'],
      [{ role: 'GESTOR', main: true }, 422, 'MAIN_NOT_LIMITED'],
      [{ role: 'RH', profileId: ofManagers.id }, 422, 'PROFILE_OF_ANOTHER_ROLE'],
      [{ role: 'RH', profileId: theirs.id }, 404, 'NOT_FOUND'],
      [{ role: 'RH', companyIds: [other.company.id] }, 404, 'NOT_FOUND'],
      [{ role: 'ADMIN' }, 403, 'BEYOND_OWN_ACCESS'],
    ])
      expect(await addUser(hr, grant)).toMatchProblem(status, code);
    expect(await aProfile(hr, ['workers.edit'], 'GESTOR')).toMatchProblem(422, 'PERMISSION_NOT_FOR_ROLE');
    expect(
      (await portal.within((await hr.read('/me')).customer.id, ({ db }) => db.execute('select from people'))).rowCount,
    ).toBe(1);
  });

  test('who manages sees their team, within the companies of the grant, and pay only by profile', async () => {
    const { hr, company, aCompany, aStaffMember } = await portal.aCustomer();
    const [manager, second] = [await aStaffMember({ role: 'GESTOR' }), await aCompany('Outra')];
    const managerId = manager.personId;
    const [here, there, outsider] = [
      await aWorker(hr, company, { managerId }),
      await aWorker(hr, second, { managerId }),
      await aWorker(hr, company),
    ];
    await publish(
      hr,
      await importFile(hr, await payrollPdf([aSlip(company, here), aSlip(second, there), aSlip(company, outsider)])),
    );
    const seen = async () => (await manager.read('/payslips')).items.map(({ cpf }) => cpf).sort();
    expect(await manager.get('/payslips')).toMatchProblem(403, 'FORBIDDEN');
    const profileId = (await aProfile(hr, ['payslips.follow'], 'GESTOR')).body.id;

    await setAccess(hr, manager, { role: 'GESTOR', profileId });
    expect(await seen()).toEqual([here.cpf, there.cpf].sort());
    await setAccess(hr, manager, { role: 'GESTOR', profileId, companyIds: [second.id] });
    expect(await seen()).toEqual([there.cpf]);
  });
});

describe('nobody grants what they do not hold', () => {
  test('in permissions, roles or rank, to others or to themselves', async () => {
    const { hr, aStaffMember } = await portal.aCustomer();
    const clerk = await aStaffMember({ permissions: [...managing, 'companies.view'] });
    const [wide, own] = [
      (await aProfile(hr, ['workers.view'])).body,
      (await clerk.read(`/users/${clerk.personId}`)).grants[0].profile,
    ];

    for (const answer of [
      await aProfile(clerk, ['companies.view', 'workers.view']),
      await aProfile(clerk, ['payslips.view'], 'GESTOR'),
      await clerk.put(`/access-profiles/${own.id}`, { ...own, role: 'RH', permissions: [...managing, 'workers.view'] }),
      await clerk.put(`/access-profiles/${wide.id}`, { ...wide, permissions: [] }),
      await addUser(clerk, { role: 'RH' }),
      await addUser(clerk, { role: 'RH', profileId: wide.id }),
      await addUser(clerk, { role: 'FINANCEIRO' }),
      await setAccess(clerk, clerk, { role: 'RH' }),
      await setAccess(await aStaffMember(), clerk, { role: 'RH', main: true }),
      await setAccess(clerk, hr, { role: 'GESTOR' }),
      await clerk.delete(`/users/${hr.personId}`),
    ])
      expect(answer).toMatchProblem(403, 'BEYOND_OWN_ACCESS');
    expect(await clerk.post(`/users/${hr.personId}/temporary-password`)).toMatchProblem(403, 'PERSON_PROTECTED');
    expect((await addUser(clerk, { role: 'RH', profileId: own.id })).status).toBe(201);

    const { roles, accessCodes } = await clerk.read('/permissions');
    expect(roles.filter(({ can }) => can.grant).map(({ role }) => role)).toEqual(['RH', 'GESTOR', 'ASSINANTE']);
    const offered = accessCodes.flatMap(({ permissions }) => permissions).filter(({ can }) => can.grant);
    expect(offered.map(({ id }) => id).sort()).toEqual([...managing, 'companies.view'].sort());
  });

  test('in companies', async () => {
    const { hr, company, aCompany, aStaffMember } = await portal.aCustomer();
    const [limited, other] = [await aStaffMember({ companyIds: [company.id] }), await aCompany('Outra')];
    const shared = (await aProfile(hr, ['companies.view'])).body;
    await addUser(hr, { role: 'RH', profileId: shared.id });
    const elsewhere = await aWorker(hr, other);

    expect(await addUser(limited, { role: 'RH' })).toMatchProblem(403, 'BEYOND_OWN_ACCESS');
    expect(await addUser(limited, { role: 'RH', companyIds: [other.id] })).toMatchProblem(404, 'NOT_FOUND');
    expect(await addUser(limited, { role: 'GESTOR', companyIds: [company.id] }, elsewhere)).toMatchProblem(
      403,
      'PERSON_PROTECTED',
    );
    expect(await limited.put(`/access-profiles/${shared.id}`, { ...shared, permissions: [] })).toMatchProblem(
      403,
      'BEYOND_OWN_ACCESS',
    );
    expect(await limited.put('/security-settings', { secondFactor: 'optional' })).toMatchProblem(
      403,
      'BEYOND_OWN_ACCESS',
    );
    const added = (await addUser(limited, { role: 'RH', companyIds: [company.id] })).body;
    expect((await limited.read('/users')).items.map(({ id }) => id)).toEqual([limited.personId, added.id]);
  });

  test("the operator's HR has no say over the platform's people, and a platform role is void elsewhere", async () => {
    const { hr, admin, company } = await portal.theOperator();
    const worker = await aWorker(hr, company);
    await addUser(admin, { role: 'SUPORTE' }, worker);

    expect(await hr.post(`/workers/${worker.id}/temporary-password`)).toMatchProblem(403, 'PERSON_PROTECTED');
    expect(await hr.get(`/users/${admin.personId}`)).toMatchProblem(404, 'NOT_FOUND');
    expect(await addUser(admin, { role: 'RH' })).toMatchProblem(403, 'BEYOND_OWN_ACCESS');
    const impostor = await (await portal.aCustomer()).aStaffMember({ role: 'ADMIN', main: true });
    expect(await impostor.get('/logins')).toMatchProblem(403, 'FORBIDDEN');
  });
});

describe('a code or temporary password', () => {
  const redeem = ({ cpf }, { code }) =>
    portal.anonymous.post('/invitations/redemption', { cpf, code, newPassword: password });

  test('is void once its issuer has been removed', async () => {
    const { hr, aStaffMember } = await portal.aCustomer();
    const [issuer, peer] = [await aStaffMember(), (await addUser(hr, { role: 'RH' })).body];
    const invitation = await issuer.ok('POST', `/users/${peer.id}/invitation`);

    await hr.ok('DELETE', `/users/${issuer.personId}`);

    expect(await redeem(peer, invitation)).toMatchProblem(403, 'CREDENTIAL_VOID');
    expect((await redeem(peer, await hr.ok('POST', `/users/${peer.id}/invitation`))).status).toBe(200);
  });

  test.each([
    ['a role', ({ hr }, worker) => addUser(hr, { role: 'RH' }, worker)],
    [
      'a contract elsewhere',
      async ({ hr, aCompany }, { id }) =>
        hr.ok('POST', `/workers/${id}/contracts`, { companyId: (await aCompany('Outra')).id }),
    ],
  ])("is void once the person has gained %s beyond its issuer's reach", async (_what, gain) => {
    const customer = await portal.aCustomer();
    const [worker, limited] = [
      await aWorker(customer.hr, customer.company),
      await customer.aStaffMember({ companyIds: [customer.company.id] }),
    ];
    const temporary = (await limited.ok('POST', `/workers/${worker.id}/temporary-password`)).password;
    const waiting = await portal.signIn(worker.cpf, null, temporary);
    await waiting.ok('POST', '/me/privacy-acceptance');

    await gain(customer, worker);

    expect(await portal.anonymous.post('/sessions', { login: worker.cpf, password: temporary })).toMatchProblem(
      403,
      'CREDENTIAL_VOID',
    );
    expect(await waiting.put('/me/password', { currentPassword: temporary, newPassword: password })).toMatchProblem(
      403,
      'CREDENTIAL_VOID',
    );
  });

  test("for a worker takes the permission for workers' logins, even through a role", async () => {
    const { hr, company, aStaffMember } = await portal.aCustomer();
    // Nobody gives a role whose permissions they lack.
    const permissions = [...managing, 'signatures.own', 'signatures.sign'];
    const [worker, clerk] = [await aWorker(hr, company), await aStaffMember({ permissions })];

    expect((await addUser(clerk, { role: 'ASSINANTE' }, worker)).body.can).toMatchObject({ issueCredentials: false });

    for (const act of ['invitation', 'temporary-password'])
      expect(await clerk.post(`/users/${worker.id}/${act}`)).toMatchProblem(403, 'FORBIDDEN');
  });

  test('works at the ninth customer of a login that reaches eight others', async () => {
    const { hr } = await portal.aCustomer();
    let secret = password;
    let last;
    for (let more = 0; more < 8; more++) {
      const office = (await portal.aCustomer()).hr;
      const user = (await addUser(office, { role: 'RH' }, { cpf: hr.cpf })).body;
      const { code } = await office.ok('POST', `/users/${user.id}/invitation`);
      const existingLogin = { login: hr.cpf, password: secret };
      secret = `Senha-numero-${more}`;
      await portal.anonymous.ok('POST', '/invitations/redemption', {
        cpf: hr.cpf,
        code,
        newPassword: secret,
        existingLogin,
      });
      last = { office, user };
    }

    const temporary = await last.office.ok('POST', `/users/${last.user.id}/temporary-password`);

    expect((await (await portal.signIn(hr.cpf, null, temporary.password)).read('/me')).id).toBe(last.user.id);
  });
});

describe('the last main administrator', () => {
  test('is the same person when the id comes in capitals', async () => {
    const { hr } = await portal.aCustomer();

    expect(await hr.put(`/users/${hr.personId.toUpperCase()}/login-status`, { blocked: true })).toMatchProblem(
      409,
      'OWN_LOGIN',
    );
  });

  test('stays until another can sign in', async () => {
    const { hr, customerId } = await portal.aCustomer();
    const heir = (await addUser(hr, { role: 'RH', main: true })).body;
    const details = { name: 'Helena do RH', cpf: aCpf() };

    expect(await setAccess(hr, hr, { role: 'RH' })).toMatchProblem(409, 'LAST_MAIN_ADMINISTRATOR');
    expect(await hr.delete(`/users/${hr.personId}`)).toMatchProblem(409, 'LAST_MAIN_ADMINISTRATOR');
    expect(await hr.put(`/users/${hr.personId}`, details)).toMatchProblem(409, 'LAST_MAIN_ADMINISTRATOR');
    expect(
      await (await portal.theOperator()).admin.put(`/logins/${hr.personId}/status`, { blocked: true }),
    ).toMatchProblem(409, 'LAST_MAIN_ADMINISTRATOR');

    await portal.enter(customerId, heir.id, 'RH');
    expect((await setAccess(hr, hr, { role: 'RH' })).body.grants).toMatchObject([{ main: false }]);
  });

  test.each([
    ['remove', (one, other) => one.delete(`/users/${other.personId}`)],
    ['block', (one, other) => one.put(`/users/${other.personId}/login-status`, { blocked: true })],
  ])('survives two who %s each other at once', async (_verb, act) => {
    const { hr, aStaffMember } = await portal.aCustomer();
    const rival = await aStaffMember({ main: true });

    const answers = await Promise.all([act(hr, rival), act(rival, hr)]);

    expect(answers.filter(({ status }) => status === 204)).toHaveLength(1);
  });
});

test("an accountant sees how far each customer's month has got, except where a step is owed", async () => {
  const [first, second] = [await portal.aCustomer(), await portal.aCustomer()];
  for (const { hr, company } of [first, second])
    await publish(hr, await importFile(hr, await payrollPdf([aSlip(company, await aWorker(hr, company))])));
  const user = (await addUser(second.hr, { role: 'RH' }, { cpf: first.hr.cpf })).body;
  const { code } = await second.hr.ok('POST', `/users/${user.id}/invitation`);
  await portal.anonymous.ok('POST', '/invitations/redemption', { cpf: user.cpf, code, newPassword: password });
  const accountant = await portal.signIn(user.cpf);

  expect((await accountant.read('/me/customers')).items).toMatchObject([
    { id: first.customerId, current: true, roles: ['RH'], month: { total: 1, agreed: 0 } },
    { id: second.customerId, current: false, roles: ['RH'], month: null },
  ]);
});
