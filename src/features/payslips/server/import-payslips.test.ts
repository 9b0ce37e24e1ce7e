import { sql } from 'drizzle-orm';
import { describe, expect, test } from 'vitest';
import { aForm, csv, eventually, importFile, publish, untilIdle } from '../../../../test/client.ts';
import { aCnpj, aCpf } from '../../../../test/numbers.ts';
import {
  aPayslip,
  aSlip,
  importPayroll,
  payrollCsv,
  publishPayroll,
  publishSecond,
  reviewOf,
} from '../../../../test/payroll.ts';
import { payrollPdf } from '../../../../test/payroll-pdf.ts';
import { aPortal } from '../../../../test/portal.ts';
import { aWorker, workersCsv } from '../../../../test/workers.ts';
import { readFile } from '../../../formats/read-file.ts';

const portal = aPortal();

async function aTeam() {
  const customer = await portal.aCustomer();
  const ana = await aWorker(customer.hr, customer.company, { name: 'Ana Maria Souza', registration: '7' });
  const bruno = await aWorker(customer.hr, customer.company, { name: 'Bruno Lima', registration: '12' });
  return { ...customer, ana, bruno };
}

const reasonsOf = async (hr, source) => (await reviewOf(hr, source)).map(({ state, reason }) => reason?.code ?? state);
const listed = async (hr, query = '') => (await hr.read(`/payslips?limit=200&${query}`)).items;
const decide = async (hr, source, decision, at = 0) =>
  hr.post(`/imports/${source.id}/payslip-decisions`, { recordIds: [(await reviewOf(hr, source))[at].id], ...decision });
const query = async (customerId, statement) =>
  (await portal.within(customerId, ({ db }) => db.execute(sql.raw(statement)))).rows;

