import { randomUUID } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { anAfd } from '../../../../test/afd.ts';
import { csv, importFile, publish } from '../../../../test/client.ts';
import { aCnpj, aCpf } from '../../../../test/numbers.ts';
import { aPortal } from '../../../../test/portal.ts';
import { punch } from '../../../../test/punches.ts';
import { aShift, onSchedule } from '../../../../test/schedules.ts';
import { recover, remove } from '../../../../test/trash.ts';
import { aWorker, someone, workersCsv } from '../../../../test/workers.ts';
import { punchesImport } from './import/kind.ts';
import { punchesDuring, punchesKnownUntil, storePunches } from './index.ts';
import { insertNewRuns } from './insert-punches.ts';

const portal = aPortal();
const pis = '12000000012';
const office = ['08:00', '12:00', '13:00', '17:00'];

const daysOf = (who, ...days) =>
  days.flatMap((day) => office.map((time) => ({ cpf: who.cpf, pis: who.pis, at: `2026-11-${day}T${time}` })));
const fileOf = (company, punches, clock) => anAfd(punches, { companyCnpj: company.taxId, ...clock });
const bring = async (hr, file, fields) => publish(hr, await importFile(hr, file, fields));
const listed = async (client, query = '') => (await client.read(`/punches?limit=200&${query}`)).items;
const timesOf = async (hr, { contractId }) =>
  (await listed(hr, `contractId=${contractId}`)).map(({ localTime }) => localTime).reverse();
const numbers = async (hr, state = 'waiting') => (await hr.read(`/punch-numbers?state=${state}`)).items;
const send = async (hr, ...punches) => (await hr.ok('POST', '/punches', { punches })).items;
const outcomes = (items) => items.map(({ result, reason }) => reason?.code ?? result);

async function anotherContract(hr, worker, company, fields = {}) {
  const body = { companyId: company.id, registration: someone().registration, admissionDate: '2021-01-04', ...fields };
  await hr.ok('POST', `/workers/${worker.id}/contracts`, body);
  const { contracts } = await hr.read(`/workers/${worker.id}`);
  return { ...worker, contractId: contracts.find(({ registration }) => registration === body.registration).id };
}

