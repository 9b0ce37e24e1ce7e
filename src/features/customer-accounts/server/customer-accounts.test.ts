import { eq, sql } from 'drizzle-orm';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { aHire } from '../../../../test/admissions.ts';
import { aDraft, untilPublished } from '../../../../test/announcements.ts';
import { tokenOf, untilBuilt, unzip } from '../../../../test/archives.ts';
import {
  accountFields,
  aModule,
  anAccount,
  anAdministrator,
  aPlan,
  aReseller,
  aTrial,
  trialFields,
} from '../../../../test/billing.ts';
import { eventually } from '../../../../test/client.ts';
import { accessCodeIn, enterAsGuest } from '../../../../test/guests.ts';
import { aCnpj } from '../../../../test/numbers.ts';
import { aPayslip } from '../../../../test/payroll.ts';
import { aPortal, password } from '../../../../test/portal.ts';
import { aWorker } from '../../../../test/workers.ts';
import { addDays, dayOf } from '../../../rules/calendar.ts';
import { findMainAdministrators, recoverAdministrator } from '../../access/server/index.ts';
import { updatePeople } from '../../identity/server/index.ts';
import { outgoingMessages } from '../../notifications/server/tables.ts';
import { endTrials } from './trials.ts';

const portal = aPortal();
let operator;
let admin;
let payslips;
let requests;
let plan;
let reseller;
let dormantAtFirst;

const inDays = (days) => addDays(dayOf(new Date(portal.now())), days);
const pathOf = ({ id }, below = '') => `/customer-accounts/${id}${below}`;
const redeem = ({ cpf }, code) =>
  portal.anonymous.post('/invitations/redemption', { cpf, code, newPassword: password });
const reason = { reason: 'Faturas em atraso' };

async function exportOf(hr) {
  await hr.ok('POST', '/sessions/current/proof', { currentPassword: password });
  const { id } = await untilBuilt(hr, '/customer-exports', await hr.ok('POST', '/customer-exports'));
  return unzip(await hr.read(`/customer-exports/${id}/file`));
}

beforeAll(async () => {
  operator = await portal.theOperator();
  admin = operator.admin;
  const mailable = { id: admin.personId, cpf: admin.cpf, name: 'Rui', email: 'rui@example.com', cellPhone: null };
  await portal.within(operator.customerId, (context) => updatePeople(context, [mailable]));
  dormantAtFirst = [...(await admin.read('/me')).dormant, ...(await operator.hr.read('/me')).dormant];
  payslips = await aModule(admin, { name: 'Holerites', accessCodes: ['receipts', 'import'] });
  requests = await aModule(admin, { name: 'Solicitações', accessCodes: ['requests'] });
  plan = await aPlan(admin, { moduleIds: [payslips.id] });
  reseller = await aReseller(portal, { moduleIds: [payslips.id], planIds: [plan.id] });
});

describe('the catalogue', () => {
  test('stays out of the menu until there is a module', async () => {
    expect(dormantAtFirst).toEqual(expect.arrayContaining(['billing', 'own-plan', 'solutions', 'support-desk']));
    expect((await admin.read('/me')).dormant).not.toContain('billing');
  });

  test("refuses a name in use, the platform's code, and tiers out of order", async () => {
    const tiers = [
      { upTo: 50, amount: 100 },
      { upTo: 10, amount: 200 },
      { upTo: null, amount: 300 },
    ];
    const disordered = await admin.post('/plans', {
      name: 'Faixas',
      moduleIds: [payslips.id],
      pricing: { kind: 'tiers', tiers },
    });

    expect(disordered.body.errors).toMatchObject([{ field: 'pricing.tiers.1.upTo', code: 'tier-order' }]);
    expect(await admin.post('/modules', { name: 'solicitacoes', accessCodes: ['club'] })).toMatchProblem(
      409,
      'NAME_IN_CATALOGUE',
    );
    expect(await admin.post('/modules', { name: 'Tudo', accessCodes: ['platform'] })).toMatchProblem(
      400,
      'INVALID_INPUT',
    );
  });

  test('gives a withdrawn module to nobody new', async () => {
    const { id } = await aModule(admin, { offered: false });

    expect(await admin.post('/customer-accounts', trialFields({ moduleIds: [id] }))).toMatchProblem(
      422,
      'MODULE_NOT_OFFERED',
    );
  });

  test('shows a reseller only what it may sell', async () => {
    await aPlan(admin, { moduleIds: [requests.id] });

    expect((await reseller.client.read('/modules')).items).toMatchObject([{ id: payslips.id, can: { edit: false } }]);
    expect((await reseller.client.read('/plans')).items).toMatchObject([
      { id: plan.id, modules: [{ name: 'Holerites' }] },
    ]);
  });
});