describe('matching', () => {
  test('goes by CPF, else by company and registration whatever its zeros', async () => {
    const { hr, company, aCompany, ana, bruno } = await aTeam();
    await aWorker(hr, await aCompany('Outra'), { name: 'Bruno Lima', registration: '12' });

    const source = await importPayroll(hr, [
      aSlip(company, { ...ana, name: 'ANA M SOUZA', registration: null }),
      aSlip(company, { ...bruno, cpf: null, registration: '000012' }),
    ]);

    expect(source).toMatchObject({ kind: 'payslips', state: 'awaiting-approval', counts: { ready: 2, held: 0 } });
    expect(await reviewOf(hr, source)).toMatchObject([
      { matchedBy: 'cpf', to: { contractId: ana.contractId } },
      { matchedBy: 'registration', to: { contractId: bruno.contractId } },
    ]);
    expect(await listed(hr)).toEqual([]);
  });

  test("a name alone waits for HR's word", async () => {
    const { hr, company, ana } = await aTeam();
    const source = await importPayroll(hr, [aSlip(company, { name: 'ANA MARIA SOUZA' })]);

    expect(await reviewOf(hr, source)).toMatchObject([
      { state: 'held', to: null, reason: { code: 'NAME_ONLY' }, candidates: [{ workerId: ana.id }] },
    ]);
    await decide(hr, source, { contractId: ana.contractId });
    expect(await reviewOf(hr, source)).toMatchObject([{ state: 'ready', matchedBy: 'hr', to: { workerId: ana.id } }]);
  });

  test('what is unclear is held, each with its reason', async () => {
    const { hr, company, ana, bruno } = await aTeam();

    const source = await importPayroll(hr, [
      aSlip(company, { name: 'Carla Dias', registration: ana.registration }),
      aSlip(company, { ...ana, registration: bruno.registration }, { period: '2026-10' }),
      aSlip(company, { name: 'Davi Reis', cpf: aCpf(), registration: '99' }),
      aSlip({ taxId: aCnpj() }, ana, { period: '2026-09' }),
      aSlip(company, bruno, { period: '2026-08', net: 1 }),
    ]);

    expect(await reasonsOf(hr, source)).toEqual([
      'NAME_MISMATCH',
      'IDENTITY_CONFLICT',
      'UNKNOWN_WORKER',
      'UNKNOWN_COMPANY',
      'TOTALS_MISMATCH',
    ]);
    expect((await reviewOf(hr, source))[4].reason.message).toContain('R$\u00a00,01, mas a soma dá R$\u00a02.700,00');
    await decide(hr, source, { acceptTotals: true }, 4);
    expect((await reasonsOf(hr, source))[4]).toBe('ready');
  });

  test("not even HR can give a payslip that shows one worker's CPF to their namesake", async () => {
    const { hr, company, ana } = await aTeam();
    const namesake = await aWorker(hr, company, { name: ana.name });
    const source = await importPayroll(hr, [aSlip(company, ana)]);

    expect(await decide(hr, source, { contractId: namesake.contractId })).toMatchProblem(409, 'SOMEONE_ELSES');
  });

  test('a registration alone does not deliver to its former holder, nor to a relative', async () => {
    const { hr, company } = await aTeam();
    const father = await aWorker(hr, company, { name: 'João Pedro Lima' });
    await aWorker(hr, company, { name: 'João Pedro Lima Junior' });
    const gone = await aWorker(hr, company, { terminationDate: '2021-01-15' });

    const source = await importPayroll(hr, [
      aSlip(company, { name: 'JOAO PEDRO LIMA JUNIOR', registration: father.registration }),
      aSlip(company, { name: gone.name, registration: gone.registration }),
    ]);

    expect(await reasonsOf(hr, source)).toEqual(['NAME_MISMATCH', 'CONTRACT_ENDED']);
  });

  test('an employer that the file names and we do not know is not taken for the only company', async () => {
    const { hr, ana } = await aTeam();
    const rows = [
      ['Empresa', 'Matrícula', 'Competência', 'Descrição', 'Provento', 'Desconto'],
      ['Padaria Beta Ltda', ana.registration, '11/2026', 'Salário', '10,00', ''],
    ];

    expect(await reasonsOf(hr, await importFile(hr, csv(rows)))).toEqual(['NO_COMPANY']);
  });

  test('a month that the file does not give is asked for, and never overrides one that it does', async () => {
    const { hr, company, ana } = await aTeam();
    const silent = await importPayroll(hr, [aSlip(company, ana, { period: null })]);
    expect(await reasonsOf(hr, silent)).toEqual(['NO_PERIOD']);

    await hr.ok('POST', `/imports/${silent.id}/recheck`, { period: '2026-05', sheetType: 'advance' });
    await untilIdle(hr, silent.id);

    expect(await reviewOf(hr, silent)).toMatchObject([{ state: 'ready', period: '2026-05', sheetType: 'advance' }]);
    expect(await reviewOf(hr, await importPayroll(hr, [aSlip(company, ana)], { period: '2026-05' }))).toMatchObject([
      { period: '2026-11' },
    ]);
  });

  test('new hires are created from their payslips, all or none', async () => {
    const { hr, company } = await aTeam();
    const carla = { name: 'Carla Dias', cpf: aCpf(), registration: '30' };
    const source = await importPayroll(hr, [
      aSlip(company, carla, { sheetType: 'monthly' }),
      aSlip(company, carla, { sheetType: 'advance' }),
      aSlip(company, { name: 'Davi Reis', registration: '31' }, { sheetType: 'monthly' }),
    ]);
    const hires = (await reviewOf(hr, source)).map(({ id }) => ({ recordId: id }));

    expect(await hr.post(`/imports/${source.id}/new-hires`, { hires })).toMatchProblem(422, 'HIRE_INCOMPLETE');
    expect((await hr.read('/workers')).total).toBe(2);

    hires[2].cpf = aCpf();
    expect(await hr.ok('POST', `/imports/${source.id}/new-hires`, { hires })).toEqual({ hired: 2 });
    expect(await reasonsOf(hr, source)).toEqual(['ready', 'ready', 'ready']);
    expect((await hr.read('/workers?search=davi')).items).toMatchObject([{ cpf: hires[2].cpf }]);
  });

  test('active workers who got nothing are listed', async () => {
    const { hr, company, aCompany, ana, bruno } = await aTeam();
    await aWorker(hr, company, { admissionDate: '2020-01-01', terminationDate: '2026-10-31' });
    await aWorker(hr, company, { admissionDate: '2026-12-01' });
    await aWorker(hr, await aCompany('Outra'));
    await aPayslip(hr, company, await aWorker(hr, company));

    const source = await importPayroll(hr, [aSlip(company, ana)]);

    expect(await hr.read(`/imports/${source.id}/missing-workers`)).toMatchObject({
      total: 1,
      items: [{ workerId: bruno.id, period: '2026-11' }],
    });
  });
});