describe('a clock file', () => {
  test('is reviewed by worker, counted by punch, and kept as written', async () => {
    const { hr, company } = await portal.aCustomer();
    const [ana, rui] = [await aWorker(hr, company), await aWorker(hr, company)];
    const punches = [...daysOf(ana, '03', '04'), ...daysOf(rui, '03'), { cpf: rui.cpf, at: '2026-11-03T08:00' }];

    const source = await importFile(hr, fileOf(company, punches));
    expect(source).toMatchObject({ kind: 'punches', counts: { ready: 12, unchanged: 1, held: 0 } });
    expect((await hr.read(`/imports/${source.id}/punches`)).items).toMatchObject([
      { number: ana.cpf, first: '2026-11-03T08:00', last: '2026-11-04T17:00', to: [{ name: ana.name, punches: 8 }] },
      { number: rui.cpf, repeats: 1, to: [{ punches: 4 }] },
    ]);
    expect((await hr.read(`/imports/${source.id}/punches?state=unchanged`)).items).toHaveLength(1);
    expect(await listed(hr)).toEqual([]);

    expect(await publish(hr, source)).toMatchObject({ counts: { published: 12, unchanged: 1 }, can: { undo: false } });
    expect((await listed(hr, `importId=${source.id}&from=2026-11-04&to=2026-11-04`))[0]).toMatchObject({
      worker: { contractId: ana.contractId },
      ...{ at: '2026-11-04T20:00:00.000Z', wallTime: '2026-11-04T17:00', utcOffset: '-03:00' },
      ...{ origin: 'clock', nsr: 8, clock: { number: '99999000010001234' } },
    });
    expect((await hr.read('/clocks')).items).toMatchObject([
      { company: { id: company.id }, lastPunch: '2026-11-04T17:00' },
    ]);
    expect(await hr.post(`/imports/${source.id}/undo`)).toMatchProblem(409, 'NOTHING_TO_UNDO');
  });

  test('gives the same punches whether a pack is written whole or punch by punch', async () => {
    const { hr, company } = await portal.aCustomer();
    const [whole, routed] = [await aWorker(hr, company), await aWorker(hr, company)];
    // A stored punch among the file's is what sends a pack the long way.
    await punch(hr, routed, '2026-11-03', '12:00');
    const times = ['03T08:00', '03T08:00', '04T02:30', '04T17:00'].map((time) => `2026-11-${time}`);
    const punches = [whole, routed].flatMap(({ cpf }) => times.map((at) => ({ cpf, at, offset: '+00:00' })));

    const { id, counts } = await bring(hr, fileOf(company, punches));

    expect(counts).toMatchObject({ published: 6, unchanged: 2 });
    const [first, second] = await Promise.all(
      [whole, routed].map(async ({ contractId }) =>
        (await listed(hr, `contractId=${contractId}&importId=${id}`)).map(({ id, worker, nsr, ...same }) => same),
      ),
    );
    expect(first).toEqual(second);
    expect(first.map(({ localTime }) => localTime)).toEqual([
      '2026-11-04T14:00',
      '2026-11-03T23:30',
      '2026-11-03T05:00',
    ]);
    expect(await listed(hr, `contractId=${whole.contractId}&from=2026-11-04`)).toHaveLength(1);
  });

  test('writes none of its whole packs if a punch has just taken one of their minutes', async () => {
    const { hr, company, customerId } = await portal.aCustomer();
    const [ana, rui] = [await aWorker(hr, company), await aWorker(hr, company)];
    await punch(hr, rui, '2026-11-03', '08:00');
    const runOf = ({ contractId }) => ({
      ...{ contractId, utcOffset: null, origin: 'clock', offline: false, clockId: null, importId: null },
      ...{ receivedAt: new Date(), id: [randomUUID()], at: [Date.parse('2026-11-03T11:00Z') / 1000] },
      ...{ day: ['2026-11-03'], wallTime: ['2026-11-03T08:00'], nsr: [null] },
    });

    const outcomes = await portal.within(customerId, async (context) => [
      await insertNewRuns(context, [ana, rui].map(runOf)),
      await insertNewRuns(context, [runOf(ana)]),
    ]);

    expect(outcomes).toEqual([false, true]);
    expect(await listed(hr)).toHaveLength(2);
  });

  test('adds nothing twice, in any order or at the same time', async () => {
    const { hr, company } = await portal.aCustomer();
    const [worker, stranger] = [await aWorker(hr, company), { cpf: aCpf() }];
    const fileFor = (...days) => fileOf(company, [...daysOf(worker, ...days), ...daysOf(stranger, ...days)]);

    const reviewed = [await importFile(hr, fileFor('04', '05')), await importFile(hr, fileFor('03', '04'))];
    const both = await Promise.all(reviewed.map((source) => publish(hr, source)));
    expect(both.map(({ counts }) => [counts.published, counts.unchanged]).sort()).toEqual([
      [16, 0],
      [8, 8],
    ]);
    expect(await importFile(hr, fileFor('03', '04', '05'))).toMatchObject({
      state: 'finished',
      counts: { ready: 0, unchanged: 24 },
    });
    expect(await timesOf(hr, worker)).toHaveLength(12);
    expect(await numbers(hr)).toMatchObject([{ number: stranger.cpf, waiting: 12 }]);
  });

  test('whose publishing is cut short goes on from where it stopped', async () => {
    const { hr, company } = await portal.aCustomer();
    const punches = Array.from({ length: 201 }, () => ({ cpf: aCpf(), at: '2026-11-03T08:00' }));
    const source = await importFile(hr, fileOf(company, punches));
    const { receive } = punchesImport;
    const spy = vi.spyOn(punchesImport, 'receive').mockImplementationOnce(receive).mockRejectedValue(new Error('Cut'));

    const stopped = await publish(hr, source).finally(() => spy.mockRestore());
    expect(stopped).toMatchObject({ counts: { published: 200, ready: 1 }, problems: [{ code: 'PUBLISHING_STOPPED' }] });
    expect(await publish(hr, source)).toMatchObject({ counts: { published: 201, ready: 0 }, problems: [] });
    expect((await hr.read('/punch-numbers')).total).toBe(201);
  });

  test("without offsets is read in the workplace's zone, and matched by PIS", async () => {
    const { hr } = await portal.aCustomer();
    const company = await hr.ok('POST', '/companies', { name: 'Norte', taxId: aCnpj(), timeZone: 'America/Manaus' });
    const { name, cpf } = someone();
    await hr.ok('POST', '/workers', { name, cpf, pis, contract: { companyId: company.id } });

    await bring(hr, fileOf(company, [{ pis, at: '2026-09-30T23:30' }], { layout: '1510' }));
    await send(hr, { cpf, at: '2026-10-01T03:31:20Z' });
    expect(await listed(hr, 'to=2026-09-30')).toMatchObject([
      { at: '2026-10-01T03:31:00.000Z', localTime: '2026-09-30T23:31', wallTime: '2026-10-01T03:31' },
      { at: '2026-10-01T03:30:00.000Z', wallTime: '2026-09-30T23:30', utcOffset: null, timeZone: 'America/Manaus' },
    ]);
  });

  test("goes to its employer's contract, and a spreadsheet that names none cannot choose", async () => {
    const { hr, company, aCompany } = await portal.aCustomer();
    const other = await aCompany('Outra');
    const first = await aWorker(hr, company);
    const second = await anotherContract(hr, first, other);
    const sheetOf = (column, value) =>
      csv([
        [column, 'Data', 'Hora'],
        [value, '04/11/2026', '08:00'],
      ]);

    await bring(hr, fileOf(other, daysOf(first, '03')));
    expect([await timesOf(hr, first), await timesOf(hr, second)].map(({ length }) => length)).toEqual([0, 4]);

    await bring(hr, sheetOf('CPF', first.cpf), { kind: 'punches' });
    expect(await numbers(hr)).toMatchObject([{ doubt: 'ambiguous', company: null, candidates: [{}, {}] }]);
    await bring(hr, sheetOf('Matrícula', `00${first.registration}`), { kind: 'punches' });
    expect(await listed(hr, 'origin=spreadsheet')).toMatchObject([{ worker: { contractId: first.contractId } }]);
  });

  test("leaves a night shift's exit with the contract that ended the day before", async () => {
    const { hr, company } = await portal.aCustomer();
    const ended = { terminationDate: '2026-11-03' };
    const [left, rehired] = [await aWorker(hr, company, ended), await aWorker(hr, company, ended)];
    const next = await anotherContract(hr, rehired, company, { admissionDate: '2026-11-04' });
    const night = aShift('22:00', '05:00');
    const days = [night, night, night, night, night, null, null];
    await onSchedule(hr, [rehired.contractId], { validFrom: '2026-11-01', days });
    const times = ['2026-11-03T22:00', '2026-11-04T05:10', '2026-11-04T22:00'];

    await bring(
      hr,
      fileOf(
        company,
        [left, rehired].flatMap(({ cpf }) => times.map((at) => ({ cpf, at }))),
      ),
    );
    expect(await timesOf(hr, left)).toEqual(times.slice(0, 2));
    expect(await timesOf(hr, rehired)).toEqual(times.slice(0, 2));
    expect(await timesOf(hr, next)).toEqual(times.slice(2));
    expect(await numbers(hr)).toMatchObject([{ number: left.cpf, doubt: 'not-employed', waiting: 1 }]);
  });

  test('says how far the punches of those who use its clock are known', async () => {
    const { hr, company, customerId } = await portal.aCustomer();
    const [ana, rui, live] = [await aWorker(hr, company), await aWorker(hr, company), await aWorker(hr, company)];
    const ids = [ana, rui, live].map(({ contractId }) => contractId);
    async function known() {
      const until = await portal.within(customerId, (context) => punchesKnownUntil(context, ids));
      return ids.map((id) => until.get(id)?.toISOString().slice(5, 16));
    }
    await punch(hr, live, '2026-11-03', '08:00');

    await bring(hr, fileOf(company, [...daysOf(ana, '04'), ...daysOf(rui, '04')]));
    await bring(hr, fileOf(company, daysOf(ana, '06')));
    await bring(hr, fileOf(company, daysOf(rui, '03')));
    expect(await known()).toEqual(['11-06T20:00', '11-06T20:00', undefined]);

    await bring(hr, fileOf(company, daysOf(ana, '05'), { clockNumber: '99999000010005678' }));
    expect(await known()).toEqual(['11-05T20:00', '11-06T20:00', undefined]);
    await punch(hr, rui, '2026-11-16', '08:00');
    expect(await known()).toEqual(['11-05T20:00', undefined, undefined]);
  });

  test('reaches as far as its header says, but never past its upload', async () => {
    const { hr, company, customerId } = await portal.aCustomer();
    const [ana, rui] = [await aWorker(hr, company), await aWorker(hr, company)];
    const known = async () =>
      (await portal.within(customerId, (context) => punchesKnownUntil(context, [rui.contractId]))).get(rui.contractId);

    await bring(hr, fileOf(company, daysOf(rui, '03')));
    await bring(hr, fileOf(company, daysOf(ana, '04'), { generatedAt: '2026-11-09T09:00' }));
    expect(await known()).toEqual(new Date('2026-11-05T03:00Z'));

    const misdated = ['2099-01-01T08:00', '1900-01-01T00:00'].map((at) => ({ cpf: ana.cpf, at }));
    await bring(hr, fileOf(company, [...daysOf(ana, '05'), ...misdated], { generatedAt: '2026-11-06T09:00' }));
    expect(await known()).toEqual(new Date('2026-11-06T12:00Z'));

    await bring(hr, fileOf(company, daysOf(ana, '06'), { lastDay: '2099-01-01', generatedAt: '2099-01-01T09:00' }));
    expect(+(await known())).toBeLessThanOrEqual(portal.now());
  });

  test("of an unknown employer's registrations is held until HR chooses a company", async () => {
    const { hr, company } = await portal.aCustomer();
    const worker = await aWorker(hr, company);
    const sheet = csv([
      ['CNPJ', 'Matrícula', 'Data', 'Hora'],
      [aCnpj(), worker.registration, '04/11/2026', '08:00'],
    ]);

    expect((await importFile(hr, sheet, { kind: 'punches' })).counts).toMatchObject({ ready: 0, held: 1 });
    await bring(hr, sheet, { kind: 'punches', companyId: company.id });
    expect(await timesOf(hr, worker)).toEqual(['2026-11-04T08:00']);
  });

  const month = resolve(import.meta.dirname, '../../../../../shared/samples/month');
  test.skipIf(!existsSync(month))("of the sample month counts 1,499 of 1,500 (needs ../shared's samples)", async () => {
    const { hr } = await portal.aCustomer();
    const { records } = JSON.parse(readFileSync(`${month}/trabalhadores.xlsx.expected.json`, 'utf8'));
    for (const taxId of new Set(records.map(({ companyCnpj }) => companyCnpj)))
      await hr.ok('POST', '/companies', { name: `Empresa ${taxId}`, taxId });
    await bring(hr, readFileSync(`${month}/trabalhadores.xlsx`));

    const { counts } = await bring(hr, readFileSync(`${month}/afd-671.txt`));
    expect(counts).toMatchObject({ published: 1499, unchanged: 1, held: 0, rejected: 0 });
    expect((await hr.read('/punches')).total).toBe(1499);
    expect(await numbers(hr)).toEqual([]);
  });
});

