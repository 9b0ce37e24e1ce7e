import { describe, expect, test } from 'vitest';
import { aCpf } from '../../../../test/numbers.ts';
import { aPortal } from '../../../../test/portal.ts';
import { aWorker } from '../../../../test/workers.ts';
import { onBehalfOf } from '../../../platform/server/actor.ts';
import { addMonths, dayOf } from '../../../rules/calendar.ts';
import { hire } from './index.ts';

const portal = aPortal({ mail: false });

const monthsAway = (months) => `${addMonths(dayOf(new Date()).slice(0, 7), months)}-01`;
const names = async (hr, query) => (await hr.read(`/workers?${query}`)).items.map(({ name }) => name);
const contractOf = async (hr, { id }) => (await hr.read(`/workers/${id}`)).contracts[0];
const editContract = async (hr, worker, changes) =>
  hr.put(`/contracts/${worker.contractId}`, { ...(await contractOf(hr, worker)), ...changes });
const auditTrail = (customerId) =>
  portal.within(
    customerId,
    async ({ db }) => (await db.execute('select action, before, after from audit_entries order by id')).rows,
  );

describe('the record', () => {
  test('comes back as it was typed, and saving it untouched changes no date', async () => {
    const { hr, company } = await portal.aCustomer();
    const record = {
      cpf: aCpf(),
      name: 'João D’Ávila',
      birthDate: '1987-10-25',
      maritalStatus: 'married',
      state: 'SP',
      dependents: 0,
      apprentice: false,
    };
    const contract = {
      companyId: company.id,
      registration: '000123',
      admissionDate: '1990-01-01',
      branch: 'Matriz',
      taker: 'Hospital',
      salary: 312470,
      accountType: 'salary',
    };

    const created = await hr.ok('POST', '/workers', {
      ...record,
      cellPhone: '(11) 95550-1234',
      contract: { ...contract, pixKeyType: 'cnpj', pixKey: '12.abc.345/01de-35' },
    });

    expect(created).toMatchObject({
      ...record,
      cellPhone: '+5511955501234',
      login: 'none',
      contracts: [{ ...contract, pixKey: '12ABC34501DE35' }],
    });
    await hr.ok('PUT', `/contracts/${created.contracts[0].id}`, created.contracts[0]);
    expect(await hr.ok('PUT', `/workers/${created.id}`, created)).toEqual(created);
  });

  test('is refused whole for a taken CPF, e-mail or registration, or for impossible values', async () => {
    const { hr, company } = await portal.aCustomer();
    const known = await aWorker(hr, company);
    const create = (worker, contract) =>
      hr.post('/workers', {
        cpf: aCpf(),
        name: 'Nova Pessoa',
        ...worker,
        contract: { companyId: company.id, ...contract },
      });

    expect(await create({ cpf: known.cpf })).toMatchProblem(409, 'WORKER_EXISTS');
    expect(await create({ email: known.email })).toMatchProblem(409, 'EMAIL_TAKEN');
    expect(await create({}, { registration: `00${known.registration}` })).toMatchProblem(409, 'REGISTRATION_TAKEN');
    const impossible = await create(
      {},
      { admissionDate: '2024-02-01', terminationDate: '2024-01-31', pixKeyType: 'cpf', pixKey: '123' },
    );
    expect(impossible.body.errors.map(({ code }) => code)).toEqual(['ends-before-start', 'invalid-pix-key']);
    expect((await hr.read('/workers')).total).toBe(1);
  });

  test('of a member of staff is the same person, with the same login', async () => {
    const { hr, company, aStaffMember } = await portal.aCustomer();
    const staff = await aStaffMember();

    const worker = await aWorker(hr, company, { cpf: staff.cpf, name: 'Rui da Equipe Santos' });

    expect(await staff.read(`/workers/${worker.id}`)).toMatchObject({ id: staff.personId, login: 'active' });
  });

  test('keeps race, disability and leave from those without the permission, and from the audit trail', async () => {
    const { hr, company, customerId, aStaffMember } = await portal.aCustomer();
    const clerk = await aStaffMember({ permissions: ['workers.view', 'workers.edit'] });
    const worker = await aWorker(hr, company, { leaveType: 'maternity' });
    await hr.ok('PUT', `/workers/${worker.id}`, { ...worker, race: 'indigenous', disability: true });

    const seen = await clerk.read(`/workers/${worker.id}`);
    expect(seen).toMatchObject({
      race: null,
      disability: null,
      contracts: [{ leaveType: null }],
      can: { seeSensitive: false },
    });
    expect(await clerk.put(`/workers/${worker.id}`, { ...seen, race: 'white' })).toMatchProblem(403, 'FORBIDDEN');
    await clerk.ok('PUT', `/workers/${worker.id}`, { ...seen, city: 'Recife' });
    await editContract(clerk, worker, { position: 'Analista' });

    expect(await hr.read(`/workers/${worker.id}`)).toMatchObject({
      city: 'Recife',
      race: 'indigenous',
      disability: true,
      contracts: [{ position: 'Analista', leaveType: 'maternity' }],
    });
    const trail = await auditTrail(customerId);
    expect(JSON.stringify(trail)).not.toMatch(/indigenous|maternity|"disability":/);
    expect(trail).toContainEqual({ action: 'worker.edited', before: { city: null }, after: { city: 'Recife' } });
    expect(trail.map(({ action }) => action)).toContain('worker.read');
  });
});

