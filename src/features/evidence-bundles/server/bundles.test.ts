import { randomBytes } from 'node:crypto';
import { Readable } from 'node:stream';
import { sql } from 'drizzle-orm';
import { beforeAll, describe, expect, test } from 'vitest';
import { anAttachment, aPng } from '../../../../test/attachments.ts';
import { aBenefit } from '../../../../test/benefits.ts';
import { importFile, publish } from '../../../../test/client.ts';
import { aDocument } from '../../../../test/documents.ts';
import { aBundle } from '../../../../test/evidence-bundles.ts';
import { aPayslip, aSlip, publishSecond } from '../../../../test/payroll.ts';
import { payrollPdf } from '../../../../test/payroll-pdf.ts';
import { everythingInside, faultsIn, hasPdfTools, visibleText } from '../../../../test/pdf-tools.ts';
import { aPortal } from '../../../../test/portal.ts';
import { punchDays } from '../../../../test/punches.ts';
import { onSchedule } from '../../../../test/schedules.ts';
import { signAs, signersOf, someRequests, untilSealed } from '../../../../test/signatures.ts';
import { aDisregard, anEntry, enterAdjustment } from '../../../../test/time-adjustments.ts';
import { take } from '../../../../test/time-closing.ts';
import { listedTimesheet } from '../../../../test/timesheets.ts';
import { aWorker } from '../../../../test/workers.ts';
import { sha256Of } from '../../../formats/evidence/check-chain.ts';
import { verifyBundle } from '../../../formats/evidence/verify-bundle.ts';
import { Keys } from '../../../platform/server/keys.ts';
import { finishPdf, startPdf } from '../../../platform/server/pdf/drawing.ts';
import { dayOf } from '../../../rules/calendar.ts';

const portal = aPortal({ mail: false });
const [forStaff, forSelf, forTaker] = ['/evidence-bundles', '/me/evidence-bundles', '/taker-packs'];
const period = '2026-11';
const complaint = 'Faltaram as horas do dia 14';

let customer;
let hr;
let self;
/** Ana leaves the taker on 16 November, and the company on the 30th. Bia stays; Caio was never there. */
let ana;
let bia;
let caio;
let taker;
let disputed;

const verdictOn = ({ bytes }) => verifyBundle(bytes, portal.services.keys.publicKeys);
const ask = async (statement) => (await portal.within(customer.customerId, ({ db }) => db.execute(statement))).rows;
const matching = ({ paths }, pattern) => paths.filter((path) => pattern.test(path));
const textOf = (bundle, pattern) =>
  matching(bundle, pattern)
    .map((path) => (path.endsWith('.pdf') ? visibleText(bundle.files[path]) : bundle.files[path].toString()))
    .join('\n');

/** A page that weighs about this much, and does not shrink. */
function aHeavyPdf(bytes) {
  const pdf = startPdf('Anexo', 'pt-BR');
  pdf.text('Anexo pesado', 40, 40).addContent(`% ${randomBytes(bytes).toString('base64')}`);
  return finishPdf(pdf);
}