describe('a second sheet', () => {
  test('the same file twice changes nothing, even when both are published at once', async () => {
    const { hr, company, ana, bruno } = await aTeam();
    const slips = [aSlip(company, ana), aSlip(company, bruno)];
    const both = [await importPayroll(hr, slips), await importPayroll(hr, slips)];

    const results = await Promise.all(both.map((source) => publish(hr, source)));

    expect(results.map(({ counts }) => [counts.published, counts.unchanged]).sort()).toEqual([
      [0, 2],
      [2, 0],
    ]);
    expect(await importPayroll(hr, slips)).toMatchObject({ state: 'finished', counts: { ready: 0, unchanged: 2 } });
    expect(await listed(hr, 'standing=any')).toHaveLength(2);
  });

  test('another sheet type coexists; the same type asks, and an additional one stands beside the first', async () => {
    const { hr, company, ana } = await aTeam();
    await publishPayroll(hr, [
      aSlip(company, ana, { sheetType: 'monthly' }),
      aSlip(company, ana, { sheetType: 'thirteenth-advance' }),
    ]);
    const second = [aSlip(company, ana, { salary: 50_000 })];

    expect(await reviewOf(hr, await importPayroll(hr, second))).toMatchObject([
      { reason: { code: 'SECOND_SHEET' }, existing: [{ net: 270_000 }] },
    ]);
    await publishSecond(hr, second, 'additional');

    expect((await listed(hr, 'sheetType=monthly')).map(({ sequence, net }) => [sequence, net])).toEqual([
      [1, 270_000],
      [2, 45_000],
    ]);
    expect(await listed(hr)).toHaveLength(3);
  });

  test('one additional payslip sent twice is published once', async () => {
    const { hr, company, ana } = await aTeam();
    await aPayslip(hr, company, ana);
    const extra = [aSlip(company, ana, { salary: 50_000 })];
    const both = [await importPayroll(hr, extra), await importPayroll(hr, extra)];
    for (const source of both) await decide(hr, source, { second: 'additional' });

    for (const source of both) await publish(hr, source);

    expect(await listed(hr)).toHaveLength(2);
  });

  test('of two sheets in one file the second waits, and can correct the first once that is out', async () => {
    const { hr, company, ana } = await aTeam();
    const source = await importFile(
      hr,
      await payrollPdf([aSlip(company, ana), aSlip(company, ana, { salary: 310_000 })]),
    );
    expect(await reasonsOf(hr, source)).toEqual(['ready', 'TWICE_IN_FILE']);

    await publish(hr, source);

    expect(await reasonsOf(hr, source)).toEqual(['published', 'SECOND_SHEET']);
  });

  test('a correction of a hidden payslip stays hidden, and its original cannot be undone from under it', async () => {
    const { hr, company, ana } = await aTeam();
    const original = await publishPayroll(hr, [aSlip(company, ana)]);
    await hr.ok('POST', '/payslips/visibility', { ids: [(await listed(hr))[0].id], hidden: true });

    await publishSecond(hr, [aSlip(company, ana, { salary: 310_000 })], 'correction');

    expect(await listed(hr)).toMatchObject([{ version: 2, hidden: true }]);
    expect(await hr.post(`/imports/${original.id}/undo`)).toMatchProblem(409, 'CORRECTED_SINCE');
  });

  test('the database itself refuses two live payslips in one place', async () => {
    const { hr, company, customerId, ana } = await aTeam();
    await aPayslip(hr, company, ana);

    const twin = `insert into deliveries select (jsonb_populate_record(deliveries, jsonb_build_object('id', gen_random_uuid(), 'original_id', gen_random_uuid()))).* from deliveries`;

    await expect(query(customerId, twin)).rejects.toMatchObject({ cause: { constraint: 'deliveries_one_live' } });
  });

  test('sending the original file again does not offer to undo its correction', async () => {
    const { hr, company, ana } = await aTeam();
    await aPayslip(hr, company, ana);
    await publishSecond(hr, [aSlip(company, ana, { salary: 310_000 })], 'correction');

    expect((await importPayroll(hr, [aSlip(company, ana)])).counts).toMatchObject({ unchanged: 1, held: 0 });
  });

  test('a correction decided against one version does not replace a newer one unseen', async () => {
    const { hr, company, ana } = await aTeam();
    await aPayslip(hr, company, ana);
    const slow = await importPayroll(hr, [aSlip(company, ana, { salary: 310_000 })]);
    await decide(hr, slow, { second: 'correction' });
    await publishSecond(hr, [aSlip(company, ana, { salary: 320_000 })], 'correction');

    expect((await publish(hr, slow)).counts).toMatchObject({ published: 0, held: 1 });
    expect(await listed(hr)).toMatchObject([{ version: 2, net: 288_000 }]);
  });
});