describe('a reseller', () => {
  test('brings a customer, whose administrator alone gets the way in', async () => {
    const [mistaken, administrator] = [anAdministrator(), anAdministrator()];
    const account = await aTrial(reseller.client, {
      administrator: mistaken,
      moduleIds: [payslips.id],
      planId: plan.id,
      cnaes: ['4721-1/02'],
    });
    const codeFor = async ({ email }) => accessCodeIn((await eventually(() => portal.mail.to(email)[0])).text);
    const voided = await codeFor(mistaken);
    const corrected = await reseller.client.ok('POST', pathOf(account, '/invitation'), administrator);
    const code = await codeFor(administrator);

    expect(account).toMatchObject({
      state: 'trial',
      trialEndsOn: inDays(29),
      cnaes: ['4721102'],
      reseller: { id: reseller.id },
      invitation: { state: 'sent' },
      can: { activate: false },
    });
    expect(JSON.stringify(corrected)).not.toContain(code);
    expect((await redeem(administrator, voided)).body.code).toBe('INVALID_INVITATION');
    expect((await redeem(administrator, code)).status).toBe(200);
    expect((await (await portal.signIn(administrator.cpf, 'RH')).read('/me')).customer).toMatchObject({
      name: account.name,
      accessCodes: ['company', 'worker', 'import', 'receipts', 'access-group'],
    });
    expect(await reseller.client.post(pathOf(account, '/invitation'), mistaken)).toMatchProblem(409, 'ALREADY_CLAIMED');
    expect((await reseller.client.read('/me')).customers).toHaveLength(1);
    expect(await reseller.client.get('/workers')).toMatchProblem(403, 'FORBIDDEN');
    expect((await admin.read('/me/notifications')).items[0].body).toContain(account.name);
  });

  test('is refused what is not its to give, and no customer is left behind', async () => {
    const { taxId } = await aTrial(admin);
    const count = async () => (await admin.read('/customers')).total;
    const before = await count();
    const refusals = {
      ACCOUNT_EXISTS: { taxId },
      MODULE_NOT_YOURS: { moduleIds: [requests.id] },
      PLAN_UNAVAILABLE: { planId: (await aPlan(admin)).id },
      TRIAL_TOO_LONG: { trialEndsOn: inDays(90) },
      TRIAL_ENDS_IN_THE_PAST: { trialEndsOn: inDays(-1) },
      SELLER_AS_ADMINISTRATOR: { administrator: { ...anAdministrator(), cpf: reseller.client.cpf } },
    };

    for (const [code, fields] of Object.entries(refusals))
      expect((await reseller.client.post('/customer-accounts', trialFields(fields))).body.code).toBe(code);
    expect(await count()).toBe(before);
  });

  test("reaches no other's customers, and none at all once it is not active", async () => {
    const rival = await aReseller(portal);
    const own = await aTrial(rival.client, { resellerId: reseller.id });
    const calls = [
      ['GET', ''],
      ['PUT', '', accountFields()],
      ['PUT', '/modules', { moduleIds: [] }],
      ['PUT', '/trial', { trialEndsOn: inDays(3) }],
      ['POST', '/invitation', anAdministrator()],
      ['POST', '/suspension', reason],
      ['DELETE', '/suspension'],
    ];
    for (const [method, below, body] of calls)
      expect(await reseller.client.send(method, pathOf(own, below), body), below).toMatchProblem(404, 'NOT_FOUND');
    expect((await rival.client.read('/customer-accounts')).items).toMatchObject([
      { id: own.id, reseller: { id: rival.id } },
    ]);
    expect(await rival.client.read('/customer-account-figures')).toMatchObject({ trial: 1, active: 0, endingSoon: 0 });

    const fields = { name: rival.name, taxId: rival.taxId, commissionBasisPoints: 0 };
    const poached = { ...fields, personIds: [reseller.client.personId] };
    expect(await admin.put(`/resellers/${rival.id}`, poached)).toMatchProblem(409, 'WORKS_FOR_ANOTHER_RESELLER');
    expect(await admin.put(`/resellers/${rival.id}`, { ...fields, personIds: [operator.hr.personId] })).toMatchProblem(
      422,
      'NOT_A_RESELLER',
    );
    await admin.ok('PUT', `/resellers/${rival.id}`, { ...fields, personIds: [rival.client.personId], active: false });
    expect((await rival.client.read('/customer-accounts')).items).toEqual([]);
    expect(await rival.client.post('/customer-accounts', trialFields())).toMatchProblem(403, 'NO_RESELLER');
  });

  test("lifts its own suspension but not the administrator's, and leaves an active customer's terms alone", async () => {
    const account = await aTrial(reseller.client);
    const suspension = pathOf(account, '/suspension');
    await reseller.client.ok('POST', suspension, reason);
    expect((await reseller.client.ok('DELETE', suspension)).state).toBe('trial');
    expect(await reseller.client.post(pathOf(account, '/activation'))).toMatchProblem(403, 'FORBIDDEN');

    await admin.ok('POST', pathOf(account, '/activation'));
    await admin.ok('POST', suspension, reason);

    expect(await reseller.client.delete(suspension)).toMatchProblem(409, 'SUSPENDED_BY_ADMINISTRATOR');
    expect(await reseller.client.put(pathOf(account, '/modules'), { moduleIds: [payslips.id] })).toMatchProblem(
      409,
      'MODULES_SETTLED',
    );
    expect(await reseller.client.put(pathOf(account), accountFields())).toMatchProblem(409, 'TAX_ID_SETTLED');
    expect((await admin.ok('DELETE', suspension)).state).toBe('active');
  });
});