beforeAll(async () => {
  customer = await portal.aCustomer();
  const { company } = customer;
  hr = customer.hr;
  ana = await aWorker(hr, company, { name: 'Ana Conceição', taker: 'Hospital Central', admissionDate: '2026-10-01' });
  bia = await aWorker(hr, company, { name: 'Bia Prado', taker: 'Hospital Central' });
  caio = await aWorker(hr, company, { name: 'Caio Zanetti', taker: 'Shopping Norte' });
  const hers = { companyId: company.id, registration: ana.registration, admissionDate: '2026-10-01' };
  await hr.ok('PUT', `/contracts/${ana.contractId}`, { ...hers, taker: 'Shopping Norte', effectiveOn: '2026-11-16' });
  [taker] = (await hr.read(`${forTaker}/takers?search=hospital`)).items;
  self = await customer.signInAs(ana);

  await publish(hr, await importFile(hr, await payrollPdf([aSlip(company, ana), aSlip(company, caio)])));
  const [first] = (await self.read('/me/payslips')).items;
  await self.ok('POST', `/payslips/${first.id}/reading`);
  await self.ok('POST', `/payslips/${first.id}/confirmation`, { agrees: true });
  await publishSecond(hr, [aSlip(company, ana, { salary: 310_000 })], 'correction');
  const hidden = await aPayslip(hr, company, ana, { period: '2026-10' });
  await hr.ok('POST', '/payslips/visibility', { ids: [hidden.id], hidden: true });
  await aBenefit(hr, company, bia);

  await onSchedule(hr, [ana.contractId], { validFrom: '2026-11-01' });
  await punchDays(hr, ana, ['2026-11-13', '2026-11-16'], ['08:00', '08:02', '12:00', '13:00']);
  const repeated = (await hr.read(`/punches?contractId=${ana.contractId}&to=2026-11-13`)).items.at(-2);
  await enterAdjustment(hr, ana, aDisregard(repeated.id));
  await enterAdjustment(hr, ana, anEntry('2026-11-13', '17:00'));
  await enterAdjustment(hr, ana, anEntry('2026-11-16', '17:00', '17:30', '18:00'));
  await hr.ok('POST', `/contracts/${bia.contractId}/leaves`, {
    type: 'vacation',
    startDate: '2026-11-09',
    endDate: '2026-11-18',
  });
  await hr.ok('POST', `/contracts/${ana.contractId}/leaves`, {
    type: 'vacation',
    startDate: '2026-11-23',
    endDate: '2026-11-27',
  });
  const timesheet = await listedTimesheet(hr, ana.contractId, period);
  await take(self, timesheet, 'sending');
  await take(hr, timesheet, 'closing', { unconfirmed: true, unsettledReason: 'Fechado para a folha do mês.' });

  [disputed] = (await self.read('/me/mirrors')).items;
  const files = [
    await anAttachment(self, 'foto.png', aPng()),
    await anAttachment(self, 'um.pdf', await aHeavyPdf(600_000)),
    await anAttachment(self, 'dois.pdf', await aHeavyPdf(600_000)),
  ];
  const dispute = { agrees: false, message: complaint, attachmentIds: files.map(({ id }) => id) };
  await self.ok('POST', `/mirrors/${disputed.id}/reading`);
  await self.ok('POST', `/mirrors/${disputed.id}/confirmation`, dispute);
  await hr.ok('POST', `/mirrors/${disputed.id}/answer`, { message: 'Vamos conferir com a chefia.' });
  await ask(sql`update contracts set termination_date = '2026-11-30' where id = ${ana.contractId}`);
}, 120_000);