describe('an unknown number', () => {
  test('waits, is linked, and is remembered until HR says otherwise', async () => {
    const { hr, company } = await portal.aCustomer();
    const worker = await aWorker(hr, company, { admissionDate: '2026-11-04' });
    const late = await aWorker(hr, company, { admissionDate: '2026-12-01' });
    const fileFor = (...days) => fileOf(company, daysOf({ pis }, ...days), { layout: '1510' });
    await bring(hr, fileFor('03', '04'));
    const [{ id, ...number }] = await numbers(hr);
    const link = `/punch-numbers/${id}/link`;
    expect(number).toMatchObject({ kind: 'pis', waiting: 8, doubt: 'unknown', first: '2026-11-03T08:00' });
    expect(JSON.stringify(await hr.read('/me/waiting'))).toContain('"punchNumbersToLink":1');

    expect(await hr.put(link, { contractId: late.contractId })).toMatchProblem(422, 'LINK_OUTSIDE_CONTRACT');
    expect(await numbers(hr, 'linked')).toEqual([]);
    expect(await hr.ok('PUT', link, { contractId: worker.contractId })).toEqual({ linked: 4, left: 4 });
    await bring(hr, fileFor('04', '05'));
    expect(await timesOf(hr, worker)).toHaveLength(8);
    expect(await numbers(hr, 'linked')).toMatchObject([{ linkedTo: { name: worker.name }, doubt: 'not-employed' }]);

    await hr.ok('DELETE', link);
    expect((await bring(hr, fileFor('03', '04', '05', '06'))).counts).toMatchObject({ published: 4, unchanged: 12 });
    expect(await timesOf(hr, worker)).toHaveLength(8);
    expect(await hr.ok('PUT', link, { contractId: worker.contractId, remember: false })).toEqual({
      linked: 4,
      left: 4,
    });
    expect(await numbers(hr, 'linked')).toEqual([]);
  });

  test("that passed to a colleague does not bring its first holder's punches along", async () => {
    const { hr, company } = await portal.aCustomer();
    const [left, heir] = [await aWorker(hr, company, { terminationDate: '2026-11-03' }), await aWorker(hr, company)];
    await bring(hr, fileOf(company, daysOf(left, '03', '05')));
    const [{ id }] = await numbers(hr);
    await hr.ok('PUT', `/punch-numbers/${id}/link`, { contractId: heir.contractId });

    const { counts } = await bring(hr, fileOf(company, daysOf(left, '03', '05', '06')));
    expect(counts).toMatchObject({ published: 4, unchanged: 8 });
    expect((await timesOf(hr, heir))[0]).toBe('2026-11-05T08:00');
  });

  test('linked to a contract that ended goes to the next one from its first morning', async () => {
    const { hr, company } = await portal.aCustomer();
    const person = someone();
    await bring(hr, fileOf(company, daysOf(person, '03')));
    const [{ id }] = await numbers(hr);
    const ended = await aWorker(hr, company, { ...person, terminationDate: '2026-11-03' });
    await hr.ok('PUT', `/punch-numbers/${id}/link`, { contractId: ended.contractId });
    const next = await anotherContract(hr, ended, company, { admissionDate: '2026-11-04' });

    await bring(hr, fileOf(company, daysOf(person, '04')));
    expect(await timesOf(hr, next)).toHaveLength(4);
  });

  test('is set aside and brought back, and linked in one step once its worker is registered', async () => {
    const { hr, company } = await portal.aCustomer();
    const [hired, resent, badge] = [someone(), someone(), someone()];
    await bring(
      hr,
      fileOf(
        company,
        [hired, resent, badge].flatMap((who) => daysOf(who, '03')),
      ),
    );
    const { id } = (await numbers(hr)).find(({ number }) => number === badge.cpf);

    await hr.ok('PUT', `/punch-numbers/${id}/dismissal`);
    await bring(hr, fileOf(company, daysOf(badge, '04')));
    expect(await numbers(hr, 'set-aside')).toMatchObject([{ id, waiting: 8, can: { link: false, bringBack: true } }]);

    const workers = [await aWorker(hr, company, hired), await aWorker(hr, company, resent)];
    await bring(hr, fileOf(company, daysOf(resent, '03')));
    expect(await numbers(hr)).toMatchObject([{ number: hired.cpf, matching: 4, doubt: null }]);
    await hr.ok('DELETE', `/punch-numbers/${id}/dismissal`);
    expect(await hr.ok('POST', '/punch-number-matches')).toEqual({ linked: 4, left: 8 });
    for (const worker of workers) expect(await timesOf(hr, worker)).toHaveLength(4);
    expect(await numbers(hr)).toMatchObject([{ id }]);
  });
});

