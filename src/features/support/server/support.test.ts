import { describe, expect, test } from 'vitest';
import { anArchive, unzip } from '../../../../test/archives.ts';
import { aPortal } from '../../../../test/portal.ts';
import { aWorker } from '../../../../test/workers.ts';
import { newId } from '../../../platform/server/database/columns.ts';

const portal = aPortal();
const anAgent = async () => (await portal.theOperator()).aStaffMember({ role: 'SUPORTE' });
const letIn = (hr, hours) => hr.ok('POST', '/support-grants', { reason: 'A folha de novembro não abre', hours });
const enter = (agent, { token }) => agent.post('/support-visits', { token });
const asHr = (agent) => agent.with({ 'x-profile': 'rh' });

describe('support access', () => {
  test("reaches what the token's maker reaches, and writes under the agent's own name", async () => {
    const [agent, { customerId, company, aCompany, aStaffMember }] = [await anAgent(), await portal.aCustomer()];
    await aCompany('Outra');
    const limited = await aStaffMember({ companyIds: [company.id] });
    await enter(agent, await letIn(limited));

    expect((await asHr(agent).read('/companies')).items.map(({ id }) => id)).toEqual([company.id]);
    await asHr(agent).ok('PUT', `/companies/${company.id}`, { ...company, name: 'Nome corrigido' });

    const { rows } = await portal.within(customerId, ({ db }) =>
      db.execute("select * from audit_entries where action = 'company.edited'"),
    );
    expect(rows).toMatchObject([{ actor_id: agent.personId, role: 'SUPORTE', visit: 'support' }]);
    expect((await limited.read('/support-grants')).items).toMatchObject([{ state: 'in-use', usedBy: 'Rui da Equipe' }]);
    expect([
      (await limited.read('/me/notifications')).total,
      (await asHr(agent).read('/me/notifications')).total,
    ]).toEqual([1, 0]);
  });

  test("never changes how a person signs in, nor a member of staff's record", async () => {
    const [agent, { hr, company }] = [await anAgent(), await portal.aCustomer()];
    const [worker, maker] = [
      await aWorker(hr, company),
      await aWorker(hr, company, { name: 'Helena do RH', cpf: hr.cpf }),
    ];
    await enter(agent, await letIn(hr));
    const edit = (person, changes) => asHr(agent).put(`/workers/${person.id}`, { ...person, ...changes });

    expect((await edit(worker, { city: 'Recife' })).status).toBe(200);
    expect(await edit(worker, { email: 'suporte@example.com' })).toMatchProblem(403, 'IDENTIFIERS_IN_PERSON');
    expect(await edit(maker, { city: 'Recife' })).toMatchProblem(403, 'PERSON_PROTECTED');
    expect(await asHr(agent).post(`/workers/${worker.id}/temporary-password`)).toMatchProblem(403, 'IN_PERSON_ONLY');
  });

  test('stops at the next request when the token is revoked', async () => {
    const [agent, { hr }] = [await anAgent(), await portal.aCustomer()];
    const grant = await letIn(hr);
    await enter(agent, grant);

    await hr.ok('POST', `/support-grants/${grant.id}/revocation`);

    expect(await asHr(agent).get('/companies')).toMatchProblem(403, 'VISIT_ENDED');
    await agent.ok('DELETE', '/sessions/current/visit');
    expect(await enter(agent, grant)).toMatchProblem(422, 'INVALID_SUPPORT_TOKEN');
  });

  test('serves one agent, until the token lapses', async () => {
    const [agent, other, { hr, customerId }] = [await anAgent(), await anAgent(), await portal.aCustomer()];
    const grant = await letIn(hr, 1);
    for (const token of ['nonsense', `${customerId}.guess`, grant.token.replace(customerId, newId())])
      expect(await enter(agent, { token })).toMatchProblem(422, 'INVALID_SUPPORT_TOKEN');
    portal.advance(35);
    await agent.ok('POST', '/sessions/current/renewal');

    await enter(agent, grant);

    expect(await enter(other, grant)).toMatchProblem(422, 'INVALID_SUPPORT_TOKEN');
    portal.advance(26);
    expect(await asHr(agent).get('/companies')).toMatchProblem(403, 'VISIT_ENDED');
  });
});

test("a rating reaches the operator without the person's name, once a day", async () => {
  const [{ admin }, { hr, aStaffMember }] = [await portal.theOperator(), await portal.aCustomer()];

  await hr.ok('POST', '/me/rating', { score: 5, comment: 'Ótimo' });
  await (await aStaffMember({ role: 'GESTOR' })).ok('POST', '/me/rating', { score: 2 });

  expect(await hr.post('/me/rating', { score: 1 })).toMatchProblem(429, 'ALREADY_RATED');
  const ratings = await admin.read('/ratings');
  expect(ratings).toMatchObject({
    average: 3.5,
    items: [{ role: 'GESTOR' }, { comment: 'Ótimo', customerName: 'Cliente de Teste' }],
  });
  expect(JSON.stringify(ratings)).not.toContain('Helena');
});