describe('a contract', () => {
  test('keeps its terms by date: a raise can be backdated, scheduled and called off', async () => {
    const { hr, company } = await portal.aCustomer();
    const worker = await aWorker(hr, company, { salary: 200000, position: 'Auxiliar' });

    await editContract(hr, worker, { salary: 300000, effectiveOn: monthsAway(2) });
    await editContract(hr, worker, { salary: 210000, position: 'Assistente', effectiveOn: monthsAway(-2) });

    expect(await contractOf(hr, worker)).toMatchObject({
      salary: 210000,
      terms: [
        { validFrom: monthsAway(2), salary: 300000, position: 'Assistente' },
        { validFrom: monthsAway(-2), salary: 210000, position: 'Assistente' },
        { validFrom: '2020-03-02', salary: 200000, position: 'Auxiliar' },
      ],
    });
    expect((await editContract(hr, worker, { effectiveOn: monthsAway(2) })).body.terms).toHaveLength(2);
  });

  test('takes no manager who reports to the worker, or who belongs to another customer', async () => {
    const { hr, company } = await portal.aCustomer();
    const top = await aWorker(hr, company);
    const middle = await aWorker(hr, company, { managerId: top.id });
    const bottom = await aWorker(hr, company, { managerId: middle.id });

    for (const { id } of [top, bottom])
      expect(await editContract(hr, top, { managerId: id })).toMatchProblem(422, 'MANAGER_LOOP');
    const stranger = (await portal.aCustomer()).hr.personId;
    expect(await editContract(hr, top, { managerId: stranger })).toMatchProblem(422, 'MANAGER_NOT_FOUND');
  });
});

test('the list finds by name, CPF or registration, filters, and pages', async () => {
  const { hr, company, aCompany, signInAs } = await portal.aCustomer();
  const other = await aCompany('Outra');
  const alvaro = await aWorker(hr, company, { name: 'Álvaro Conceição', registration: '007' });
  await hr.ok('POST', `/workers/${alvaro.id}/contracts`, { companyId: other.id });
  await aWorker(hr, company, { name: 'Bia Antiga', terminationDate: '2021-01-01' });
  await signInAs(await aWorker(hr, other, { name: 'Caio Novo' }));

  for (const search of ['conceicao alv', '7', alvaro.cpf])
    expect(await names(hr, `search=${search}`)).toEqual([alvaro.name]);
  expect(await names(hr, `companyId=${other.id}`)).toEqual([alvaro.name, 'Caio Novo']);
  expect(await names(hr, 'status=terminated')).toEqual(['Bia Antiga']);
  expect(await names(hr, 'status=active&login=none')).toEqual([alvaro.name]);
  const first = await hr.read('/workers?limit=2');
  expect(first).toMatchObject({
    total: 3,
    items: [{ contracts: [{ registration: '007' }, { companyName: 'Outra' }] }, {}],
  });
  expect(await names(hr, `cursor=${first.next}`)).toEqual(['Caio Novo']);
});