test('a batch answers for each punch', async () => {
  const { hr, company, customerId } = await portal.aCustomer();
  const { contractId, cpf, registration } = await aWorker(hr, company);
  const tomorrow = new Date(portal.now() + 86_400_000).toISOString();

  const items = await send(
    hr,
    { contractId, at: '2026-11-03T08:00', offline: true },
    { cpf, at: '2026-11-03T11:00:59Z' },
    { registration, at: '2026-11-03T12:00-03:00' },
    { pis, at: '2026-11-03T08:00' },
    { pis, at: '2026-11-03T08:00' },
    { contractId, at: tomorrow },
    { pis, at: tomorrow },
    { contractId, at: '2019-11-03T08:00' },
    { contractId, at: '0001-01-01T08:00' },
    { contractId: company.id, at: '2026-11-03T08:00' },
    { cpf, companyId: contractId, at: '2026-11-03T08:00' },
  );
  expect(outcomes(items)).toEqual([
    ...['stored', 'repeated', 'stored', 'NUMBER_UNKNOWN', 'repeated', 'PUNCH_IN_FUTURE', 'PUNCH_IN_FUTURE'],
    ...['CONTRACT_NOT_IN_FORCE', 'PUNCH_TOO_OLD', 'CONTRACT_UNKNOWN', 'COMPANY_UNKNOWN'],
  ]);
  const [from, until] = [new Date('2026-11-03T11:00Z'), new Date('2026-11-03T15:00Z')];
  const during = await portal.within(customerId, (context) => punchesDuring(context, [contractId], from, until));
  expect(during.get(contractId)).toEqual([{ id: items[0].id, at: from, origin: 'api', offline: true, clockId: null }]);
  for (const bad of [{ at: '2026-11-03T08:00' }, { contractId, at: '2026-02-30T08:00' }, { cpf: '1', at: tomorrow }])
    expect(await hr.post('/punches', { punches: [bad] })).toMatchProblem(400, 'INVALID_INPUT');
});

