import { read } from '@e965/xlsx';
import { describe, expect, test } from 'vitest';
import { importFile, publish } from '../../../../test/client.ts';
import { aCpf } from '../../../../test/numbers.ts';
import { aPayslip } from '../../../../test/payroll.ts';
import { aPortal } from '../../../../test/portal.ts';
import { aWorker, someone, workersCsv } from '../../../../test/workers.ts';
import { audit } from '../../../platform/server/audit/audit.ts';
import { auditEntries } from '../../../platform/server/audit/tables.ts';
import { newId } from '../../../platform/server/database/columns.ts';
import { formatCpf } from '../../../rules/identity.ts';
import { formatMoney } from '../../../rules/money.ts';
import { routeNamer } from './subjects.ts';

const portal = aPortal();
const entriesOf = async (client, filter = {}) =>
  (await client.read(`/audit-entries?${new URLSearchParams({ limit: 200, ...filter })}`)).items;
const actionsOf = async (client, filter) => (await entriesOf(client, filter)).map(({ action }) => action);
const csvOf = async (client, query = '') => (await client.read(`/audit-entries/export?format=csv&${query}`)).toString();
const anAdmin = async () => (await portal.theOperator()).aStaffMember({ role: 'ADMIN' });
const change = (field, before, after, group = null) => ({ group, field, before, after });

async function editContract(hr, worker, changes) {
  const [contract] = (await hr.read(`/workers/${worker.id}`)).contracts;
  await hr.ok('PUT', `/contracts/${contract.id}`, { ...contract, ...changes });
}

async function aRaise() {
  const customer = await portal.aCustomer();
  const worker = await aWorker(customer.hr, customer.company, { name: 'João Conceição', salary: 100_000 });
  await editContract(customer.hr, worker, { salary: 123_435 });
  return { ...customer, worker };
}

const insert = (customerId, ...entries) =>
  portal.within(customerId, ({ db, now }) =>
    db.insert(auditEntries).values(entries.map((entry) => ({ customerId, at: now, subjectKind: 'prize', ...entry }))),
  );

