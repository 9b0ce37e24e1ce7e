import { expect, test } from 'vitest';
import { aMember, aPartner } from '../../../../test/association.ts';
import { anAccount, aReseller, aTrial } from '../../../../test/billing.ts';
import { aClient, eventually, importFile, publish } from '../../../../test/client.ts';
import { aPayslip, aSlip, reviewOf } from '../../../../test/payroll.ts';
import { payrollPdf } from '../../../../test/payroll-pdf.ts';
import { aPortal } from '../../../../test/portal.ts';
import { allowPhones, aPhone } from '../../../../test/punching.ts';
import { aSchedule } from '../../../../test/schedules.ts';
import { recover, remove } from '../../../../test/trash.ts';
import { aWorker, someone, workersCsv } from '../../../../test/workers.ts';
import { mergeRules } from '../../customers/server/index.ts';
import { readCatalogue } from './catalogue.ts';
import { unjudgedIndexes } from './plan-keys.ts';

const portal = aPortal();
const samples = Object.values(import.meta.glob('../../../../test/route-samples/*.ts', { eager: true }));

const theAdmin = async () => (await portal.theOperator()).admin;
const catalogue = () => portal.services.database.transaction(readCatalogue);
const rowsAt = async ({ customerId }, query) => (await portal.within(customerId, ({ db }) => db.execute(query))).rows;
const codes = (findings) => findings.map(({ code }) => code).sort();

async function aManagedCustomer() {
  const customer = await portal.aCustomer();
  return { ...customer, account: await anAccount(await theAdmin(), customer.customerId) };
}

const previewPath = (source, target) =>
  `/customer-accounts/${source.account.id}/merger-preview?targetAccountId=${target.account.id}`;
const preview = async (source, target) => (await theAdmin()).read(previewPath(source, target));

async function tryMerging({ account }, target, { by, ...overrides } = {}) {
  const client = by ?? (await theAdmin());
  const { name } = await (await theAdmin()).read(`/customer-accounts/${account.id}`);
  const body = { targetAccountId: target.account.id, reason: 'Compra da empresa', confirmation: name, ...overrides };
  return eventually(async () => {
    const answer = await client.post(`/customer-accounts/${account.id}/merger`, body);
    return answer.body.code !== 'MERGE_BUSY' && answer;
  });
}

async function merge(source, target) {
  const answer = await tryMerging(source, target);
  expect(answer.status, JSON.stringify(answer.body)).toBe(200);
  return answer.body;
}

async function countsAt(customer) {
  const owned = (await catalogue()).tables.filter(({ columns }) => columns.customer_id);
  const counting = owned.map(
    ({ name }) => `select '${name}' as name, count(*)::int from ${name} where customer_id = '${customer.customerId}'`,
  );
  return Object.fromEntries((await rowsAt(customer, counting.join(' union all '))).map((row) => [row.name, row.count]));
}

/** The tables in which an id still stands, as seen from a customer. */
async function tablesNaming(customer, id) {
  const searches = (await catalogue()).tables.map(
    ({ name }) => `select '${name}' as name where exists (select from ${name} one where one::text like '%${id}%')`,
  );
  return (await rowsAt(customer, searches.join(' union all '))).map(({ name }) => name).sort();
}

/** Row security that is not forced, and triggers that are off. */
const liftedGuards = (customer) =>
  rowsAt(
    customer,
    `select relname from pg_class where relrowsecurity and not relforcerowsecurity
     union all select tgname from pg_trigger where tgenabled = 'D'`,
  );

/** With each row's version, which any update changes. */
function recordsOf(customer) {
  const tables = ['people', 'workers', 'contracts', 'companies', 'role_grants', 'login_links', 'holidays'];
  const selects = tables.map(
    (name) => `select xmin::text, one::text as row from ${name} one where customer_id = '${customer.customerId}'`,
  );
  return rowsAt(customer, `${selects.join(' union all ')} order by row`);
}

/** One of everything, as `app/routes.test.ts` makes it. */
async function aFurnishedCustomer() {
  const customer = await portal.aCustomer();
  const { hr, company } = customer;
  const worker = await aWorker(hr, company);
  const payroll = await publish(hr, await importFile(hr, await payrollPdf([aSlip(company, worker)])));
  const owner = {
    ...{ ...customer, worker, payroll },
    roster: await importFile(hr, workersCsv(company, [someone(), someone({ cpf: '123' })])),
    payslip: (await hr.read('/payslips')).items[0],
    record: (await reviewOf(hr, payroll))[0],
    user: await hr.ok('POST', '/users', { ...someone(), grants: [{ role: 'RH', companyIds: [company.id] }] }),
    profile: await hr.ok('POST', '/access-profiles', { name: 'Consulta', role: 'RH', permissions: [] }),
    supportGrant: await hr.ok('POST', '/support-grants', { reason: 'Para o teste de rotas' }),
  };
  const furnished = [];
  for (const sample of samples) furnished.push((await sample.furnish?.(owner, portal)) ?? {});
  const { items } = await (await theAdmin()).read('/customer-accounts?limit=100');
  return { ...owner, furnished, account: items.find(({ customerId }) => customerId === customer.customerId) };
}

