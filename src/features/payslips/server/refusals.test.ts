import { describe, expect, test } from 'vitest';
import { aForm, csv, importFile, publish, untilIdle } from '../../../../test/client.ts';
import { aCpf } from '../../../../test/numbers.ts';
import { aPayslip, aSlip, importPayroll, payrollCsv, publishPayroll, reviewOf } from '../../../../test/payroll.ts';
import { payrollPdf } from '../../../../test/payroll-pdf.ts';
import { everythingInside, hasPdfTools, visibleText } from '../../../../test/pdf-tools.ts';
import { aPortal } from '../../../../test/portal.ts';
import { aWorker, someone, workersCsv } from '../../../../test/workers.ts';

const portal = aPortal();

async function twoCompanies() {
  const customer = await portal.aCustomer();
  const { hr, company: a } = customer;
  const b = await customer.aCompany('Empresa B');
  const [ana, bruno] = [await aWorker(hr, a, { name: 'Ana Souza' }), await aWorker(hr, b, { name: 'Bruno Lima' })];
  const source = await publishPayroll(hr, [aSlip(a, ana, { salary: 100_000 }), aSlip(b, bruno, { salary: 900_000 })]);
  const [ofAna, ofBruno] = (await hr.read('/payslips')).items;
  return {
    ...customer,
    a,
    b,
    ana,
    bruno,
    source,
    ofAna,
    ofBruno,
    hrOfA: await customer.aStaffMember({ companyIds: [a.id] }),
  };
}

describe('HR limited to one company', () => {
  test('gets no name or figure of the other in lists, counts, search or exports', async () => {
    const { hrOfA, b, ofAna } = await twoCompanies();

    expect(await hrOfA.read('/payslips')).toMatchObject({ total: 1, items: [{ id: ofAna.id }] });
    expect((await hrOfA.read(`/payslips?search=bruno`)).items).toEqual([]);
    expect((await hrOfA.read(`/payslips/tally?companyId=${b.id}`)).total).toBe(0);
    expect((await hrOfA.read('/payslips/periods')).items).toMatchObject([{ total: 1 }]);
    expect(await hrOfA.read('/me/waiting')).toMatchObject({ payslipsUnread: 1 });
    expect(await hrOfA.ok('POST', '/payslips/reminders')).toMatchObject({ reminded: 1 });
    const report = (await hrOfA.read('/payslips/confirmation-report?format=csv')).toString();
    expect(report).toContain('Ana Souza');
    expect(report).not.toMatch(/Bruno|8\.?100/);
  });

  test("has a batch that includes the other's payslip refused whole", async () => {
    const { hr, hrOfA, ofAna, ofBruno } = await twoCompanies();
    const ids = [ofAna.id, ofBruno.id];

    expect(await hrOfA.post('/payslips/visibility', { ids, hidden: true })).toMatchProblem(404, 'NOT_FOUND');
    expect(await hrOfA.post('/payslips/reminders', { ids })).toMatchProblem(404, 'NOT_FOUND');
    expect((await hr.read('/payslips')).items).toMatchObject([
      { hidden: false, remindedAt: null },
      { hidden: false, remindedAt: null },
    ]);
  });

  test("cannot open a colleague's import, nor deliver to the other company by any way", async () => {
    const { hrOfA, a, b, bruno, source } = await twoCompanies();
    expect((await hrOfA.read('/imports')).items).toEqual([]);
    expect(await hrOfA.get(`/imports/${source.id}/file`)).toMatchProblem(404, 'NOT_FOUND');

    const own = await importPayroll(hrOfA, [aSlip(b, bruno, { period: '2026-12' }), aSlip(a, { name: bruno.name })]);
    const review = await reviewOf(hrOfA, own);

    expect(review).toMatchObject([
      { reason: { code: 'UNKNOWN_COMPANY' }, candidates: [] },
      { reason: { code: 'UNKNOWN_WORKER' }, candidates: [] },
    ]);
    expect(
      await hrOfA.post(`/imports/${own.id}/payslip-decisions`, {
        recordIds: [review[0].id],
        contractId: bruno.contractId,
      }),
    ).toMatchProblem(404, 'NOT_FOUND');
    expect(await hrOfA.post(`/imports/${own.id}/recheck`, { companyId: b.id })).toMatchProblem(404, 'NOT_FOUND');
    expect(await hrOfA.post('/imports', aForm('x', 'x.csv', { companyId: b.id }))).toMatchProblem(404, 'NOT_FOUND');
    const typed = { contractId: bruno.contractId, period: '2026-12', items: [{ description: 'Salário', earning: 1 }] };
    expect(await hrOfA.post('/payslips/drafts', typed)).toMatchProblem(404, 'NOT_FOUND');
  });

  test('learns nothing of the other company when the main administrator works on their import', async () => {
    const { hr, hrOfA, b, bruno } = await twoCompanies();
    const own = await importPayroll(hrOfA, [aSlip(b, { name: bruno.name, registration: bruno.registration })]);

    await hr.ok('POST', `/imports/${own.id}/payslip-decisions`, {
      recordIds: [(await reviewOf(hr, own))[0].id],
      contractId: bruno.contractId,
    });

    expect(await hrOfA.get(`/imports/${own.id}/payslips`)).toMatchProblem(404, 'NOT_FOUND');
  });

  test("sees only its own contract's payslip of someone who works for both", async () => {
    const { hr, hrOfA, b, ana, signInAs } = await twoCompanies();
    await hr.ok('POST', `/workers/${ana.id}/contracts`, { companyId: b.id, registration: '500' });
    await aPayslip(hr, b, { ...ana, registration: '500' });

    expect((await (await signInAs(ana)).read('/me/payslips')).total).toBe(2);
    expect((await hrOfA.read(`/payslips?workerId=${ana.id}`)).items).toMatchObject([{ net: 90_000 }]);
  });
});

