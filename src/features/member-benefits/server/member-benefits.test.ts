import { beforeAll, expect, test } from 'vitest';
import { anArchive, unzip } from '../../../../test/archives.ts';
import { aMember, aPartner, applyAs, theAssociation } from '../../../../test/association.ts';
import { enrol } from '../../../../test/authenticator.ts';
import {
  agreementFields,
  aShop,
  payoutFields,
  purchaseFields,
  ruleFields,
  serviceFields,
} from '../../../../test/member-benefits.ts';
import { aPortal } from '../../../../test/portal.ts';
import { aWorker } from '../../../../test/workers.ts';
import { addDays, dayOf } from '../../../rules/calendar.ts';
import { grantRole } from '../../access/server/index.ts';

const portal = aPortal();
// Ana works for a customer, and Bia for the operator.
let operator, staff, customer, ana, bia, outsider, shop;

const later = () => addDays(dayOf(new Date(portal.now())), 2);
const balanceOf = async ({ client }) => (await client.read('/me/cashback')).balance;
const buy = (member, more, by = staff) => by.post('/cashback-earnings', purchaseFields(portal, member, shop, more));
const payOut = ({ client }, amount) => client.post('/me/cashback-payouts', payoutFields(amount));
const ask = ({ client }, { id }, cashback) => client.post('/me/member-service-requests', { serviceId: id, cashback });
const decide = (path, { id }, outcome, by = staff) =>
  by.post(`${path}/${id}/decision`, { outcome, answer: 'Conferido hoje' });

beforeAll(async () => {
  ({ operator, staff } = await theAssociation(portal));
  customer = await portal.aCustomer();
  for (const employer of [customer, operator]) await aPartner(portal, employer);
  await staff.ok('POST', '/cashback-rules', ruleFields({ name: 'Boas-vindas', event: 'joining', amount: 500 }));
  ana = await aMember(portal, customer);
  bia = await aMember(portal, operator);
  outsider = await customer.signInAs(await aWorker(customer.hr, customer.company));
  shop = await aShop(staff, { amount: 5000 });
});

test('members see the agreements in force with their cashback, and nobody else does', async () => {
  for (const more of [{ active: false }, { endsOn: '2020-12-31' }, { startsOn: later() }])
    await staff.ok('POST', '/partner-agreements', agreementFields(more));
  const [{ name }] = (await staff.read('/cashback-partners')).items;

  expect((await ana.client.read('/me/partner-agreements')).items).toMatchObject([
    { id: shop.id, cashback: { rate: '0.1', cap: 5000 } },
  ]);
  expect((await staff.read('/partner-agreements')).items.filter(({ inForce }) => !inForce)).toHaveLength(3);
  expect(await staff.post('/partner-agreements', agreementFields({ name }))).toMatchProblem(409, 'AGREEMENT_EXISTS');
  expect(
    (await staff.post('/partner-agreements', agreementFields({ url: 'javascript:alert(1)' }))).body.errors,
  ).toMatchObject([{ field: 'url' }]);
  for (const path of ['/me/partner-agreements', '/me/member-services'])
    expect((await outsider.get(path)).body.code).toBe('NOT_A_MEMBER');
  expect(await outsider.read('/me/cashback')).toEqual({ balance: 0, isMember: false, can: { payOut: false } });
  expect((await outsider.read('/me')).dormant).toContain('member-benefits');
  expect((await ana.client.read('/me')).dormant).not.toContain('member-benefits');
});

test('a receipt earns once, even typed twice at once or for another member, until it is reversed', async () => {
  const before = await balanceOf(ana);
  const answers = await Promise.all([buy(ana, { receipt: '000.123' }), buy(ana, { receipt: '123' })]);
  const earning = answers.find(({ status }) => status === 201).body;
  const reverse = () => staff.post(`/cashback-earnings/${earning.id}/reversal`, { reason: 'Sócio errado' });

  expect(answers.map(({ status }) => status).sort()).toEqual([201, 409]);
  expect(await buy(bia, { receipt: '123' })).toMatchProblem(409, 'PURCHASE_RECORDED');
  expect(await balanceOf(ana)).toBe(before + 1000);
  expect((await reverse()).status).toBe(204);
  expect(await reverse()).toMatchProblem(409, 'EARNING_REVERSED');
  expect(await balanceOf(ana)).toBe(before);
  expect((await buy(bia, { receipt: '123', amount: 900_000 })).body.amount).toBe(5000);
  expect((await staff.read('/cashback-earnings?search=123')).items[0]).toMatchObject({
    memberName: bia.worker.name,
    can: { reverse: true },
  });
});