test('HR limited to a company, and a manager, reach only their own', async () => {
  const { hr, company, aCompany, aStaffMember } = await portal.aCustomer();
  const other = await aCompany('Outra');
  const manager = await aStaffMember({ role: 'GESTOR' });
  const [ours, theirs] = [await aWorker(hr, company, { managerId: manager.personId }), await aWorker(hr, other)];
  const limited = await aStaffMember({ companyIds: [company.id] });
  await bring(hr, fileOf(other, [...daysOf(theirs, '03'), ...daysOf({ cpf: aCpf() }, '03')]));
  const [{ id: theirNumber }] = await numbers(hr);

  expect([await listed(limited), await numbers(limited), (await limited.read('/clocks')).items]).toEqual([[], [], []]);
  expect(await limited.put(`/punch-numbers/${theirNumber}/link`, ours)).toMatchProblem(404, 'NOT_FOUND');
  expect(await limited.ok('POST', '/punch-number-matches')).toEqual({ linked: 0, left: 0 });
  const at = '2026-11-05T08:00';
  expect(outcomes(await send(limited, { contractId: theirs.contractId, at }))).toEqual(['CONTRACT_UNKNOWN']);

  const foreign = await importFile(limited, fileOf(other, daysOf(ours, '04')));
  expect(foreign.counts).toMatchObject({ ready: 0, held: 4 });
  await bring(limited, fileOf(company, [...daysOf(ours, '03'), ...daysOf(theirs, '04')]));
  const [number] = await numbers(limited);
  expect(number).toMatchObject({ number: theirs.cpf, doubt: 'unknown', candidates: [] });
  expect(await limited.put(`/punch-numbers/${number.id}/link`, theirs)).toMatchProblem(404, 'NOT_FOUND');
  expect(await timesOf(hr, theirs)).toHaveLength(4);

  await hr.ok('PUT', `/punch-numbers/${number.id}/link`, theirs);
  expect(await numbers(limited, 'linked')).toMatchObject([{ linkedTo: null, can: { forget: false } }]);
  expect(await limited.delete(`/punch-numbers/${number.id}/link`)).toMatchProblem(403, 'LINK_BEYOND_SCOPE');
  expect(new Set((await listed(manager)).map(({ worker }) => worker.contractId))).toEqual(new Set([ours.contractId]));
  expect(await listed((await portal.aCustomer()).hr)).toEqual([]);
});