describe('the support desk', () => {
  const [own, desk] = ['/support-requests', '/support-desk/requests'];
  const asking = (more) => ({ subject: 'A folha não abre', message: 'Aparece um erro na revisão', ...more });
  const latestNotice = async (client) => (await client.read('/me/notifications')).items[0];

  test('carries a request from HR to support and back, until it is closed', async () => {
    const [agent, operator] = [await anAgent(), await portal.theOperator()];
    const { hr, company, aStaffMember } = await portal.aCustomer();
    const limited = await aStaffMember({ companyIds: [company.id], permissions: ['support-requests.create'] });
    const waiting = async () => (await agent.read('/me/waiting')).supportRequestsOpen;
    const before = await waiting();

    const { id, number } = await hr.ok('POST', own, asking({ message: 'Um segredo do cliente' }));

    expect(await waiting()).toBe(before + 1);
    expect(await latestNotice(agent)).toMatchObject({ link: `/suporte/chamados/${id}` });
    expect(await latestNotice(operator.admin)).toMatchObject({ link: `/admin/suporte/${id}` });
    expect((await agent.read(`${desk}?state=open&search=FOLHA nao`)).items).toMatchObject([
      { id, customerName: 'Cliente de Teste', access: null, can: { enter: false } },
    ]);
    for (const stranger of [limited, operator.hr]) {
      expect(await stranger.get(`${own}/${id}`)).toMatchProblem(404, 'NOT_FOUND');
      expect((await stranger.read(own)).items).toEqual([]);
    }
    expect(await limited.post(own, asking({ accessHours: 2 }))).toMatchProblem(403, 'FORBIDDEN');
    expect(await limited.ok('POST', own, asking())).toMatchObject({ number: number + 1, can: { grantAccess: false } });
    expect((await hr.read(own)).total).toBe(2);

    await agent.ok('POST', `${desk}/${id}/messages`, { message: 'Qual é o arquivo?' });
    expect(await latestNotice(hr)).toMatchObject({ type: 'support-request-answered', link: `/rh/suporte/${id}` });
    expect(await hr.read(`${own}/${id}`)).toMatchObject({
      state: 'answered',
      messages: [{ side: 'customer' }, { side: 'desk', body: 'Qual é o arquivo?' }],
    });
    await hr.ok('POST', `${own}/${id}/messages`, { message: 'O de novembro' });
    expect((await agent.read(`${desk}/${id}`)).state).toBe('open');
    await operator.admin.ok('POST', `${desk}/${id}/closure`);

    expect(await hr.read(`${own}/${id}`)).toMatchObject({ state: 'closed', closedBy: 'Rui da Equipe' });
    expect(await hr.post(`${own}/${id}/messages`, { message: 'Mais uma' })).toMatchProblem(
      409,
      'SUPPORT_REQUEST_CLOSED',
    );
    expect((await hr.read('/audit-entries?action=support-request.opened')).items).toHaveLength(2);

    // The operator's own HR is no part of the desk.
    const closings = async (client) => (await client.read('/audit-entries?action=support-request.closed')).items.length;
    expect([await closings(operator.admin), await closings(operator.hr)]).toEqual([1, 0]);
    const archive = await anArchive(operator.hr, '/customer-exports');
    const zip = unzip(await operator.hr.read(`/customer-exports/${archive.id}/file`));
    for (const table of ['support_requests', 'support_messages', 'ratings'])
      expect(String(zip[`tables/${table}.jsonl`]), table).toBe('');
    expect(Object.values(zip).join()).not.toMatch(/Um segredo|support-request-opened/);
  });

  test("lets one agent in with the request's token, which ends with the request", async () => {
    const [agent, other, { admin }] = [await anAgent(), await anAgent(), await portal.theOperator()];
    const { hr } = await portal.aCustomer();
    const { id, access } = await hr.ok('POST', own, asking({ accessHours: 2 }));
    const visit = (client) => client.post(`${desk}/${id}/visit`);
    expect(access).toMatchObject({ state: 'waiting', usedBy: null });
    expect(await hr.post(`${own}/${id}/access`, { hours: 1 })).toMatchProblem(409, 'SUPPORT_ACCESS_LIVE');
    expect(await visit(admin)).toMatchProblem(403, 'FORBIDDEN');

    await hr.ok('DELETE', `${own}/${id}/access`);
    expect(await visit(agent)).toMatchProblem(422, 'INVALID_SUPPORT_TOKEN');
    await hr.ok('POST', `${own}/${id}/access`, { hours: 1 });
    expect((await visit(agent)).status).toBe(204);

    expect((await asHr(agent).get('/companies')).status).toBe(200);
    expect(await other.read(`${desk}/${id}`)).toMatchObject({ access: { state: 'in-use' }, can: { enter: false } });
    expect(await visit(other)).toMatchProblem(422, 'INVALID_SUPPORT_TOKEN');

    await other.ok('POST', `${desk}/${id}/closure`);
    expect(await asHr(agent).get('/companies')).toMatchProblem(403, 'VISIT_ENDED');
    expect((await hr.read(`${own}/${id}`)).access.state).toBe('revoked');
  });
});
