import { expect, test } from 'vitest';
import { aCnpj, aCpf } from '../../../../test/numbers.ts';
import { aPortal } from '../../../../test/portal.ts';

const portal = aPortal();

test('a CNPJ keeps its letters, and is known again in any spelling', async () => {
  const { hr } = await portal.aCustomer();

  expect((await hr.post('/companies', { name: 'Letras', taxId: '12.ABC.345/01DE-35' })).body.taxId).toBe(
    '12ABC34501DE35',
  );
  expect(await hr.post('/companies', { name: 'De novo', taxId: '12abc34501de35' })).toMatchProblem(
    409,
    'COMPANY_EXISTS',
  );
  expect((await hr.read('/companies?search=12.abc')).items.map(({ name }) => name)).toEqual(['Letras']);
});

test("bad input names each field, in the caller's language", async () => {
  const { hr } = await portal.aCustomer();

  const answer = await hr.with({ 'accept-language': 'es' }).post('/companies', { taxId: '12ABC34501DE36' });

  expect(answer).toMatchProblem(400, 'INVALID_INPUT');
  expect(answer.headers.get('content-type')).toContain('application/problem+json');
  expect(answer.body.errors).toEqual([
    { field: 'taxId', code: 'invalid-tax-id', message: 'CNPJ o CPF no válido.' },
    { field: 'name', code: 'required', message: 'Complete este campo.' },
  ]);
});

test('an employer may be a person, and two customers may have the same one', async () => {
  const employer = { name: 'Sítio', taxId: aCpf(), activityNumber: '12345678000199' };

  for (const { hr } of [await portal.aCustomer(), await portal.aCustomer()]) {
    expect(await hr.ok('POST', '/companies', employer)).toMatchObject(employer);
  }
});

test('the list goes page by page, in the order of the alphabet whatever the accents', async () => {
  const { hr, aCompany } = await portal.aCustomer();
  for (const name of ['Zebra', 'Álamo', 'Bambu']) await aCompany(name);

  const first = await hr.read('/companies?limit=3');
  const second = await hr.read(`/companies?limit=3&cursor=${first.next}`);

  expect(first).toMatchObject({ total: 4, totalCapped: false });
  expect([...first.items, ...second.items].map(({ name }) => name)).toEqual([
    'Álamo',
    'Bambu',
    'Empresa de Teste Ltda',
    'Zebra',
  ]);
  expect(second.next).toBeNull();
  expect(await hr.get('/companies?cursor=nonsense')).toMatchProblem(400, 'UNREADABLE_REQUEST');
});

test('HR limited to one company sees no other and adds none', async () => {
  const { company, aCompany, aStaffMember } = await portal.aCustomer();
  const other = await aCompany('Outra');
  const limited = await aStaffMember({ companyIds: [company.id] });

  expect(await limited.read('/companies')).toMatchObject({
    total: 1,
    items: [{ id: company.id }],
    can: { create: false },
  });
  expect(await limited.put(`/companies/${other.id}`, { name: 'Minha', taxId: other.taxId })).toMatchProblem(
    404,
    'NOT_FOUND',
  );
  expect(await limited.post('/companies', { name: 'Nova', taxId: aCnpj() })).toMatchProblem(403, 'COMPANIES_LIMITED');
});

test('an edit is audited with only what changed', async () => {
  const { hr, company, customerId } = await portal.aCustomer();

  await hr.ok('PUT', `/companies/${company.id}`, { name: 'Novo Nome', taxId: company.taxId });

  const { rows } = await portal.within(customerId, ({ db }) =>
    db.execute("select actor_name, before, after from audit_entries where action = 'company.edited'"),
  );
  expect(rows).toEqual([{ actor_name: 'Helena do RH', before: { name: company.name }, after: { name: 'Novo Nome' } }]);
});