describe('publishing', () => {
  test('what is ready goes out, and what is held waits for a later go', async () => {
    const { hr, company, ana, bruno } = await aTeam();
    const source = await importPayroll(hr, [aSlip(company, ana), aSlip(company, { name: bruno.name })]);

    expect(await publish(hr, source)).toMatchObject({ state: 'awaiting-approval', counts: { published: 1, held: 1 } });
    await decide(hr, source, { contractId: bruno.contractId }, 1);
    expect(await publish(hr, source)).toMatchObject({ state: 'finished', counts: { published: 2, held: 0 } });
  });

  test('a payslip whose worker changed after the review is held, not sent elsewhere', async () => {
    const { hr, company, customerId, ana } = await aTeam();
    const other = await aWorker(hr, company, { name: ana.name });
    const source = await importPayroll(hr, [aSlip(company, { ...ana, cpf: null })]);
    await query(
      customerId,
      `update contracts set registration = '8', registration_key = '8' where id = '${ana.contractId}'`,
    );
    await query(
      customerId,
      `update contracts set registration = '7', registration_key = '7' where id = '${other.contractId}'`,
    );

    await publish(hr, source);

    expect(await reasonsOf(hr, source)).toEqual(['CHANGED_SINCE_REVIEW']);
    expect(await listed(hr)).toEqual([]);
  });

  test('a failure part of the way publishes nothing and tells nobody; the next go tells each worker once', async () => {
    const { hr, company, customerId } = await portal.aCustomer();
    const workers = Array.from({ length: 300 }, (_, at) => ({
      name: `Pessoa Teste ${at}`,
      cpf: aCpf(),
      registration: String(at + 1),
    }));
    await publish(hr, await importFile(hr, workersCsv(company, workers)));
    const source = await importPayroll(
      hr,
      workers.flatMap((worker) => ['monthly', 'advance'].map((sheetType) => aSlip(company, worker, { sheetType }))),
    );
    await query(
      customerId,
      `alter table deliveries add constraint planted check (content not like '%${workers[280].cpf}%') not valid`,
    );

    const failed = await publish(hr, source);

    expect(failed).toMatchObject({
      state: 'awaiting-approval',
      counts: { ready: 600, published: 0 },
      problems: [{ code: 'PUBLISHING_FAILED' }],
    });
    expect(await query(customerId, 'select id from deliveries')).toEqual([]);
    expect(await query(customerId, 'select type, person_id from notifications')).toEqual([
      { type: 'import.publishing-failed', person_id: hr.personId },
    ]);

    await query(customerId, 'alter table deliveries drop constraint planted');
    expect(await publish(hr, source)).toMatchObject({ state: 'finished', counts: { published: 600 }, problems: [] });
    await eventually(
      async () =>
        (await query(customerId, "select from pgboss.job where name = 'announce-batch' and state < 'completed'"))
          .length === 0,
    );
    expect(
      await query(
        customerId,
        "select count(*)::int as notices, count(distinct person_id)::int as people from notifications where type like 'delivery.%'",
      ),
    ).toEqual([{ notices: 300, people: 300 }]);
  });

  test('a set time publishes by itself, and can be cancelled', async () => {
    const { hr, company, customerId, ana, bruno } = await aTeam();
    const at = new Date(Date.now() + 3_600_000).toISOString();
    const [cancelled, kept] = [
      await importPayroll(hr, [aSlip(company, bruno)]),
      await importPayroll(hr, [aSlip(company, ana)]),
    ];
    for (const { id } of [cancelled, kept]) await hr.ok('POST', `/imports/${id}/publish`, { at });
    await hr.ok('DELETE', `/imports/${cancelled.id}/schedule`);
    expect(await hr.read(`/imports/${kept.id}`)).toMatchObject({ state: 'awaiting-approval', publishAt: at });
    expect(await listed(hr)).toEqual([]);

    // The queue keeps the database's time, so the hour passes there.
    await query(
      customerId,
      `update pgboss.job set start_after = start_after - interval '1 hour' where start_after = '${at}'`,
    );
    await eventually(async () => (await hr.read(`/imports/${kept.id}`)).state === 'finished');

    expect(await listed(hr)).toMatchObject([{ workerId: ana.id }]);
    expect(await hr.read(`/imports/${cancelled.id}`)).toMatchObject({ state: 'awaiting-approval', publishAt: null });
  });

  test('a set time lapses when someone who may not publish changes who gets what', async () => {
    const { hr, company, aStaffMember, ana, bruno } = await aTeam();
    const clerk = await aStaffMember({ permissions: ['imports.view', 'payslips.import'] });
    const source = await importPayroll(hr, [aSlip(company, { ...ana, cpf: null })]);
    await hr.ok('POST', `/imports/${source.id}/publish`, { at: new Date(Date.now() + 7_200_000).toISOString() });

    await decide(clerk, source, { contractId: bruno.contractId });

    expect((await hr.read(`/imports/${source.id}`)).publishAt).toBeNull();
  });

  test('a dismissed payslip stays out until it is brought back', async () => {
    const { hr, company, ana, bruno } = await aTeam();
    const source = await importPayroll(hr, [aSlip(company, ana), aSlip(company, bruno)]);
    const recordIds = [(await reviewOf(hr, source))[1].id];

    await hr.ok('POST', `/imports/${source.id}/dismissals`, { recordIds });
    expect(await publish(hr, source)).toMatchObject({ state: 'finished', counts: { published: 1, dismissed: 1 } });
    await hr.ok('POST', `/imports/${source.id}/dismissals`, { recordIds, dismissed: false });
    expect(await reasonsOf(hr, source)).toEqual(['published', 'ready']);

    await hr.ok('POST', `/imports/${source.id}/dismissals`);
    await hr.ok('POST', `/imports/${source.id}/dismissals`, { dismissed: false });
    expect((await untilIdle(hr, source.id)).counts).toMatchObject({ published: 1, ready: 1, dismissed: 0 });
  });

  test('an import of workers cannot be undone from under their payslips', async () => {
    const { hr, company } = await portal.aCustomer();
    const worker = { name: 'Carla Dias', cpf: aCpf(), registration: '30' };
    const roster = await publish(hr, await importFile(hr, workersCsv(company, [worker])));
    await aPayslip(hr, company, worker);

    const answer = await hr.post(`/imports/${roster.id}/undo`);

    expect(answer).toMatchProblem(409, 'CONTRACT_HAS_DOCUMENTS');
    expect(answer.body.detail).toContain('Carla Dias');
  });

  test('a typed payslip gets its totals from its items', async () => {
    const { hr, ana } = await aTeam();
    const items = [
      { description: 'Prêmio', earning: 783 },
      { description: 'Ajuda', earning: 783 },
      { description: 'FGTS', informative: 125 },
    ];

    const { importId } = await hr.ok('POST', '/payslips/drafts', {
      contractId: ana.contractId,
      period: '2026-11',
      items,
    });
    await publish(hr, { id: importId });

    expect(await listed(hr)).toMatchObject([
      { workerId: ana.id, sheetType: 'monthly', earnings: 1566, deductions: 0, net: 1566 },
    ]);
  });
});