describe('an entry', () => {
  test('says who did what to whose data, with before and after in words', async () => {
    const { hr, worker, company } = await aRaise();
    const [entry] = await entriesOf(hr);

    expect(entry).toMatchObject({
      act: 'Editou um contrato',
      subject: `Matrícula ${worker.registration} · ${company.name}`,
      actor: { id: hr.personId, name: 'Helena do RH', role: 'RH' },
      person: { id: worker.id, name: 'João Conceição' },
      company: company.name,
      outside: null,
      ip: '127.0.0.1',
    });
    expect(entry.changes).toContainEqual(change('Salário', formatMoney(100_000), formatMoney(123_435)));
    expect((await entriesOf(hr.with({ 'accept-language': 'es' })))[0].act).toBe('Editó un contrato');
  });

  test('keeps its values from a reader who may not open that kind of record', async () => {
    const { hr, worker, aStaffMember } = await aRaise();
    await editContract(hr, worker, { leaveType: 'maternity' });
    const permissions = ['audit-trail.view', 'audit-trail.export'];
    const auditor = await aStaffMember({ permissions });
    const clerk = await aStaffMember({ permissions: [...permissions, 'workers.view'] });
    const edits = (client) => entriesOf(client, { action: 'contract.edited' });

    expect(await edits(auditor)).toMatchObject([{ changes: null }, { changes: null }]);
    expect(await csvOf(auditor)).not.toContain('1.234,35');
    expect(await csvOf(clerk)).toContain('1.234,35');
    expect((await edits(hr))[0].changes).toMatchObject([{ after: 'Afastamento' }]);
    expect((await edits(clerk))[0].changes).toMatchObject([{ after: 'Sim' }]);
  });

  test('of an action that nothing names cannot be written, and is still shown without its values', async () => {
    const { hr, customerId } = await portal.aCustomer();
    await insert(customerId, { action: 'prize.granted', after: { amount: 5 } });

    await expect(portal.within(customerId, (context) => audit(context, { action: 'prize.granted' }))).rejects.toThrow(
      'prize.granted',
    );
    expect(await entriesOf(hr, { action: 'prize.granted' })).toMatchObject([
      { act: 'Realizou uma ação (prize.granted)', actor: null, changes: null },
    ]);
  });

  test('shows no key, id or JSON, whatever HR did', async () => {
    const { hr, company, worker, aCompany } = await aRaise();
    const payslip = await aPayslip(hr, company, worker);
    const rows = [
      { ...worker, position: 'Chefe' },
      someone({ manager: worker.cpf, salary: '2.000,00', race: 'Parda' }),
    ];
    const roster = await publish(hr, await importFile(hr, workersCsv(company, rows), { companyId: company.id }));
    await hr.read(`/imports/${roster.id}/file`);
    await hr.ok('POST', `/imports/${roster.id}/undo`);
    const second = await importFile(hr, workersCsv(company, [someone()]));
    const recordIds = (await hr.read(`/imports/${second.id}/workers`)).items.map(({ id }) => id);
    await hr.ok('POST', `/imports/${second.id}/worker-decisions`, { recordIds, companyId: company.id });
    await hr.ok('POST', `/imports/${second.id}/dismissals`, { recordIds });
    const third = await importFile(hr, workersCsv(company, [someone()]));
    await hr.ok('PUT', `/imports/${third.id}/mapping`, {
      kind: 'workers',
      columns: { [third.columns[0].key]: 'name' },
    });
    const profile = { name: 'Consulta', role: 'RH', permissions: ['workers.view'] };
    const { id: profileId } = await hr.ok('POST', '/access-profiles', profile);
    await hr.ok('PUT', `/access-profiles/${profileId}`, { ...profile, permissions: ['companies.view'] });
    const user = await hr.ok('POST', '/users', { name: 'Nova', cpf: aCpf(), grants: [{ role: 'RH' }] });
    const grants = [{ role: 'RH', profileId, companyIds: [(await aCompany('Outra')).id] }];
    await hr.ok('PUT', `/users/${user.id}/access`, { grants, secondFactorRequired: true });
    await hr.ok('PUT', '/security-settings', { secondFactor: 'optional', privacyContact: 'dpo@example.com' });
    await hr.ok('POST', '/support-grants', { reason: 'A folha de novembro não abre' });
    await hr.read(`/payslips/${payslip.id}`);
    await hr.read(`/payslips/confirmation-report?period=2026-11&sheetType=monthly&workerId=${worker.id}`);
    await csvOf(hr, `action=worker.read&personId=${worker.id}&from=2026-01-01`);

    const entries = await entriesOf(hr);
    const changes = entries.flatMap((entry) => entry.changes);
    const changesOf = (action) => entries.find((entry) => entry.action === action).changes;
    const raw = /[{[]|\w{8}-\w{4}-|^\d{4}-\d\d|^(?!atual$)[a-z.-]+$/;
    expect(changes).not.toContain(null);
    expect(changes.filter(({ field }) => !/^\p{Lu}/u.test(field))).toEqual([]);
    expect(changes.filter(({ before, after }) => [before, after].some((value) => value && raw.test(value)))).toEqual(
      [],
    );
    expect(changesOf('role.changed')).toEqual([
      change('Papel', 'Recursos Humanos', 'Recursos Humanos'),
      change('Perfil de acesso', 'Padrão do papel', 'Consulta'),
      change('Empresas', 'Todas', 'Outra'),
    ]);
    expect(changesOf('access-profile.edited')).toMatchObject([
      { field: 'Permissões incluídas', after: 'Ver empresas' },
      { field: 'Permissões retiradas' },
    ]);
    expect(changesOf('worker.restored')).toEqual([
      change('Cargo', 'Chefe', null, `Contrato · Matrícula ${worker.registration} · ${company.name}`),
    ]);
    expect(changesOf('worker.created')).toContainEqual(change('CPF', null, formatCpf(worker.cpf)));
  });

  test('has words for every route that a visitor can read', () => {
    const nameRoute = routeNamer(portal.services);
    const visited = portal.services.features
      .flatMap(({ routes = [] }) => routes)
      .filter(({ method, access }) => method === 'GET' && (access === 'signed-in' || access.visitors));

    expect(visited.length).toBeGreaterThan(20);
    expect(visited.map(({ path }) => path).filter((path) => !nameRoute(path))).toEqual([]);
  });
});

describe('the list', () => {
  test('is searched by name without accents, whole CPF or IP, and filtered by person, actor and action', async () => {
    const { hr, worker, customerId } = await aRaise();
    await insert(customerId, { action: 'prize.granted', ip: '2001:db8::7' });
    const theirs = ['contract.edited', 'worker.read', 'contract.created', 'worker.created'];

    for (const filter of [{ search: 'conceicao JOAO' }, { search: formatCpf(worker.cpf) }, { personId: worker.id }])
      expect(await actionsOf(hr, filter)).toEqual(theirs);
    expect(await actionsOf(hr, { search: 'helena', action: 'worker.read' })).toEqual(['worker.read']);
    expect(await actionsOf(hr, { search: '2001:DB8::7' })).toEqual(['prize.granted']);
    expect(await actionsOf(hr, { search: worker.cpf.slice(0, 9) })).toEqual([]);
    expect(await actionsOf(hr, { actorId: worker.id })).toEqual([]);
    expect((await hr.read('/audit-actions')).items).toContainEqual({
      action: 'payslip.viewed',
      name: 'Abriu um holerite',
    });
  });

  test('counts days in Brasília, and refuses an end before the start', async () => {
    const { hr, customerId } = await portal.aCustomer();
    const instants = [
      '2020-03-10T02:59:59.000Z',
      '2020-03-10T03:00:00.000Z',
      '2020-03-11T02:59:59.999Z',
      '2020-03-11T03:00:00.000Z',
    ];
    await insert(customerId, ...instants.map((at) => ({ action: 'prize.granted', at: new Date(at) })));

    const found = await entriesOf(hr, { from: '2020-03-10', to: '2020-03-10' });
    expect(found.map(({ at }) => at)).toEqual([instants[2], instants[1]]);
    for (const path of ['/audit-entries', '/audit-entries/export'])
      expect((await hr.get(`${path}?from=2020-03-11&to=2020-03-10`)).body).toMatchObject({
        code: 'INVALID_INPUT',
        errors: [{ field: 'to' }],
      });
  });

  test('pages by key, unshifted by what happens meanwhile', async () => {
    const { hr, worker } = await aRaise();
    const all = await entriesOf(hr);
    const first = await hr.read('/audit-entries?limit=3');
    await hr.read(`/workers/${worker.id}`);

    expect([...first.items, ...(await entriesOf(hr, { cursor: first.next }))]).toEqual(all);
  });
});

describe('who reads it', () => {
  test('a worker and a manager are refused, and another customer finds nothing', async () => {
    const { customerId, worker, signInAs, aStaffMember } = await aRaise();
    const other = await portal.aCustomer();
    const manager = await aStaffMember({ role: 'GESTOR', permissions: ['audit-trail.view', 'audit-trail.export'] });
    const [own, operator] = [await signInAs(worker), await portal.theOperator()];

    for (const path of ['/audit-entries', '/audit-entries/export']) {
      for (const client of [own, manager]) expect(await client.get(path)).toMatchProblem(403, 'FORBIDDEN');
      for (const { hr } of [other, operator])
        expect(await hr.get(`${path}?customerId=${customerId}`)).toMatchProblem(404, 'NOT_FOUND');
    }
    for (const filter of [{ personId: worker.id }, { search: worker.cpf }])
      expect(await entriesOf(other.hr, filter)).toEqual([]);
  });

  test('HR limited to a company sees no name or value of another', async () => {
    const { hr, company, aCompany, aStaffMember } = await portal.aCustomer();
    const other = await aCompany('Empresa Secreta');
    const hidden = await aWorker(hr, other, { name: 'Zuleica Sigilosa', salary: 900_000 });
    const own = await aWorker(hr, company, { salary: 100_000, managerId: hidden.id });
    const shared = await aWorker(hr, company);
    await hr.ok('POST', `/workers/${shared.id}/contracts`, { companyId: other.id, salary: 900_000 });
    await aStaffMember({ personId: own.id, role: 'GESTOR', companyIds: [company.id, other.id] });
    const both = [
      { ...own, position: 'Chefe' },
      { ...own, taxId: other.taxId, registration: 'B1', salary: '9.000,00' },
    ];
    const roster = await publish(hr, await importFile(hr, workersCsv(company, both)));
    await hr.ok('POST', `/imports/${roster.id}/undo`);
    const limited = await aStaffMember({ companyIds: [company.id] });
    const secrets = /Secreta|Sigilosa|9\.000,00/;

    expect(JSON.stringify(await entriesOf(hr, { action: 'worker.imported' }))).toContain('9.000,00');
    expect(await actionsOf(limited, { personId: own.id })).toEqual(
      expect.arrayContaining(['worker.created', 'worker.imported', 'role.granted']),
    );
    expect(await actionsOf(limited, { personId: shared.id })).toEqual(['contract.created']);
    for (const filter of [{ search: 'sigilosa' }, { personId: hr.personId }, { action: 'import.started' }])
      expect(await entriesOf(limited, filter)).toEqual([]);
    expect(JSON.stringify(await entriesOf(limited))).not.toMatch(secrets);
    expect(await csvOf(limited)).toContain('1.000,00');
    expect(await csvOf(limited)).not.toMatch(secrets);
    const sheet = read(await limited.read(`/audit-entries/export?personId=${hidden.id}`)).Sheets;
    expect(JSON.stringify(sheet)).not.toMatch(secrets);
  });

  test("an administrator reads a customer's without its values, and is recorded there", async () => {
    const [admin, { hr, customerId }] = [await anAdmin(), await aRaise()];

    const entries = await entriesOf(admin, { customerId });
    expect(entries[0]).toMatchObject({ action: 'contract.edited', person: { name: 'João Conceição' }, changes: null });
    expect(entries.flatMap(({ changes }) => changes ?? [])).toEqual([]);
    const exported = await csvOf(admin, `customerId=${customerId}`);
    expect(exported).toContain('João Conceição');
    expect(exported).not.toContain('R$');

    const byOperator = { actor: { id: admin.personId, role: 'ADMIN' }, outside: 'operator' };
    expect(await entriesOf(hr, { outside: true })).toMatchObject([
      { action: 'audit-trail.exported', ...byOperator },
      { action: 'audit-trail.read', ...byOperator },
    ]);
    expect(await admin.get(`/audit-entries?customerId=${newId()}`)).toMatchProblem(404, 'NOT_FOUND');
  });

  test("an administrator reads the operator's own without any worker's values", async () => {
    const { admin, hr, company } = await portal.theOperator();
    const worker = await aWorker(hr, company, { salary: 100_000 });

    expect(await entriesOf(admin, { personId: worker.id })).toMatchObject([{ changes: null }, { changes: null }]);
    expect(await entriesOf(admin, { outside: true })).toEqual([]);
  });

  test('"view as" appears under the real name, and does not open the trail', async () => {
    const [admin, { hr, worker }] = [await anAdmin(), await aRaise()];
    await admin.ok('POST', `/logins/${hr.personId}/visit`, { role: 'RH', reason: 'Conferir um chamado aberto' });
    const visiting = admin.with({ 'x-profile': 'rh' });
    await visiting.read(`/workers/${worker.id}`);

    for (const path of ['/audit-entries', '/me/activity', '/me/data-export'])
      expect(await visiting.get(path)).toMatchProblem(403, 'IN_PERSON_ONLY');
    const visitor = { actor: { id: admin.personId, name: 'Rui da Equipe', role: 'ADMIN' }, outside: 'view-as' };
    for (const filter of [{ outside: true }, { search: 'rui equipe' }])
      expect(await entriesOf(hr, filter)).toMatchObject([
        { action: 'worker.read', person: { id: worker.id }, ...visitor },
        { action: 'visit.read', subject: 'Cadastro de um trabalhador', ...visitor },
        {
          action: 'visit.started',
          changes: expect.arrayContaining([change('Motivo', null, 'Conferir um chamado aberto')]),
        },
      ]);
  });
});

describe('the export', () => {
  test('has no formula in any cell, and is itself recorded', async () => {
    const { hr, company } = await portal.aCustomer();
    await aWorker(hr, company, { name: '=1+1' });

    const [sheet] = Object.values(read(await hr.read('/audit-entries/export')).Sheets);
    const cells = Object.entries(sheet).flatMap(([place, cell]) => (place.startsWith('!') ? [] : cell));
    expect(cells).toContainEqual(expect.objectContaining({ t: 's', v: '=1+1' }));
    expect(cells.filter((cell) => cell.f)).toEqual([]);
    expect(await csvOf(hr)).toContain(";'=1+1;");
    expect(await csvOf(hr)).not.toMatch(/(^|;)"?[=+@-]/m);
    expect((await hr.read('/audit-entries/export?format=pdf')).subarray(0, 5).toString()).toBe('%PDF-');
    expect((await entriesOf(hr))[0]).toMatchObject({ action: 'report.exported', subject: 'Histórico de registros' });
  });

  test('takes both permissions', async () => {
    const { aStaffMember } = await portal.aCustomer();
    for (const permission of ['audit-trail.view', 'audit-trail.export']) {
      const client = await aStaffMember({ permissions: [permission] });
      expect(await client.get('/audit-entries/export')).toMatchProblem(403, 'FORBIDDEN');
    }
  });
});

describe("a person's own activity", () => {
  test("has their own acts and who opened their data, without values or others' addresses", async () => {
    const [admin, { hr, company, worker, signInAs }] = [await anAdmin(), await aRaise()];
    const [payslip, client] = [await aPayslip(hr, company, worker), await signInAs(worker)];
    const colleague = await signInAs(await aWorker(hr, company));
    await client.ok('POST', `/payslips/${payslip.id}/confirmation`, { agrees: true });
    await admin.ok('POST', `/logins/${worker.id}/visit`, { role: 'EMPREGADO', reason: 'Conferir um chamado aberto' });
    await admin.with({ 'x-profile': 'trabalhador' }).read(`/payslips/${payslip.id}`);

    const { items } = await client.read('/me/activity');
    const subject = 'Holerite · Mensal · novembro de 2026';
    const visitor = { own: false, actor: { name: 'Rui da Equipe' }, outside: 'view-as', ip: null };
    expect(items).toMatchObject([
      { act: 'Abriu o seu holerite', subject, ...visitor },
      { action: 'visit.started', ...visitor },
      { act: 'Concordou com um holerite', subject, own: true, ip: '127.0.0.1' },
      { action: 'privacy-policy.accepted', own: true },
      { act: 'Entrou no portal', own: true },
      { act: 'Abriu o seu cadastro', own: false, actor: { name: 'Helena do RH', role: 'RH' }, ip: null },
    ]);
    expect(JSON.stringify(items)).not.toMatch(/chamado|R\$/);
    expect((await colleague.read('/me/activity')).items.map(({ own }) => own)).toEqual([true, true]);
  });

  test('neither tells of hiding a document nor names a hidden one', async () => {
    const { hr, company, worker, signInAs } = await aRaise();
    const [payslip, client] = [await aPayslip(hr, company, worker), await signInAs(worker)];
    await hr.read(`/payslips/${payslip.id}`);
    await hr.ok('POST', '/payslips/visibility', { ids: [payslip.id], hidden: true });

    expect((await client.read('/me/activity')).items[0]).toMatchObject({ action: 'payslip.viewed', subject: null });
  });
});
