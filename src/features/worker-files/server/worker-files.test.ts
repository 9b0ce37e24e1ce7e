import { beforeAll, expect, test } from 'vitest';
import { anArchive, pdfsIn, unzip } from '../../../../test/archives.ts';
import { importFile, publish } from '../../../../test/client.ts';
import { aDocument, toContracts, typeByKey } from '../../../../test/documents.ts';
import { aSlip } from '../../../../test/payroll.ts';
import { payrollPdf } from '../../../../test/payroll-pdf.ts';
import { aPortal } from '../../../../test/portal.ts';
import { aWorker } from '../../../../test/workers.ts';
import { addDays, dayOf } from '../../../rules/calendar.ts';

const portal = aPortal();
let customer;
let hr;
let limited;
let worker;
let outsider;
let rules;
let exam;
let elsewhere;
let payslip;
let month;

beforeAll(async () => {
  customer = await portal.theOperator();
  const { company, aCompany, aStaffMember } = customer;
  hr = customer.hr;
  const other = await aCompany('Outra');
  [worker, outsider] = [await aWorker(hr, company), await aWorker(hr, other)];
  await hr.ok('POST', `/workers/${worker.id}/contracts`, { companyId: other.id });
  const second = (await hr.read(`/workers/${worker.id}`)).contracts.find(({ companyId }) => companyId === other.id);
  limited = await aStaffMember({
    companyIds: [company.id],
    permissions: [
      'worker-files.view',
      'document-folders.view',
      'batch-downloads.create',
      'worker-documents.follow',
      'worker-documents.view',
    ],
  });

  await publish(hr, await importFile(hr, await payrollPdf([aSlip(company, worker)])));
  [payslip] = (await hr.read('/payslips')).items;
  const expiresOn = addDays(dayOf(new Date(portal.now())), 10);
  rules = await aDocument(hr, worker);
  exam = await aDocument(hr, worker, {
    title: 'ASO',
    type: 'occupational-exam',
    mode: 'filed',
    category: 'admission',
    expiresOn,
  });
  elsewhere = await aDocument(hr, { contractId: second.id }, { title: 'Regras da outra' });
  await hr.ok('POST', '/hand-ins', { recipients: toContracts(worker), typeId: (await typeByKey(hr, 'identity')).id });
  month = dayOf(new Date(rules.issuedAt)).slice(0, 7);
});

const idsOf = (items) => items.map(({ id }) => id).sort();
const fileOf = (client, year) => client.read(`/worker-files/${worker.id}?year=${year.slice(0, 4)}`);

test("a worker's file has all their contracts, documents, deliveries, expiries and open hand-ins", async () => {
  const file = await fileOf(hr, month);

  expect(file.contracts).toHaveLength(2);
  expect(idsOf(file.documents)).toEqual(idsOf([rules, exam, elsewhere]));
  expect(file.expiries).toMatchObject([{ id: exam.id, expiry: 'expiring' }]);
  expect(file.handIns).toMatchObject([{ state: 'pending' }]);
  expect(file.years.reduce((sum, { total }) => sum + total, 0)).toBe(4);
  expect((await fileOf(hr, payslip.period)).deliveries).toMatchObject([
    { kind: 'payslips', items: [{ id: payslip.id }] },
  ]);
  expect(await fileOf(hr, '1990')).toMatchObject({ documents: [], deliveries: [] });
  expect((await hr.read(`/worker-files/${worker.id}`)).year).toBe(file.years[0].year);
});

test('each part of it takes its own permission and scope, counts included', async () => {
  expect(await fileOf(limited, month)).toMatchObject({
    contracts: [{ id: worker.contractId }],
    years: [{ total: 1 }],
    documents: [{ id: rules.id }],
    deliveries: [],
    expiries: [],
    handIns: [],
    can: { send: false, ask: false, bundle: false },
  });
  expect(await limited.get(`/worker-files/${outsider.id}`)).toMatchProblem(404, 'NOT_FOUND');
});

test('folders count and list the same documents, by company and month', async () => {
  const tree = await hr.read('/worker-document-folders');
  expect(tree.companies.map(({ total }) => total)).toEqual([2, 1]);
  expect(tree.periods).toEqual([{ period: month, total: 3 }]);
  const listed = async (client, query) =>
    idsOf((await client.read(`/worker-document-folders/documents?${query}`)).items);

  expect(await listed(hr, `folder=admission&period=${month}`)).toEqual([exam.id]);
  expect(await listed(hr, `folder=other&companyId=${customer.company.id}`)).toEqual([rules.id]);
  expect(await listed(hr, 'folder=templates')).toEqual([]);
  expect(await listed(hr, 'period=1990')).toEqual([]);
  expect(await listed(limited, 'folder=sent')).toEqual([rules.id]);
  expect((await limited.read('/worker-document-folders')).companies).toMatchObject([
    { id: customer.company.id, total: 1 },
  ]);
});

test('a folder comes as a ZIP with an index, and sensitive papers only when they are asked for', async () => {
  async function zipOf(client, body) {
    const archive = await anArchive(client, '/folder-downloads', body);
    return unzip(await client.read(`/folder-downloads/${archive.id}/file`));
  }
  const usual = await zipOf(hr, {});
  const [path] = pdfsIn(usual);

  expect(pdfsIn(usual)).toHaveLength(2);
  expect(path).toMatch(
    new RegExp(`^empresa-de-teste-ltda-\\w+/${month.replace('-', '/')}/.+-regulamento-interno\\.pdf$`),
  );
  expect(usual[path]).toEqual(await hr.read(`/worker-documents/${rules.id}/files/${rules.files[0].id}`));
  expect(usual['indice.csv'].toString()).toContain(rules.sha256);
  expect(pdfsIn(await zipOf(hr, { withSensitive: true }))).toHaveLength(3);
  expect(pdfsIn(await zipOf(limited, {}))).toEqual([path]);
  expect(await limited.post('/folder-downloads', { withSensitive: true })).toMatchProblem(403, 'FORBIDDEN');
  expect(await hr.post('/folder-downloads', { folder: 'admission' })).toMatchProblem(422, 'FOLDER_EMPTY');
  expect(await hr.post('/folder-downloads', { workerId: worker.id })).toMatchProblem(400, 'INVALID_INPUT');
});

test("the platform sees each customer's volume, retention and holds, and nobody's name", async () => {
  const second = await portal.aCustomer();
  await second.hr.ok('PUT', '/retention', { years: 10 });
  await second.hr.ok('POST', '/legal-holds', { reason: 'Processo de Fulana de Tal' });
  const { items } = await customer.admin.read('/document-stores');
  const storeOf = ({ customerId }) => items.find(({ id }) => id === customerId);

  expect(storeOf(customer).kinds.map(({ total }) => total)).toEqual([1, 3]);
  expect(storeOf(customer).bytes).toBeGreaterThan(rules.files[0].size);
  expect(storeOf(second)).toMatchObject({ files: 0, bytes: 0, kinds: [], retentionYears: 10, legalHolds: 1 });
  expect(JSON.stringify(items)).not.toMatch(/Fulana|Helena|Regulamento/);
  expect(await hr.get('/document-stores')).toMatchProblem(403, 'FORBIDDEN');
});