const aRequest = (hr, { contractId }) =>
  hr.ok('POST', '/requests', {
    type: 'other',
    details: { subject: 'Declaração', message: 'Preciso de uma.' },
    contractId,
  });

test('every unique index in which two customers could meet has been judged', async () => {
  const found = await catalogue();
  const judged = mergeRules.in(portal.services).flatMap(({ indexes }) => indexes);

  expect(unjudgedIndexes(portal.services, found), 'Offer a rule to mergeRules').toEqual([]);
  expect(judged.filter((name) => !found.indexes.some((index) => index.name === name))).toEqual([]);
  expect(new Set(judged).size).toBe(judged.length);
});

test('a customer with one of everything moves whole, and all that it could read is still there', async () => {
  const [admin, operator] = [await theAdmin(), await portal.theOperator()];
  const [source, target] = [await aFurnishedCustomer(), await aManagedCustomer()];
  const [member] = await rowsAt(
    operator,
    `select * from memberships where member_customer_id = '${source.customerId}'`,
  );
  const [{ cpf, name }] = await rowsAt(source, `select * from people where id = '${member.person_id}'`);
  const twin = await aWorker(target.hr, target.company, { cpf, name });
  await aRequest(target.hr, twin);
  // As "Merge duplicates" leaves it: one login that reaches both.
  await rowsAt(
    target,
    `insert into login_links (customer_id, person_id, kind, issued_at, login_id, cpf, folded_name, linked_at)
     select '${target.customerId}', '${twin.id}', kind, issued_at, login_id, cpf, folded_name, linked_at
       from login_links where person_id = '${member.person_id}'`,
  );

  const stopped = await preview(source, target);
  expect(codes(stopped.stops)).toEqual(['running-contract']);
  expect(await tryMerging(source, target)).toMatchProblem(409, 'MERGE_STOPPED');
  const [contract] = (await admin.read(`/service-contracts?accountId=${source.account.id}`)).items;
  await admin.ok('PUT', `/service-contracts/${contract.id}`, {
    ...(await admin.read(`/service-contracts/${contract.id}`)),
    endsOn: '2025-01-31',
  });

  const ids = source.furnished.flatMap(({ ids = {} }) => Object.entries(ids)).sort(([a], [b]) => b.length - a.length);
  const readers = source.furnished.flatMap(({ readers = {} }) => Object.entries(readers));
  const params = Object.assign({}, ...source.furnished.map((sample) => sample.params));
  const reads = portal.services.features
    .flatMap(({ routes = [] }) => routes)
    .filter(({ method, path, access }) => method === 'GET' && path.includes(':id') && typeof access === 'object')
    .filter(({ access }) => access.accessCode !== 'platform')
    // Only the main administrator who asked for an export downloads it, and the source's no longer is one.
    .filter(({ path }) => path !== '/customer-exports/:id/file')
    .flatMap(({ path }) => {
      const given = { id: ids.find(([start]) => path.startsWith(start))?.[1], page: 1, ...params[`GET ${path}`] };
      const reader = readers.find(([start]) => path.startsWith(start))?.[1];
      return given.id ? [{ reader, path: path.replace(/:(\w+)/g, (_, key) => given[key]) }] : [];
    });
  // The source's HR reads what is their own, and the target's what takes a main administrator.
  async function failingReads() {
    const failing = [];
    for (const { reader, path } of reads) {
      const isRead = async (client) => (await client.get(path)).status === 200;
      if (!(await isRead(reader ?? source.hr)) && (reader || !(await isRead(target.hr)))) failing.push(path);
    }
    return failing;
  }
  expect(reads.length).toBeGreaterThan(50);
  const before = await countsAt(source);
  const result = await merge(source, target);

  expect(result.moves).toMatchObject({ companies: before.companies, people: before.people, files: before.files });
  expect(Object.entries(await countsAt(source)).filter(([, count]) => count > 0)).toEqual([]);
  const after = await countsAt(target);
  expect.soft(Object.keys(before).filter((table) => after[table] < before[table])).toEqual([]);
  expect.soft(await failingReads()).toEqual([]);
  for (const { own } of source.furnished.flatMap(({ guests = {} }) => Object.values(guests)))
    expect((await own.delete('/guest-sessions/current')).status).toBeLessThan(300);

  expect.soft(await tablesNaming(operator, source.customerId)).toEqual(['customer_accounts', 'customer_merges']);
  expect.soft(await tablesNaming(operator, member.person_id)).toEqual([]);
  expect.soft(await tablesNaming(target, source.customerId)).toEqual([]);
  // Signed statements and recorded values stay as they were written.
  expect
    .soft(['audit_entries', 'evidence_events'])
    .toEqual(expect.arrayContaining(await tablesNaming(target, member.person_id)));
  expect(
    await rowsAt(operator, `select member_customer_id, person_id from memberships where id = '${member.id}'`),
  ).toEqual([{ member_customer_id: target.customerId, person_id: twin.id }]);
  expect(
    await rowsAt(
      target,
      `select from pgboss.job where data ->> 'customerId' = '${source.customerId}' and state < 'completed'`,
    ),
  ).toEqual([]);

  expect(await liftedGuards(target)).toEqual([]);
}, 240_000);