describe("a worker's bundle", () => {
  test('holds every version with its proof and nothing of a colleague, verifies, and is audited', async () => {
    const bundle = await aBundle(hr, forStaff, { workerId: ana.id });

    expect(bundle.archive).toMatchObject({ state: 'ready', missing: 0, done: bundle.archive.total });
    expect(await verdictOn(bundle)).toMatchObject({ valid: true, keyTrusted: true, counts: { chains: 3, events: 6 } });
    expect((await verifyBundle(bundle.bytes, new Keys('another').publicKeys)).faults).toEqual([
      { code: 'another-key' },
    ]);
    expect(bundle.manifest.omitted).toEqual([]);
    expect(matching(bundle, /^holerite\/.*conteudo/)).toHaveLength(3);
    expect(matching(bundle, /anexo/)).toHaveLength(3);
    for (const { document, documentSha256 } of bundle.manifest.chains)
      expect(sha256Of(bundle.files[document])).toBe(documentSha256);
    expect(textOf(bundle, /marcacoes\.csv/)).toContain('13/11/2026;08:02;API;sim');
    expect(textOf(bundle, /ajustes\.csv/)).toContain('Inclusão de 17:00;Aceito;Esqueci de marcar');
    expect(
      await ask(sql`select action from audit_entries where subject_id = ${bundle.archive.id} order by id`),
    ).toEqual([{ action: 'evidence-bundle.requested' }, { action: 'evidence-bundle.downloaded' }]);
    if (!hasPdfTools) return;
    for (const path of matching(bundle, /^holerite.*\.pdf$/))
      expect(everythingInside(bundle.files[path])).not.toMatch(/zanetti/i);
    expect(textOf(bundle, /registros\.pdf/)).toContain(complaint);
    expect(textOf(bundle, /ferias\.pdf/)).toContain('23/11/2026');
    expect(textOf(bundle, /^indice/)).toMatch(/oculto[\s\S]*substituído/);
  });

  test("is the former worker's to ask for, without what is hidden from them or HR's CPF on its pages", async () => {
    const bundle = await aBundle(self, forSelf);

    expect(await verdictOn(bundle)).toMatchObject({ valid: true, counts: { events: 6, withheldEvents: 0 } });
    expect(bundle.manifest.omitted).toEqual([]);
    expect(matching(bundle, /^holerite\/.*conteudo/)).toHaveLength(2);
    expect(matching(bundle, /2026-10/)).toEqual([]);
    expect(matching(bundle, /ajustes\.csv/)).toHaveLength(1);
    expect(await self.post(forSelf, { workerId: bia.id })).toMatchObject({ status: 400 });
    expect(await hr.get(`${forStaff}/${bundle.archive.id}/file`)).toMatchProblem(404, 'NOT_FOUND');
    if (hasPdfTools) expect(textOf(bundle, /registros\.pdf/)).toContain(`***.${hr.cpf.slice(3, 6)}.`);
  });

  test('keeps to the period, the permissions and the companies of whoever asks, and says what it left out', async () => {
    const permissions = ['evidence-bundles.create', 'payslips.view', 'payslips.follow'];
    const reader = await customer.aStaffMember({ permissions });
    const elsewhere = await customer.aStaffMember({ companyIds: [(await customer.aCompany('Outra')).id] });

    const bundle = await aBundle(reader, forStaff, { workerId: ana.id });
    const october = await aBundle(hr, forStaff, { workerId: ana.id, from: '2026-10-01', to: '2026-10-31' });

    expect(new Set(matching(bundle, /\//).map((path) => path.split('/')[0]))).toEqual(new Set(['holerite']));
    expect(bundle.manifest).toMatchObject({ chains: [], omitted: (await reader.read(`${forStaff}/contents`)).omitted });
    expect(bundle.manifest.omitted).toEqual(expect.arrayContaining(['Holerite: confirmações', 'Férias']));
    expect(textOf(bundle, /LEIA-ME/)).toContain('Holerite: confirmações');
    expect(matching(october, /2026-11/)).toEqual([]);
    expect(matching(october, /^holerite\/2026-10/)).toHaveLength(2);
    expect(await elsewhere.post(forStaff, { workerId: ana.id })).toMatchProblem(404, 'NOT_FOUND');
    expect(await elsewhere.post(forTaker, { takerId: taker.id, period })).toMatchProblem(404, 'NOT_FOUND');
    expect(await elsewhere.get(`${forTaker}/checklist?takerId=${taker.id}&period=${period}`)).toMatchProblem(
      404,
      'NOT_FOUND',
    );
    expect((await elsewhere.read(`${forTaker}/takers`)).items).toEqual([]);
    const reversed = { workerId: ana.id, from: '2026-02-01', to: '2026-01-01' };
    expect(await hr.post(forStaff, reversed)).toMatchProblem(400, 'BUNDLE_PERIOD_REVERSED');
  });

  test('comes as volumes within their size, numbered throughout, with exact files beside them', async () => {
    const bundle = await aBundle(hr, forStaff, { workerId: ana.id, volumeMegabytes: 1 });
    const volumes = matching(bundle, /^volume/);

    expect(volumes).toEqual(['volume-001.pdf', 'volume-002.pdf']);
    for (const path of volumes) expect(bundle.files[path].length).toBeLessThanOrEqual(1e6);
    expect(await verdictOn(bundle)).toMatchObject({ valid: true, counts: { events: 6 } });
    expect(matching(bundle, /^originais\/.*anexo/)).toHaveLength(3);
    if (!hasPdfTools) return;
    for (const path of volumes) expect(faultsIn(bundle.files[path])).toBe('');
    const pages = textOf(bundle, /^volume/)
      .split('\f')
      .slice(0, -1);
    expect(pages.map((page) => Number(page.match(/Folha (\d+)\s*$/)?.[1]))).toEqual(pages.map((_, at) => at + 1));
    const [, page] = textOf(bundle, /^indice/).match(/Vol\. 2, fl\. (\d+): anexo dois/);
    expect(pages[page - 1]).toContain('Anexo pesado');
    expect(pages.join()).toContain(complaint);
  });
});

test('a sealed PDF is printed in the volumes, and goes beside them byte for byte', async () => {
  const [id] = await someRequests(portal, customer, [{ contractId: caio.contractId, signers: signersOf([hr]) }]);
  const signer = await customer.signInAs(caio);
  await signAs(signer, id);
  await signAs(hr, id);
  await untilSealed(hr, id);

  const bundle = await aBundle(signer, forSelf, { volumeMegabytes: 10 });

  const { events } = JSON.parse(bundle.files[bundle.manifest.chains[0].path]);
  const { sealedSha256 } = JSON.parse(events.at(-1).statement).details;
  expect(await verdictOn(bundle)).toMatchObject({ valid: true });
  expect(bundle.manifest.files.map(({ sha256 }) => sha256)).toContain(sealedSha256);
  expect(bundle.files['volume-001.pdf'].includes('/ByteRange')).toBe(false);
  if (hasPdfTools) expect(textOf(bundle, /^volume/)).toMatch(/Caio Zanetti assinou[\s\S]*Cópia sem o selo/);
});

describe("a taker's pack", () => {
  test('is first a list of what each worker lacks', async () => {
    const { contracts, omitted } = await hr.read(`${forTaker}/checklist?takerId=${taker.id}&period=${period}`);

    expect(omitted).toEqual([]);
    expect(contracts.map(({ name, spans, gaps }) => [name, spans, gaps.map(({ kind }) => kind)])).toEqual([
      [ana.name, [{ from: '2026-11-01', to: '2026-11-15' }], ['unconfirmed', 'no-benefit-receipt', 'disputed']],
      [bia.name, [{ from: '2026-11-01', to: '2026-11-30' }], ['no-payslip', 'unconfirmed', 'no-mirror']],
    ]);
    expect(await hr.post(forTaker, { takerId: taker.id, period: '2019-01' })).toMatchProblem(422, 'NOBODY_AT_TAKER');
  });

  test('has only the days there and no private words, and still verifies', async () => {
    const pack = await aBundle(hr, forTaker, { takerId: taker.id, period });

    expect(await verdictOn(pack)).toMatchObject({ valid: true, counts: { events: 3, withheldEvents: 2 } });
    expect(matching(pack, /holerite.*conteudo/)).toEqual([expect.stringMatching(/ana-conceicao.*versao-2/)]);
    expect(matching(pack, /anexo|caio|fechamento/)).toEqual([]);
    expect(matching(pack, /ferias\.pdf/)).toEqual([expect.stringContaining('bia-prado')]);
    expect(textOf(pack, /(marcacoes|ajustes)\.csv/)).toContain('13/11/2026;08:00');
    expect(textOf(pack, /(marcacoes|ajustes)\.csv/)).not.toMatch(/^16\/11\/2026|Esqueci/m);
    expect(textOf(pack, /^pendencias/)).toContain(`Bia Prado;${bia.registration};Sem holerite`);
    expect(textOf(pack, hasPdfTools ? /./ : /\.(json|csv|txt)$/)).not.toMatch(/Faltaram|Vamos conferir|foto\.png/);
  });

  test('has, and misses, signed documents only of the types marked for takers', async () => {
    const signer = await customer.signInAs(bia);
    const send = async (type, title) =>
      (await aDocument(hr, bia, { type, title, mode: 'sign', signers: signersOf([hr]) })).signatureRequestId;
    for (const id of [await send('contract-amendment', 'Aditivo'), await send('disciplinary', 'Advertência')]) {
      await signAs(signer, id);
      await signAs(hr, id);
      await untilSealed(hr, id);
    }
    await send('protective-equipment', 'Ficha de EPI');
    await send('disciplinary', 'Suspensão');
    await someRequests(portal, customer, [
      { contractId: bia.contractId, signers: signersOf([hr]), title: 'Empréstimo' },
    ]);

    const pack = await aBundle(hr, forTaker, { takerId: taker.id, period: dayOf(new Date(portal.now())).slice(0, 7) });

    expect(matching(pack, /aditivo.*registros\.json/)).toHaveLength(1);
    expect(matching(pack, /advertencia/)).toEqual([]);
    expect(textOf(pack, /^pendencias/)).toContain('Ficha de EPI');
    expect(textOf(pack, hasPdfTools ? /./ : /\.(json|csv|txt)$/)).not.toMatch(/Advertência|Suspensão|Empréstimo/);
  });
});

test('what is already broken is reported, and fails the check', async () => {
  const stored = await ask(sql`select key from files where name in ('foto.png', 'um.pdf') order by name`);
  await portal.services.blobs.put(Readable.from(['outra coisa']), stored[0].key);
  await portal.services.blobs.remove(stored[1].key);
  await ask(sql`update deliveries set state = 'agreed' where id = ${disputed.id}`);

  const bundle = await aBundle(hr, forStaff, { workerId: ana.id, volumeMegabytes: 1 });

  expect(bundle.archive).toMatchObject({ state: 'ready', missing: 3 });
  expect((await verdictOn(bundle)).faults).toEqual([
    { code: 'stored-file-changed', path: expect.stringContaining('foto.png'), atBuild: true },
    { code: 'file-unavailable', path: expect.stringContaining('um.pdf'), atBuild: true },
    { code: 'event-missing', sequence: 4, path: expect.stringContaining('registros.json'), atBuild: true },
  ]);
  expect(textOf(bundle, /LEIA-ME/)).toContain('O registro 4 foi removido');
});