test("a manager sees the team's pay only where the profile says so, and never what they tell HR", async () => {
  const { hr, company, aStaffMember, signInAs } = await portal.aCustomer();
  const [boss, otherBoss] = [await aWorker(hr, company), await aWorker(hr, company)];
  const [member, outsider] = [
    await aWorker(hr, company, { managerId: boss.id }),
    await aWorker(hr, company, { managerId: otherBoss.id }),
  ];
  const [ofMember, ofOutsider] = [await aPayslip(hr, company, member), await aPayslip(hr, company, outsider)];
  await (await signInAs(member)).ok('POST', `/payslips/${ofMember.id}/confirmation`, {
    agrees: false,
    message: 'Meu chefe não lançou as extras.',
  });
  const allowed = await aStaffMember({
    role: 'GESTOR',
    personId: boss.id,
    permissions: ['payslips.view', 'payslips.follow', 'payslips.edit'],
  });
  const plain = await aStaffMember({ role: 'GESTOR', personId: otherBoss.id });

  expect((await allowed.read('/payslips')).items).toMatchObject([
    { id: ofMember.id, confirmation: { agrees: false, message: null } },
  ]);
  expect((await allowed.read(`/payslips/${ofMember.id}`)).conversation).toEqual([]);
  expect(await allowed.get(`/payslips/${ofMember.id}/evidence`)).toMatchProblem(403, 'FORBIDDEN');
  expect(await allowed.post(`/payslips/${ofMember.id}/answer`, { message: 'Lancei sim.' })).toMatchProblem(
    403,
    'FORBIDDEN',
  );
  expect(await allowed.get(`/payslips/${ofOutsider.id}`)).toMatchProblem(404, 'NOT_FOUND');
  expect(await plain.get(`/payslips/${ofOutsider.id}`)).toMatchProblem(403, 'FORBIDDEN');
});

test("HR cannot confirm in a worker's place, and its look at a payslip is audited", async () => {
  const { hr, customerId, ana, ofAna } = await twoCompanies();

  expect(await hr.post(`/payslips/${ofAna.id}/confirmation`, { agrees: true })).toMatchProblem(403, 'FORBIDDEN');
  expect(
    await hr.with({ 'x-profile': 'trabalhador' }).post(`/payslips/${ofAna.id}/confirmation`, { agrees: true }),
  ).toMatchProblem(403, 'FORBIDDEN');
  await hr.read(`/payslips/${ofAna.id}`);

  const { rows } = await portal.within(customerId, ({ db }) =>
    db.execute("select actor_name, person_id from audit_entries where action = 'payslip.viewed'"),
  );
  expect(rows).toEqual([{ actor_name: 'Helena do RH', person_id: ana.id }]);
});