describe('files that need mending', () => {
  test('rejected rows come back as a spreadsheet that names the fault, and the rest goes on', async () => {
    const { hr, company, ana, bruno } = await aTeam();
    const source = await importFile(
      hr,
      payrollCsv([aSlip(company, ana), aSlip(company, bruno, { salary: 400_000 })]).replace('400,00', 'quatro'),
    );

    expect(source).toMatchObject({ counts: { ready: 1, rejected: 1 }, can: { downloadRejected: true } });
    expect(source.problems[0]).toMatchObject({
      severity: 'error',
      row: 5,
      column: 'Desconto',
      where: 'linha 5, coluna Desconto',
    });
    const again = await readFile(await hr.read(`/imports/${source.id}/rejected-rows`));
    expect(again.rejected[0].rows.map(({ cells }) => cells.includes(bruno.name))).toEqual([true, true]);
  });

  test('a mapping of unknown columns is remembered for the next file, by this customer only', async () => {
    const { hr, ana } = await aTeam();
    const file = (month) =>
      csv([
        ['CPF', 'Competência', 'Descrição', 'Entra', 'Sai'],
        [ana.cpf, month, 'Salário', '1.000,00', ''],
        [ana.cpf, month, 'Vale', '', '50,00'],
      ]);
    const source = await importFile(hr, file('11/2026'));
    const unknown = source.columns.filter(({ target }) => target === null);
    expect(unknown).toMatchObject([{ header: 'Entra', samples: ['1.000,00'] }, { header: 'Sai' }]);

    const columns = { [unknown[0].key]: 'itemEarning', [unknown[1].key]: 'itemDeduction' };
    await hr.ok('PUT', `/imports/${source.id}/mapping`, { kind: 'payslips', columns });

    expect((await untilIdle(hr, source.id)).counts.ready).toBe(1);
    expect(await reviewOf(hr, await importFile(hr, file('12/2026')))).toMatchObject([
      { state: 'ready', file: { net: 95_000 } },
    ]);
    expect((await importFile((await portal.aCustomer()).hr, file('11/2026'))).state).toBe('error');
  });

  test('an empty file, a header alone and no file at all each say so', async () => {
    const { hr } = await portal.aCustomer();

    expect(await importFile(hr, '')).toMatchObject({
      kind: 'unknown',
      state: 'error',
      problems: [{ code: 'EMPTY_FILE' }],
    });
    expect(await importFile(hr, 'CPF;Nome;Data de Admissão\r\n')).toMatchObject({ kind: 'workers', state: 'no-data' });
    expect(await hr.post('/imports', new FormData())).toMatchProblem(400, 'FILE_REQUIRED');
    expect(await hr.post('/imports', aForm('x', 'x.csv', { period: '11/2026' }))).toMatchProblem(400, 'INVALID_INPUT');
  });

  test('a file over 200 MB is refused, and leaves no import', async () => {
    const { hr } = await portal.aCustomer();

    const answer = await hr.post('/imports', aForm(Buffer.alloc(200 * 1024 ** 2 + 1), 'grande.pdf'));

    expect(answer).toMatchProblem(413, 'TOO_LARGE');
    expect(answer.body.detail).toContain('200 MB');
    expect((await hr.read('/imports')).total).toBe(0);
  });
});