describe('who may', () => {
  test("another company's HR and another customer find nothing, and a worker is refused", async () => {
    const { hr, company, aCompany, aStaffMember, signInAs } = await portal.aCustomer();
    const worker = await aWorker(hr, company);
    const calls = [
      ['GET', `/workers/${worker.id}`],
      ['PUT', `/workers/${worker.id}`, worker],
      ['POST', `/workers/${worker.id}/contracts`, { companyId: company.id }],
      ['PUT', `/contracts/${worker.contractId}`, {}],
      ['POST', '/workers', { cpf: aCpf(), name: 'Nova', contract: { companyId: company.id } }],
    ];

    for (const outsider of [
      await aStaffMember({ companyIds: [(await aCompany('Outra')).id] }),
      (await portal.aCustomer()).hr,
    ]) {
      for (const call of calls) expect(await outsider.send(...call)).toMatchProblem(404, 'NOT_FOUND');
      expect(await names(outsider, '')).toEqual([]);
    }
    const self = await signInAs(worker);
    for (const call of [...calls, ['GET', '/workers']])
      expect(await self.send(...call)).toMatchProblem(403, 'FORBIDDEN');
  });

  test("with two employers, each HR keeps its own contract, and neither the person's record nor login", async () => {
    const { hr, company, aCompany, aStaffMember, signInAs } = await portal.aCustomer();
    const worker = await aWorker(hr, company);
    await hr.ok('POST', `/workers/${worker.id}/contracts`, {
      companyId: (await aCompany('Outra')).id,
      registration: '55',
    });
    const [self, limited] = [await signInAs(worker), await aStaffMember({ companyIds: [company.id] })];

    expect(await limited.read(`/workers/${worker.id}`)).toMatchObject({
      contracts: [{ id: worker.contractId, can: { edit: true } }],
      can: { edit: false, issueCredentials: false, setLoginStatus: false },
    });
    expect(await names(limited, 'search=55')).toEqual([]);
    expect(await limited.put(`/workers/${worker.id}`, worker)).toMatchProblem(403, 'PERSON_PROTECTED');
    expect(await limited.post(`/workers/${worker.id}/temporary-password`)).toMatchProblem(403, 'PERSON_PROTECTED');
    expect((await editContract(limited, worker, { terminationDate: '2021-11-10' })).body.ended).toBe(true);
    expect((await self.get('/me')).status).toBe(200);
  });

  test('nobody ends the contract, and with it the roles, of someone who holds more', async () => {
    const { hr, company, aStaffMember } = await portal.aCustomer();
    const senior = await aWorker(hr, company);
    await aStaffMember({ personId: senior.id });
    const limited = await aStaffMember({ companyIds: [company.id] });

    expect(await editContract(limited, senior, { terminationDate: '2021-01-01' })).toMatchProblem(
      403,
      'CONTRACT_PROTECTED',
    );
  });
});

test('hiring in batch makes each worker and contract once, and names whoever is refused', async () => {
  const { hr, company, customerId, aCompany } = await portal.aCustomer();
  const other = await aCompany('Outra');
  const known = await aWorker(hr, company, { name: 'Rita de Cássia Moura' });
  const blank = {
    companyId: company.id,
    registration: null,
    admissionDate: null,
    position: null,
    cbo: null,
    allocation: null,
    salary: null,
  };
  const hiring = (...hires) =>
    portal.within(customerId, async (context) =>
      hire(
        await onBehalfOf(context, hr.personId, 'RH'),
        hires.map((given) => ({ ...blank, ...given })),
      ),
    );
  const newcomer = { cpf: aCpf(), name: 'PEDRO NOVO', registration: '377', allocation: 'Produção' };

  const [first, again, second] = await hiring(newcomer, newcomer, {
    cpf: known.cpf,
    name: 'RITA CASSIA MOURA',
    companyId: other.id,
  });

  expect(again).toEqual(first);
  expect(await contractOf(hr, { id: first.workerId })).toMatchObject({ id: first.contractId, allocation: 'Produção' });
  expect((await hr.read(`/workers/${known.id}`)).contracts.map(({ id }) => id)).toEqual([
    known.contractId,
    second.contractId,
  ]);
  await expect(hiring({ cpf: known.cpf, name: 'OUTRA PESSOA' })).rejects.toMatchObject({
    code: 'NAME_DIFFERS',
    values: { name: 'OUTRA PESSOA' },
  });
  await expect(hiring({ cpf: aCpf(), name: 'ANA', registration: '0377' })).rejects.toMatchObject({
    values: { name: 'ANA', owner: 'PEDRO NOVO' },
  });
});

test('with no mail set up, nothing pretends to invite', async () => {
  const { hr, company } = await portal.aCustomer();
  const worker = await aWorker(hr, company);

  expect(await hr.post('/workers/invitations', { workerIds: [worker.id] })).toMatchProblem(409, 'EMAIL_NOT_SET_UP');
  expect(await hr.read(`/workers/${worker.id}`)).toMatchObject({ login: 'none', can: { invite: false } });
});