test('a purchase that cannot earn is told why, and a rule follows its edits', async () => {
  const plain = await staff.ok('POST', '/partner-agreements', agreementFields());

  expect(await buy(ana, { day: later() })).toMatchProblem(422, 'PURCHASE_IN_THE_FUTURE');
  expect(await buy(ana, { day: '2020-06-01' })).toMatchProblem(422, 'PURCHASE_OUTSIDE_MEMBERSHIP');
  expect(await buy(ana, { amount: 9 })).toMatchProblem(422, 'PURCHASE_TOO_SMALL');
  expect(await buy(ana, { agreementId: plain.id })).toMatchProblem(422, 'NO_CASHBACK_RULE');
  for (const rate of ['0', '1.5', '5%', null])
    expect((await staff.post('/cashback-rules', ruleFields({ rate }))).body.errors).toMatchObject([{ field: 'rate' }]);

  const other = await aShop(staff);
  await staff.ok('PUT', `/cashback-rules/${other.ruleId}`, ruleFields({ agreementId: other.id, rate: '0.025' }));
  expect((await buy(ana, { agreementId: other.id, amount: 9999 })).body.amount).toBe(249);
  expect((await staff.read('/cashback-rules')).items[0]).toMatchObject({ rate: '0.025', inForce: true });
  await staff.ok('PUT', `/partner-agreements/${other.id}`, agreementFields({ active: false }));
  expect(await buy(ana, { agreementId: other.id })).toMatchProblem(422, 'AGREEMENT_NOT_IN_FORCE');
});

test("a service's cashback leaves as it is asked for, and comes back unless the service is given", async () => {
  const service = await staff.ok('POST', '/member-services', serviceFields({ price: 300 }));
  const before = await balanceOf(ana);
  const path = '/member-service-requests';

  expect(await ask(ana, service, 301)).toMatchProblem(422, 'CASHBACK_ABOVE_PRICE');
  const first = (await ask(ana, service, 300)).body;
  expect(await ask(ana, service, 0)).toMatchProblem(409, 'SERVICE_ALREADY_ASKED');
  expect((await ana.client.read('/me/member-services')).items).toMatchObject([{ can: { request: false } }]);
  expect(await balanceOf(ana)).toBe(before - 300);
  expect((await staff.read(`${path}?state=waiting`)).items).toMatchObject([{ id: first.id, can: { decide: true } }]);
  expect(await bia.client.post(`/me/member-requests/${first.id}/cancellation`)).toMatchProblem(404, 'NOT_FOUND');
  expect(await decide('/cashback-payouts', first, 'done')).toMatchProblem(404, 'NOT_FOUND');
  await ana.client.ok('POST', `/me/member-requests/${first.id}/cancellation`);
  expect(await decide(path, first, 'refused')).toMatchProblem(409, 'MEMBER_REQUEST_CLOSED');

  await decide(path, (await ask(ana, service, 300)).body, 'refused');
  expect(await balanceOf(ana)).toBe(before);
  await decide(path, (await ask(ana, service, 200)).body, 'done');
  expect(await balanceOf(ana)).toBe(before - 200);
  expect((await ana.client.read('/me/member-requests')).items.map(({ state }) => state)).toEqual([
    'done',
    'refused',
    'cancelled',
  ]);
  expect(JSON.stringify(await ana.client.read('/me/notifications'))).toContain('vantagens?aba=requests');

  await staff.ok('PUT', `/member-services/${service.id}`, serviceFields({ active: false }));
  expect(await ask(ana, service, 0)).toMatchProblem(409, 'SERVICE_WITHDRAWN');
});

