import { expect, test } from 'vitest';
import { anArchive, unzip } from '../../../../test/archives.ts';
import { aModule, anAccount, aReseller } from '../../../../test/billing.ts';
import { aPortal } from '../../../../test/portal.ts';
import { grantRole } from '../../access/server/index.ts';

const portal = aPortal();
const [own, desk] = ['/solution-requests', '/solution-desk/requests'];
const asking = (solution) => ({ solution, contact: '(11) 3000-0000', message: 'Queremos uma proposta' });
const solutionOf = async (hr, id) => (await hr.read('/solutions')).items.find((one) => one.id === id);
const noticesOf = async (client) => (await client.read('/me/notifications')).items;

test('a portal that does no business keeps the catalogue and the desk out of its menu', async () => {
  const { hr } = await portal.theOperator();

  expect((await hr.read('/me')).dormant).toEqual(expect.arrayContaining(['solutions', 'support-desk']));
  expect((await hr.read('/solutions')).items.map(({ id, standing, offer }) => [id, standing, offer])).toEqual([
    ['time-clock', 'included', null],
    ['approval-flows', 'included', null],
    ['bank-payments', 'included', null],
    ['club', 'available', null],
    ['payroll-audit', 'included', null],
    ['payroll-import', 'included', null],
    ...['stc', 'temporary-work', 'behavioural-test', 'salary-br', 'ted', 'sst'].map((id) => [id, 'unavailable', null]),
  ]);
});

test("a request for a module reaches the administrator and the customer's own reseller, and is answered once", async () => {
  const [operator, { hr, customerId }] = [await portal.theOperator(), await portal.aCustomer()];
  const { admin } = operator;
  const moduleIds = [(await aModule(admin, { accessCodes: ['receipts', 'import'] })).id];
  const [reseller, rival] = [await aReseller(portal, { moduleIds }), await aReseller(portal)];
  const account = await anAccount(admin, customerId, { moduleIds, resellerId: reseller.id });
  expect((await hr.read('/me')).dormant).not.toContain('solutions');
  expect(await hr.post(own, asking('payroll-import'))).toMatchProblem(409, 'SOLUTION_INCLUDED');

  const answers = await Promise.all([hr.post(own, asking('time-clock')), hr.post(own, asking('time-clock'))]);

  expect(answers.map(({ status }) => status).sort()).toEqual([201, 409]);
  const { id } = answers.find(({ status }) => status === 201).body;
  expect(await solutionOf(hr, 'time-clock')).toMatchObject({ standing: 'requested', can: { request: false } });
  for (const seller of [admin, reseller.client]) {
    expect((await seller.read(`${desk}?state=open`)).items).toMatchObject([
      { id, accountId: account.id, resellerName: reseller.name, can: { answer: true } },
    ]);
    expect((await noticesOf(seller))[0].body).toContain('Controle de ponto');
    expect((await seller.read('/me/waiting')).solutionRequestsOpen).toBe(1);
  }
  for (const listed of [await rival.client.read(desk), await operator.hr.read(own)]) expect(listed.items).toEqual([]);
  expect((await noticesOf(rival.client)).map(({ type }) => type)).not.toContain('solution-requested');
  const answer = (client) => client.post(`${desk}/${id}/answer`, { answer: 'Enviamos a proposta' });
  expect(await answer(rival.client)).toMatchProblem(404, 'NOT_FOUND');

  expect((await answer(reseller.client)).status).toBe(204);

  expect(await answer(admin)).toMatchProblem(409, 'SOLUTION_REQUEST_SETTLED');
  expect(await hr.post(`${own}/${id}/withdrawal`)).toMatchProblem(409, 'SOLUTION_REQUEST_SETTLED');
  expect((await hr.read(own)).items).toMatchObject([{ state: 'answered', answer: 'Enviamos a proposta' }]);
  expect((await noticesOf(hr))[0]).toMatchObject({ link: '/rh/solucoes/ponto' });
  expect((await solutionOf(hr, 'time-clock')).standing).toBe('available');

  expect((await operator.hr.read('/audit-entries?action=solution-request.answered')).items).toEqual([]);
  const archive = await anArchive(operator.hr, '/customer-exports');
  const zip = unzip(await operator.hr.read(`/customer-exports/${archive.id}/file`));
  expect(Object.values(zip).join()).not.toMatch(/Queremos uma proposta|solution-request[.e]/);
});

test("a partner's service is offered only as the administrator published it, and nobody answers their own request", async () => {
  const { hr, admin, aStaffMember } = await portal.theOperator();
  const offer = { title: 'Exames', partnerName: 'Clínica', summary: 'Resumo', description: 'Texto', published: false };
  const save = (changes) => admin.put('/solution-offers/sst', { ...offer, ...changes });
  expect(await save({ url: 'mailto:clinica@example.com' })).toMatchProblem(400, 'INVALID_INPUT');
  expect(await admin.put('/solution-offers/club', offer)).toMatchProblem(404, 'NOT_FOUND');
  await save();
  expect(await solutionOf(hr, 'sst')).toMatchObject({ standing: 'unavailable', offer: null });
  expect(await hr.post(own, asking('sst'))).toMatchProblem(409, 'SOLUTION_UNAVAILABLE');

  await save({ published: true, url: 'clinica.example.com' });

  expect(await solutionOf(hr, 'sst')).toMatchObject({ name: 'Exames', offer: { url: 'https://clinica.example.com/' } });
  expect((await admin.read('/solution-offers')).items.filter((place) => place.offer)).toMatchObject([{ id: 'sst' }]);
  const both = await aStaffMember({ role: 'ADMIN' });
  const asHr = both.with({ 'x-profile': 'rh' });
  await portal.within((await portal.theOperator()).customerId, (context) =>
    grantRole(context, both.personId, { role: 'RH' }),
  );
  const { id } = await asHr.ok('POST', own, asking('sst'));
  expect(await both.post(`${desk}/${id}/answer`, { answer: 'Sim' })).toMatchProblem(403, 'OWN_SOLUTION_REQUEST');
  await hr.ok('POST', `${own}/${id}/withdrawal`);
  expect((await admin.read(`${desk}?solution=sst`)).items).toMatchObject([
    { solutionName: 'Exames', state: 'withdrawn' },
  ]);
});