test('clashes are settled, proof and tokens hold, and nobody reaches more than they did', async () => {
  const [admin, operator] = [await theAdmin(), await portal.theOperator()];
  const [source, target] = [await aManagedCustomer(), await aManagedCustomer()];
  const targetsHr = await target.aStaffMember();
  const [ana, bia] = [await aWorker(source.hr, source.company), await aWorker(target.hr, target.company)];
  const payslip = await aPayslip(source.hr, source.company, ana);
  const asAna = await source.signInAs(ana);
  await asAna.read(`/payslips/${payslip.id}`);
  await asAna.ok('POST', `/payslips/${payslip.id}/confirmation`, { agrees: true });
  const evidence = await source.hr.read(`/payslips/${payslip.id}/evidence`);
  await allowPhones(source.hr, source.company);
  const phone = await aPhone(portal, asAna, ana);

  const caio = await aWorker(source.hr, source.company);
  await aPayslip(source.hr, source.company, caio);
  const asCaio = await source.signInAs(caio);
  const caioThere = await aWorker(target.hr, target.company, { cpf: caio.cpf, name: caio.name });
  const deletion = await remove(source.hr, 'workers', (await aWorker(source.hr, source.company)).id);
  const request = await aRequest(source.hr, ana);
  await aRequest(target.hr, bia);
  for (const [{ hr }, name] of [
    [source, 'Origem'],
    [target, 'Destino'],
  ]) {
    await aSchedule(hr, { code: 'ADM', name });
    await hr.ok('POST', '/access-profiles', {
      name: 'Consulta',
      role: 'RH',
      permissions: hr === source.hr ? [] : ['companies.view'],
    });
    await hr.ok('POST', '/holidays', { name, date: '2024-08-15', recurrence: 'yearly' });
  }

  const [{ channel }] = (await asAna.read('/me/ombudsman-channels')).items;
  const third = await aManagedCustomer();
  await aWorker(third.hr, third.company, { cpf: caio.cpf, name: caio.name });
  await third.hr.ok('POST', '/holidays', { name: 'Alheio', date: '2024-08-15', recurrence: 'yearly' });
  const thirdsRecords = await recordsOf(third);

  const seen = await preview(source, target);
  expect(seen).toMatchObject({ stops: [], can: { merge: true }, moves: { companies: 1, people: 3, deliveries: 2 } });
  expect(seen.settled.flatMap(({ items }) => items)).toEqual(
    expect.arrayContaining(['ADM → ADM-2', 'Consulta → Consulta (2)']),
  );
  expect(codes(seen.settled)).toEqual(expect.arrayContaining(['login-removed', 'renumbered', 'same-people', 'spread']));
  expect(JSON.stringify(seen)).not.toMatch(new RegExp(`${caio.cpf}|${caio.name}|\\{[a-z]+\\}`));
  await merge(source, target);

  expect(await recordsOf(third)).toEqual(thirdsRecords);
  expect(await third.hr.get(`/payslips/${payslip.id}`)).toMatchProblem(404, 'NOT_FOUND');
  expect(await aClient(portal.url).ok('POST', '/ombudsman-channels/lookup', { channel })).toMatchObject({
    companyId: source.company.id,
  });
  expect(
    await rowsAt(
      target,
      "select type, person_id from notifications where type like 'organisation%' order by person_id",
    ),
  ).toEqual([
    { type: 'organisation-absorbed', person_id: source.hr.personId },
    { type: 'organisations-merged', person_id: target.hr.personId },
  ]);

  const companiesOf = async (client) => (await client.read('/companies')).items.map(({ id }) => id).sort();
  expect(await companiesOf(source.hr)).toEqual([source.company.id]);
  expect(await companiesOf(targetsHr)).toEqual([target.company.id]);
  expect(await companiesOf(target.hr)).toEqual([source.company.id, target.company.id].sort());
  expect(await targetsHr.get(`/payslips/${payslip.id}`)).toMatchProblem(404, 'NOT_FOUND');
  expect((await asCaio.get('/me')).status).toBe(401);
  expect((await target.hr.read(`/workers/${caioThere.id}`)).contracts).toHaveLength(2);

  expect(await source.hr.read(`/payslips/${payslip.id}/evidence`)).toMatchObject({
    intact: true,
    events: evidence.events,
  });
  expect((await asAna.get(`/payslips/${payslip.id}`)).status).toBe(200);
  expect((await recover(target.hr, deletion)).status).toBeLessThan(300);
  expect(Number((await source.hr.read(`/requests/${request.id}`)).code)).toBe(11);
  expect(Number((await aRequest(target.hr, bia)).code)).toBe(12);
  expect(await rowsAt(target, 'select name, company_id from holidays order by name')).toEqual([
    { name: 'Destino', company_id: target.company.id },
    { name: 'Origem', company_id: source.company.id },
  ]);
  expect(await rowsAt(target, 'select from document_types where key is null')).toEqual([]);

  expect(await rowsAt(target, "select from audit_entries where action = 'merger.completed'")).toHaveLength(1);
  expect(
    await rowsAt(
      operator,
      `select from audit_entries where action = 'customer-merge.left' and subject_id = '${source.account.id}'`,
    ),
  ).toHaveLength(1);
  const closed = await admin.read(`/customer-accounts/${source.account.id}`);
  expect([closed.suspendedBy, Object.values(closed.can).some(Boolean)]).toEqual(['merge', false]);
  expect(await admin.delete(`/customer-accounts/${closed.id}/suspension`)).toMatchProblem(409, 'ACCOUNT_MERGED');
  expect(await tryMerging(source, target)).toMatchProblem(409, 'ACCOUNT_MERGED');

  await merge(target, third);
  expect((await phone.punch()).status).toBeLessThan(300);
});