test("without e-mail, the server's keeper issues the administrator's first link", async () => {
  const { services } = portal;
  const { mailer } = services;
  services.mailer = null;
  onTestFinished(() => {
    services.mailer = mailer;
  });
  async function codeFor({ cpf }) {
    const [named] = await findMainAdministrators(services, cpf);
    return (await recoverAdministrator(services, named))[0].code;
  }
  const [mistaken, administrator] = [anAdministrator(), anAdministrator()];
  const account = await aTrial(admin, { administrator: mistaken });
  const voided = await codeFor(mistaken);
  await admin.ok('POST', pathOf(account, '/invitation'), administrator);

  expect(account.invitation.state).toBe('unsent');
  expect((await redeem(administrator, voided)).body.code).toBe('INVALID_INVITATION');
  expect((await redeem(administrator, await codeFor(administrator))).status).toBe(200);
  expect((await admin.read(pathOf(account))).invitation.state).toBe('accepted');
});

test('a trial lasts through its last day, is then suspended once, and can be reopened', async () => {
  const account = await aTrial(admin, { trialEndsOn: inDays(1) });
  async function stateIn(days) {
    portal.advance(days * 1440);
    await portal.within(operator.customerId, endTrials);
    portal.advance(-days * 1440);
    return admin.read(pathOf(account));
  }

  expect((await admin.read('/customer-accounts?endingSoon=true')).items).toMatchObject([{ id: account.id }]);
  expect((await stateIn(1)).state).toBe('trial');
  expect(await stateIn(2)).toMatchObject({ state: 'suspended', suspendedBy: 'trial-end', suspendedOn: inDays(2) });
  expect((await stateIn(3)).suspendedOn).toBe(inDays(2));
  expect((await admin.ok('PUT', pathOf(account, '/trial'), { trialEndsOn: inDays(20) })).state).toBe('trial');
  expect((await admin.ok('POST', pathOf(account, '/activation'))).activatedOn).toBe(inDays(0));
  expect(await admin.put(pathOf(account, '/trial'), { trialEndsOn: inDays(9) })).toMatchProblem(409, 'NOT_ON_TRIAL');
});