test('a balance is spent once and never goes negative, and the figures add up', async () => {
  const earning = (await buy(ana)).body;
  const all = await balanceOf(ana);
  const service = await staff.ok('POST', '/member-services', serviceFields({ price: all }));

  expect(await payOut(ana, all + 1)).toMatchProblem(422, 'CASHBACK_TOO_LOW');
  const answers = await Promise.all([payOut(ana, all), payOut(ana, all)]);
  expect(answers.map(({ status }) => status).sort()).toEqual([201, 409]);
  const payout = answers.find(({ status }) => status === 201).body;
  expect(await ask(ana, service, 1)).toMatchProblem(422, 'CASHBACK_TOO_LOW');
  expect((await staff.post(`/cashback-earnings/${earning.id}/reversal`, { reason: 'Tarde demais' })).body.code).toBe(
    'INSUFFICIENT_BALANCE',
  );
  expect(await ana.client.post(`/me/member-requests/${payout.id}/cancellation`)).toMatchProblem(
    409,
    'PAYOUT_NOT_CANCELLABLE',
  );

  const figures = await staff.read('/cashback-figures');
  expect(figures).toEqual({
    earned: (await balanceOf(bia)) + all + 200,
    balances: await balanceOf(bia),
    payoutsWaiting: all,
  });
  expect(JSON.stringify(await staff.read('/me/waiting'))).toContain('"cashbackToPay":1');
  expect((await decide('/cashback-payouts', payout, 'done')).status).toBe(204);
  expect(await balanceOf(ana)).toBe(0);
  const [account] = (await staff.read(`/cashback-accounts?search=${ana.worker.name}`)).items;
  expect((await staff.read(`/cashback-accounts/${account.id}/statement`)).items).toEqual(
    (await ana.client.read('/me/cashback/statement')).items,
  );
});

test('cashback outlasts leaving, and joining again earns nothing', async () => {
  await buy(ana);
  await staff.ok('POST', `/association/members/${ana.id}/ending`, { reason: 'A pedido da sócia' });
  expect(await ana.client.read('/me/cashback')).toEqual({ balance: 1000, isMember: false, can: { payOut: true } });
  expect((await payOut(ana, 400)).status).toBe(201);

  await staff.ok('POST', `/association/members/${await applyAs(ana.client)}/approval`);
  expect(await balanceOf(ana)).toBe(600);
});

test('staff handle nothing of their own', async () => {
  const payout = (await payOut(bia, 100)).body;
  await portal.within(operator.customerId, (context) => grantRole(context, bia.worker.id, { role: 'ASSEMAT' }));
  await enrol(bia.client, portal.now);
  const atWork = bia.client.with({ 'x-profile': 'assemat' });

  expect(await buy(bia, {}, atWork)).toMatchProblem(403, 'OWN_BENEFIT');
  expect(await decide('/cashback-payouts', payout, 'done', atWork)).toMatchProblem(403, 'OWN_BENEFIT');
  expect((await atWork.read('/cashback-payouts')).items[0]).toMatchObject({ id: payout.id, can: { decide: false } });
  expect((await decide('/cashback-payouts', payout, 'refused')).status).toBe(204);
});

test("no employer learns of any of it, not even the operator's HR, while members get their own data", async () => {
  const earning = (await buy(bia)).body;
  const telling = new RegExp(`${shop.id}|${earning.id}|cashback|member-request|resgate@|reversal`, 'i');

  for (const { hr } of [operator, customer]) {
    expect(JSON.stringify(await hr.read('/audit-entries?limit=200'))).not.toMatch(telling);
    const { id } = await anArchive(hr, '/customer-exports');
    const tables = Object.entries(unzip(await hr.read(`/customer-exports/${id}/file`))).filter(([path]) =>
      path.startsWith('tables/'),
    );
    const tells = ([path, content]) => telling.test(content) || (path.includes('ledger_') && content.length > 0);
    expect(tables.filter(tells).map(([path]) => path)).toEqual([]);
  }
  const { admin } = operator;
  await admin.ok('POST', `/logins/${ana.worker.id}/visit`, { role: 'EMPREGADO', reason: 'Para conferir o menu' });
  const visitor = admin.with({ 'x-profile': 'trabalhador' });
  expect((await visitor.read('/me')).dormant).toContain('member-benefits');
  expect(await visitor.get('/me/cashback')).toMatchProblem(403, 'IN_PERSON_ONLY');
  expect(JSON.stringify(await visitor.read('/me/notifications'))).not.toContain('vantagens');

  const own = Object.entries(unzip(await ana.client.read('/me/data-export'))).find(([path]) =>
    path.endsWith('member-benefits.json'),
  );
  expect(String(own[1])).toContain('resgate@example.com');
});