test('conflicts stop it, and neither they nor a failure half way change anything', async () => {
  const [admin, operator] = [await theAdmin(), await portal.theOperator()];
  const [source, target] = [await aManagedCustomer(), await aManagedCustomer()];
  const [trial, own] = [await aTrial(admin), await anAccount(admin, operator.customerId)];
  expect(codes((await preview(source, { account: trial })).stops)).toEqual(['no-administrator']);
  expect(codes((await preview({ account: own }, target)).stops)).toEqual(['operator']);
  expect(await tryMerging(source, source)).toMatchProblem(422, 'MERGE_WITH_ITSELF');
  expect(await tryMerging(source, target, { confirmation: 'Outro' })).toMatchProblem(422, 'MERGE_NOT_CONFIRMED');
  for (const by of [(await aReseller(portal)).client, operator.hr, source.hr]) {
    expect(await by.get(previewPath(source, target))).toMatchProblem(403, 'FORBIDDEN');
    expect(await tryMerging(source, target, { by })).toMatchProblem(403, 'FORBIDDEN');
  }

  const before = [await countsAt(source), await countsAt(target)];
  await rowsAt(
    target,
    `alter table people add constraint fails_late check (id <> '${source.hr.personId}' or customer_id = '${source.customerId}')`,
  );
  expect((await tryMerging(source, target)).status).toBeGreaterThanOrEqual(400);
  await rowsAt(target, 'alter table people drop constraint fails_late');
  expect([await countsAt(source), await countsAt(target)]).toEqual(before);
  expect(await rowsAt(target, 'select from people')).toHaveLength(1);
  expect(await liftedGuards(target)).toEqual([]);

  await target.hr.ok('POST', '/companies', { name: 'Repetida', taxId: source.company.taxId });
  for (const customer of [source, target]) await aPartner(portal, customer);
  const { worker } = await aMember(portal, source);
  const twin = await aWorker(target.hr, target.company, { cpf: worker.cpf, name: worker.name });
  await target.signInAs(twin);
  await rowsAt(
    operator,
    `insert into memberships select (jsonb_populate_record(one, jsonb_build_object('id', gen_random_uuid(), 'state', 'waiting',
       'number', null, 'card_token', null, 'person_id', '${twin.id}', 'member_customer_id', '${target.customerId}'))).*
       from memberships one where person_id = '${worker.id}'`,
  );
  const other = await aWorker(source.hr, source.company, { email: 'igual@example.com' });
  await aWorker(target.hr, target.company, { email: 'igual@example.com' });
  await aWorker(target.hr, target.company, { cpf: other.cpf, name: 'Zulmira Outra Pessoa' });

  const { stops, can } = await preview(source, target);
  expect(codes(stops)).toEqual(['companies-tax-id', 'not-one-person', 'same-email', 'two-logins', 'two-memberships']);
  expect(can.merge).toBe(false);
  expect(await tryMerging(source, target)).toMatchProblem(409, 'MERGE_STOPPED');
  expect((await source.hr.read('/companies')).items).toHaveLength(1);
});