describe('a customer in service', () => {
  let customer;
  let account;
  let worker;
  let extras;

  beforeAll(async () => {
    customer = await portal.aCustomer();
    worker = await customer.signInAs(await aWorker(customer.hr, customer.company));
    extras = await aModule(admin, { accessCodes: ['communications', 'time-clock'] });
    expect((await admin.read('/unmanaged-customers')).items.map(({ id }) => id)).toContain(customer.customerId);
    account = await anAccount(admin, customer.customerId, {
      name: 'Marcenaria Sigilosa',
      moduleIds: [payslips.id, requests.id, extras.id],
    });
  });

  test('is found by name or by masked CNPJ, and renamed for its own people too', async () => {
    const taxId = aCnpj();
    await admin.ok('PUT', pathOf(account), accountFields({ name: 'Marcenaria Sigilosa II', taxId }));

    for (const search of ['sigilosa', `${taxId.slice(0, 2)}.${taxId.slice(2)}`])
      expect((await admin.read(`/customer-accounts?search=${search}`)).items).toMatchObject([{ id: account.id }]);
    expect((await customer.hr.read('/me')).customer.name).toBe('Marcenaria Sigilosa II');
  });

  test('is refused a module that is off, and finds its data when it is back', async () => {
    const { hr } = customer;
    const path = `/announcements/${await aDraft(hr)}`;
    const before = await hr.read(path);
    await admin.ok('PUT', pathOf(account, '/modules'), { moduleIds: [payslips.id, requests.id] });
    expect(await hr.get(path)).toMatchProblem(403, 'FORBIDDEN');

    await admin.ok('PUT', `/modules/${requests.id}`, {
      name: requests.name,
      accessCodes: ['requests', 'communications'],
    });

    expect(await hr.read(path)).toEqual(before);
    expect((await hr.read('/me')).customer.accessCodes).not.toContain('time-clock');
  });

  test('when suspended, leaves workers their documents and the main administrator the export', async () => {
    const { hr, aStaffMember } = customer;
    const clerk = await aStaffMember();
    await admin.ok('POST', pathOf(account, '/suspension'), reason);

    for (const staff of [hr, clerk]) expect(await staff.get('/workers')).toMatchProblem(403, 'CUSTOMER_SUSPENDED');
    expect(await clerk.read('/me')).toMatchObject({ customer: { suspended: true }, profiles: [{ permissions: [] }] });
    expect(await clerk.read('/me/waiting')).toEqual({});
    expect((await worker.get('/me/payslips')).status).toBe(200);
    expect(await worker.post('/me/requests', {})).toMatchProblem(403, 'CUSTOMER_SUSPENDED');
    expect(Object.keys(await exportOf(hr))).toContain('tables/contracts.jsonl');

    await admin.ok('DELETE', pathOf(account, '/suspension'));
    expect((await clerk.get('/workers')).status).toBe(200);
  });

  test('when suspended, holds its guests, its links and its scheduled work, which all go on afterwards', async () => {
    const { hr, company, customerId } = customer;
    await admin.ok('PUT', pathOf(account, '/modules'), { moduleIds: [(await aModule(admin)).id] });
    const { guest, pass } = await aHire(portal, hr, company);
    const payslip = await aPayslip(hr, company, await aWorker(hr, company));
    const link = await hr.ok('POST', `/deliveries/${payslip.id}/links`, {});
    const notice = await aDraft(hr);
    await hr.ok('POST', `/announcements/${notice}/publication`, { version: 1, at: new Date(portal.now() + 300_000) });
    const open = () =>
      portal.anonymous.post('/download-links/opening', { token: tokenOf(link), password: link.password });
    const sending = sql`name = 'announcements.send' and data ->> 'customerId' = ${customerId}`;
    const inQueue = (query) => portal.within(customerId, async ({ db }) => (await db.execute(query)).rows);
    const bringForward = () =>
      inQueue(sql`update pgboss.job set start_after = now() where ${sending} and state = 'created'`);
    const sendings = async () =>
      (await inQueue(sql`select state from pgboss.job where ${sending} order by state`))
        .map(({ state }) => state)
        .join();

    await admin.ok('POST', pathOf(account, '/suspension'), reason);
    expect((await guest.get('/guest/admission')).status).toBe(401);
    await expect(enterAsGuest(portal, pass)).rejects.toThrow();
    expect(await open()).toMatchProblem(404, 'LINK_REFUSED');
    portal.advance(6);
    await bringForward();
    await eventually(async () => (await sendings()) === 'created,completed');

    await admin.ok('DELETE', pathOf(account, '/suspension'));
    expect((await hr.read(`/announcements/${notice}`)).state).toBe('scheduled');
    await bringForward();
    await untilPublished(hr, notice);
    expect((await (await enterAsGuest(portal, pass)).get('/guest/admission')).status).toBe(200);
    expect((await open()).status).toBe(200);
  });

  test("is unknown to the operator's own HR", async () => {
    const trail = async (client) => JSON.stringify(await client.read('/audit-entries?limit=200'));
    const exported = Object.values(await exportOf(operator.hr))
      .map((bytes) => Buffer.from(bytes).toString())
      .join();

    expect(await trail(admin)).toContain('Sigilosa');
    expect(
      await portal.within(operator.customerId, ({ db }) =>
        db.$count(outgoingMessages, eq(outgoingMessages.type, 'customer-account-opened')),
      ),
    ).toBeGreaterThan(0);
    expect(await trail(operator.hr)).not.toMatch(/Sigilosa|customer-account\.|"(reseller|plan|module)\./);
    for (const secret of [
      'Sigilosa',
      'Alice do Cliente',
      'Cliente de Teste Ltda',
      reseller.name,
      plan.name,
      'customer-account-opened',
    ])
      expect(exported.includes(secret), secret).toBe(false);
  });
});

test('the operator keeps everything, whatever its own account says', async () => {
  const account = await anAccount(admin, operator.customerId, { moduleIds: [] });

  expect(await admin.post(pathOf(account, '/suspension'), reason)).toMatchProblem(409, 'OPERATOR_STAYS');
  expect(
    await admin.post(`/customers/${operator.customerId}/account`, accountFields({ moduleIds: [] })),
  ).toMatchProblem(409, 'ALREADY_MANAGED');
  expect((await admin.read('/me')).customer.accessCodes).toEqual(expect.arrayContaining(['platform', 'receipts']));
});