test('a record that has payslips can have its CPF mended, but cannot be turned into someone else', async () => {
  const { hr, ana } = await twoCompanies();

  expect(await hr.put(`/workers/${ana.id}`, { name: 'Carlos Prado', cpf: aCpf() })).toMatchProblem(
    409,
    'DOCUMENTS_WOULD_CHANGE_HANDS',
  );
  expect((await hr.put(`/workers/${ana.id}`, { name: ana.name, cpf: aCpf() })).status).toBe(200);
});

test("a colleague's worker file, which may hold race and health, takes the permission for sensitive data", async () => {
  const { hr, a, aStaffMember } = await twoCompanies();
  const source = await importFile(hr, workersCsv(a, [someone({ race: 'Parda' })]));
  const clerk = await aStaffMember({ permissions: ['imports.view', 'workers.import'] });

  expect(await clerk.get(`/imports/${source.id}/file`)).toMatchProblem(403, 'FORBIDDEN');
  expect(JSON.stringify(source)).toContain('Parda');
  expect(JSON.stringify(await clerk.read(`/imports/${source.id}`))).not.toContain('Parda');
});

test("a limited HR's column mapping does not change how the others' files are read", async () => {
  const { hr, hrOfA, ana } = await twoCompanies();
  const file = csv([
    ['CPF', 'Competência', 'Descrição', 'Entra', 'Sai'],
    [ana.cpf, '12/2026', 'Salário', '10,00', ''],
  ]);
  const own = await importFile(hrOfA, file);

  await hrOfA.ok('PUT', `/imports/${own.id}/mapping`, {
    kind: 'payslips',
    columns: { entra: 'itemEarning', sai: 'itemDeduction' },
  });

  expect((await untilIdle(hrOfA, own.id)).counts.ready).toBe(1);
  expect((await importFile(hr, file)).state).toBe('error');
});

test('HR who may import only workers can neither send nor see a payroll', async () => {
  const { aStaffMember, a, ana, source } = await twoCompanies();
  const clerk = await aStaffMember({
    permissions: ['imports.view', 'imports.create', 'imports.publish', 'workers.import'],
  });

  expect(await clerk.get(`/imports/${source.id}/file`)).toMatchProblem(404, 'NOT_FOUND');
  expect(await importFile(clerk, payrollCsv([aSlip(a, ana)]))).toMatchObject({
    state: 'error',
    problems: [{ code: 'KIND_NOT_ALLOWED' }],
  });
});

describe.skipIf(!hasPdfTools)("nobody receives someone else's page", () => {
  async function deliver(options) {
    const { hr, company, signInAs } = await portal.aCustomer();
    const names = ['ANACLETO PRIMEIRO', 'BERENICE SEGUNDA', 'CLODOALDO TERCEIRO'];
    const workers = [];
    for (const name of names) workers.push(await aWorker(hr, company, { name }));
    const source = await importFile(
      hr,
      await payrollPdf(
        workers.map((worker) => aSlip(company, worker)),
        options,
      ),
    );
    const review = await reviewOf(hr, source);
    await publish(hr, source);
    const worker = await signInAs(workers[1]);
    const [{ id }] = (await worker.read('/me/payslips')).items;
    return {
      review,
      original: await hr.read(`/imports/${source.id}/file`),
      pdf: await worker.read(`/payslips/${id}/pdf`),
    };
  }

  test('when all pages share their resources', async () => {
    const { review, original, pdf } = await deliver({ layout: 'with-cpf', sharedResources: true });

    expect(review[1]).toMatchObject({ state: 'ready', deliveredAs: 'pages', pages: [2] });
    expect(everythingInside(original)).toMatch(/ANACLETO/);
    expect(visibleText(pdf)).toContain('BERENICE SEGUNDA');
    expect(everythingInside(pdf)).toContain('SOURCE-PAGE-2');
    expect(everythingInside(pdf)).not.toMatch(/ANACLETO|CLODOALDO|SOURCE-PAGE-[13]/);
  });

  test('when two workers share a page', async () => {
    const { review, pdf } = await deliver({ layout: 'two-per-page' });

    expect(review[1]).toMatchObject({ state: 'ready', deliveredAs: 'items', pages: [1] });
    expect(visibleText(pdf)).toMatch(/BERENICE SEGUNDA[\s\S]*2\.700,00/);
    expect(everythingInside(pdf)).not.toMatch(/ANACLETO|CLODOALDO/);
  });
});
