import { sql } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { anArchive, pdfsIn, tokenOf, unzip } from '../../../../test/archives.ts';
import { aPayslip, aSlip, importPayroll, payrollCsv, publishSecond } from '../../../../test/payroll.ts';
import { aPortal, password } from '../../../../test/portal.ts';
import { remove } from '../../../../test/trash.ts';
import { aWorker } from '../../../../test/workers.ts';

const portal = aPortal();
const path = '/customer-exports';

const ask = async ({ customerId }, statement) =>
  (await portal.within(customerId, ({ db }) => db.execute(statement))).rows;
const linesOf = (file) =>
  String(file)
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line));

async function exportOf({ hr }) {
  const archive = await anArchive(hr, path);
  const zip = unzip(await hr.read(`${path}/${archive.id}/file`));
  return { archive, zip, manifest: JSON.parse(zip['manifest.json']), text: Object.values(zip).join('\n') };
}

async function aCustomerWithPay(name) {
  const customer = await portal.aCustomer();
  const { hr, company } = customer;
  const worker = await aWorker(hr, company, { name });
  return { ...customer, worker, payslip: await aPayslip(hr, company, worker) };
}

test("has every table, stored file and published version, and nothing of another customer's", async () => {
  const [customer, other] = [await aCustomerWithPay('Ana Conceição'), await aCustomerWithPay('Zélia de Fora')];
  const { hr, company, worker, payslip } = customer;
  await hr.ok('POST', '/payslips/visibility', { ids: [payslip.id], hidden: true });
  await publishSecond(hr, [aSlip(company, worker, { salary: 310_000 })], 'correction');
  const unpublished = [aSlip(company, worker, { period: '2026-10' })];
  await importPayroll(hr, unpublished);

  const { archive, zip, manifest, text } = await exportOf(customer);

  const isolated = await ask(customer, "select relname from pg_class where relrowsecurity and relkind = 'r'");
  expect(manifest.tables.map(({ name }) => name).sort()).toEqual(isolated.map(({ relname }) => relname).sort());
  for (const { name, rows } of manifest.tables) expect(linesOf(zip[`tables/${name}.jsonl`]), name).toHaveLength(rows);
  expect(linesOf(zip['tables/customers.jsonl'])).toMatchObject([{ id: customer.customerId }]);
  expect(linesOf(zip['tables/people.jsonl'])).toContainEqual(
    expect.objectContaining({ cpf: worker.cpf, created_at: expect.stringMatching(/\+00:00$/) }),
  );
  const stored = Object.keys(zip).filter((name) => name.startsWith('files/'));
  expect(stored).toHaveLength(linesOf(zip['tables/files.jsonl']).length);
  expect(stored.map((name) => String(zip[name]))).toContain(payrollCsv(unpublished));
  expect(pdfsIn(zip).map((name) => name.replace(/^documents\/.*\//, ''))).toEqual([
    'ana-conceicao-holerite-2026-11-mensal.pdf',
    'ana-conceicao-holerite-2026-11-mensal-v2.pdf',
  ]);
  expect(String(zip['LEIA-ME.txt'])).toContain('Cliente de Teste');
  for (const theirs of [other.customerId, other.worker.cpf, 'Zélia']) expect(text).not.toContain(theirs);
  expect(archive).toMatchObject({ done: archive.total, missing: 0 });
  expect((await hr.read('/audit-entries')).items.slice(0, 2).map(({ action }) => action)).toEqual([
    'customer-export.downloaded',
    'customer-export.requested',
  ]);
});

test('no secret goes out, nor its hash', async () => {
  const customer = await aCustomerWithPay('Bia Prado');
  const { hr, payslip, worker } = customer;
  const link = await hr.ok('POST', `/deliveries/${payslip.id}/links`, {});
  const support = await hr.ok('POST', '/support-grants', { reason: 'Para o teste de exportação' });
  const temporary = await hr.ok('POST', `/workers/${worker.id}/temporary-password`);
  const stored = await ask(
    customer,
    `select unnest(array[token_hash, password_hash]) as secret from download_links
     union all select token_hash from support_grants union all select token_hash from sessions
     union all select password_hash from logins union all select key from files`,
  );

  const { text, manifest } = await exportOf(customer);

  const given = [tokenOf(link), link.password, support.token, temporary.password, password];
  for (const secret of [...given, ...stored.map((row) => row.secret)]) expect(text).not.toContain(secret.slice(-16));
  expect(text).not.toContain('$argon2');
  // A column with a name like these is either withheld in `secrets.ts`, or judged harmless here.
  const doubtful = manifest.tables.flatMap(({ name, columns }) =>
    columns
      .filter((column) => /hash|cipher|crypt|pass|secret|token|pin\b|salt/.test(column.name))
      .map((column) => `${name}.${column.name}`),
  );
  expect(doubtful).toEqual(['evidence_events.hash', 'guest_sessions.pass_id', 'signer_privacy_acceptances.pass_id']);
});

test('a later table falls under it unasked, page after page, without its secrets at any depth', async () => {
  const customer = await portal.aCustomer();
  const sealed = portal.services.keys.encrypt('a one-time code');
  for (const statement of [
    'create table later (customer_id uuid, n int, api_token text, note text, kept jsonb, primary key (customer_id, n))',
    'alter table later enable row level security',
    sql`insert into later select ${customer.customerId}, n, 'a-token', ${sealed},
          '{"row": {"passwordHash": "a-hash", "token_hash": "a-hash", "name": "Ana"}}' from generate_series(1, 501) n`,
  ])
    await ask(customer, statement);

  const { zip, manifest } = await exportOf(customer).finally(() => ask(customer, 'drop table later'));

  expect(linesOf(zip['tables/later.jsonl'])).toEqual(
    Array.from({ length: 501 }, (_, at) => ({
      customer_id: customer.customerId,
      n: at + 1,
      note: null,
      kept: { row: { name: 'Ana' } },
    })),
  );
  expect(manifest.tables.find(({ name }) => name === 'later').withheld).toEqual(['api_token']);
});

test('a deleted record goes out while it can be recovered, and not once it is sealed', async () => {
  const customer = await aCustomerWithPay('Dora Lins');
  await remove(customer.hr, 'documents', customer.payslip.id);
  const trashOf = async (hr) => linesOf((await exportOf({ hr })).zip['tables/deleted_rows.jsonl']);

  expect(await trashOf(customer.hr)).toContainEqual(expect.objectContaining({ table_name: 'deliveries' }));

  portal.advance(91 * 24 * 60);
  expect(await trashOf(await portal.signIn(customer.hr.cpf, 'RH'))).toEqual([]);
  expect(await ask(customer, 'select id from deleted_rows')).not.toEqual([]);
});

test('a stored file that is gone is named, and stops nothing', async () => {
  const customer = await aCustomerWithPay('Caio Lins');
  const [{ id, key }] = await ask(customer, 'select id, key from files');
  await portal.services.blobs.remove(key);

  const { archive, manifest } = await exportOf(customer);

  expect([archive.missing, manifest.missingFiles]).toEqual([1, [id]]);
});

test('is for a main administrator alone, with a recent password, and only while they are one', async () => {
  const { hr, company, aStaffMember } = await portal.aCustomer();
  for (const colleague of [await aStaffMember(), await aStaffMember({ companyIds: [company.id] })]) {
    expect(await colleague.read(`${path}/eligibility`)).toEqual({ allowed: false });
    expect(await colleague.post(path)).toMatchProblem(403, 'MAIN_ADMINISTRATOR_ONLY');
  }
  const second = await aStaffMember({ main: true });
  const file = `${path}/${(await anArchive(second, path)).id}/file`;
  expect(await hr.get(file)).toMatchProblem(404, 'NOT_FOUND');
  await anArchive(second, path);
  expect(await second.post(path)).toMatchProblem(409, 'TOO_MANY_ARCHIVES');

  portal.advance(11);
  for (const answer of [await hr.post(path), await second.get(file)])
    expect(answer.body.code).toBe('PASSWORD_REQUIRED');

  await hr.ok('POST', '/sessions/current/proof', { currentPassword: password });
  await hr.ok('PUT', `/users/${second.personId}/access`, { grants: [{ role: 'RH' }] });
  expect(await second.get(file)).toMatchProblem(403, 'RIGHTS_CHANGED');
});