test('an original is never changed, and leaves only with its contract', async () => {
  const { hr, company, customerId } = await portal.aCustomer();
  const person = someone();
  const hiring = await bring(hr, workersCsv(company, [person]));
  await bring(hr, fileOf(company, daysOf(person, '03')));
  const before = await listed(hr);

  const rewriting = portal.within(customerId, ({ db }) => db.execute("update punches set at = at + interval '1 hour'"));
  await expect(rewriting).rejects.toMatchObject({ cause: { message: expect.stringContaining('not allowed') } });
  expect(await hr.post(`/imports/${hiring.id}/undo`)).toMatchProblem(409, 'UNDO_WORKERS_IN_USE');

  const deletion = await remove(hr, 'contracts', before[0].worker.contractId);
  expect(await listed(hr)).toEqual([]);
  const kept = await portal.within(customerId, ({ db }) => db.execute('select retained_from_year from deletions'));
  expect(kept.rows[0].retained_from_year).toBeGreaterThanOrEqual(2026);
  await recover(hr, deletion);
  expect(await listed(hr)).toEqual(before);
});

test("a punch needs a contract of its own customer's, which then cannot be deleted from under it", async () => {
  const [{ hr, company, customerId }, other] = [await portal.aCustomer(), await portal.aCustomer()];
  const { contractId } = await aWorker(hr, company);
  const store = (at) =>
    portal.within(at, (context) => storePunches(context, [{ contractId, at: new Date(), origin: 'api' }]));

  await expect(store(other.customerId)).rejects.toThrow();
  await store(customerId);

  const deleting = portal.within(customerId, ({ db }) => db.execute('delete from contracts'));
  await expect(deleting).rejects.toMatchObject({ cause: { code: '23503', constraint: 'keeps_punches' } });
  expect((await other.hr.read('/punches')).total).toBe(0);
});
