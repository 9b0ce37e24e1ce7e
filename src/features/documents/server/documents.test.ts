import { randomUUID } from 'node:crypto';
import { beforeAll, expect, test } from 'vitest';
import { anArchive, unzip } from '../../../../test/archives.ts';
import { anAttachment, aPdf } from '../../../../test/attachments.ts';
import { eventually } from '../../../../test/client.ts';
import {
  acknowledge,
  aDocument,
  aPaper,
  aPdfUpload,
  aSending,
  toContracts,
  typeByKey,
} from '../../../../test/documents.ts';
import { aPortal } from '../../../../test/portal.ts';
import { sendBackAs, signAs } from '../../../../test/signatures.ts';
import { reason, recover, remove } from '../../../../test/trash.ts';
import { aWorker } from '../../../../test/workers.ts';
import { onBehalfOf } from '../../../platform/server/actor.ts';
import { addDays, dayOf } from '../../../rules/calendar.ts';
import { purgeJob } from '../../trash/server/purge.ts';
import { documentTypeKeys } from '../schemas.ts';
import { documentsInBundles } from './bundle-source.ts';
import { ownDocuments } from './personal-data.ts';
import { warnOfExpiries } from './warn-of-expiry.ts';

const portal = aPortal({ mail: false });
const day = 24 * 60;
let customer;
let hr;
let company;
let manager;
/** HR that is no main administrator, and has no access to sensitive papers. */
let clerk;
/** Ana is in the manager's team, and Beto is not. */
let ana;
let beto;
let asAna;

beforeAll(async () => {
  customer = await portal.aCustomer();
  ({ hr, company } = customer);
  manager = await customer.aStaffMember({ role: 'GESTOR' });
  const permissions = ['view', 'follow', 'send', 'edit'].map((verb) => `worker-documents.${verb}`);
  clerk = await customer.aStaffMember({ permissions: [...permissions, 'document-types.manage', 'deletions.view'] });
  ana = await aWorker(hr, company, { managerId: manager.personId });
  beto = await aWorker(hr, company);
  asAna = await customer.signInAs(ana);
});

const today = () => dayOf(new Date(portal.now()));
const path = ({ id }, more = '') => `/worker-documents/${id}${more}`;
const idsIn = async (client, list) => (await client.read(list)).items.map(({ id }) => id);
const ask = async (statement) => (await portal.within(customer.customerId, ({ db }) => db.execute(statement))).rows;
const noticesOf = (personId, type) =>
  ask(`select link, "values" from notifications where person_id = '${personId}' and type = '${type}' order by id`);
const noticesAbout = (document, type) =>
  ask(`select person_id, "values" from notifications where link like '%${document.id}' and type = '${type}'`);
const as = (personId, role, work) =>
  portal.within(customer.customerId, async (context) => work(await onBehalfOf(context, personId, role)));
const send = async (sender, recipients, overrides) =>
  sender.post('/document-sendings', { recipients, ...(await aPaper(sender, overrides)) });
const bundled = async (personId, role, audience) => {
  const span = { from: addDays(today(), -1), to: addDays(today(), 1) };
  const scope = { ...span, audience, takerId: null, contracts: [{ id: ana.contractId, spans: [span] }] };
  const items = await as(personId, role, (context) => documentsInBundles.items(context, scope));
  return items.map(({ subjects }) => subjects[0].id);
};

test('a sending reaches those still at a company, stores its files once, and is made once however often it is asked', async () => {
  const other = await customer.aCompany('Outra');
  const [one, two] = [await aWorker(hr, other), await aWorker(hr, other)];
  await aWorker(hr, other, { terminationDate: '2021-05-31' });
  const attachmentIds = [await aPdfUpload(hr), (await anAttachment(hr)).id];
  const body = { ...(await aPaper(hr, { attachmentIds })), recipients: { kind: 'companies', ids: [other.id] } };
  expect(await hr.read(`/document-recipients?kind=companies&ids=${other.id}`)).toEqual({ contracts: 2 });

  const [first, second] = await Promise.all([1, 2].map(() => hr.ok('POST', '/document-sendings', body)));
  expect(first).toMatchObject({ documents: 2, documentId: null });
  expect([second, await hr.ok('POST', '/document-sendings', body)]).toEqual([first, first]);

  const { items } = await hr.read(`/worker-documents?companyId=${other.id}`);
  expect(items.map(({ workerId }) => workerId).sort()).toEqual([one.id, two.id].sort());
  expect(items[0].files).toHaveLength(2);
  expect(items[0].files).toEqual(items[1].files);
  expect(await noticesOf(one.id, 'worker-document.received')).toHaveLength(1);
  expect(await hr.read(path(items[0], '/evidence'))).toMatchObject({ intact: true, documentSha256: items[0].sha256 });
  expect(await idsIn(hr, `/worker-documents?search=${one.registration}`)).toHaveLength(1);

  // Neither deletion takes the files, so each comes back without the other.
  const deletion = await remove(hr, 'worker-documents', items[0].id);
  await remove(hr, 'worker-documents', items[1].id);
  expect((await recover(hr, deletion)).status).toBe(200);
  expect((await hr.get(path(items[0], '/pdf'))).status).toBe(200);
});

test('a manager sends to their team and follows only it', async () => {
  expect(await send(manager, toContracts(ana, beto))).toMatchProblem(404, 'DOCUMENT_RECIPIENT_UNKNOWN');
  expect((await send(manager, { kind: 'companies', ids: [company.id] })).body.documents).toBe(1);
  expect(await idsIn(manager, '/document-recipients/options?kind=contracts')).toEqual([ana.contractId]);
  expect(await idsIn(manager, '/document-recipients/options?kind=companies')).toEqual([company.id]);

  const { id } = await aSending(hr, [ana, beto]);
  expect((await manager.read(`/document-sendings/${id}`)).counts).toMatchObject({ total: 1, pending: 1 });
  expect(await manager.ok('POST', `/document-sendings/${id}/reminders`)).toEqual({ documents: 1 });
  expect(await hr.ok('POST', `/document-sendings/${id}/reminders`)).toEqual({ documents: 1 });
  expect(await hr.post(`/document-sendings/${id}/reminders`)).toMatchProblem(409, 'DOCUMENT_NOBODY_TO_REMIND');
  expect((await hr.read('/document-sendings')).items[0]).toMatchObject({
    id,
    counts: { total: 2 },
    can: { remind: false },
  });
  expect(await noticesOf(beto.id, 'worker-document.reminder')).toHaveLength(1);

  expect(await manager.get(path(await aDocument(hr, ana, { showsPay: true })))).toMatchProblem(404, 'NOT_FOUND');
});

test('a sending goes to whoever is at an allocation today', async () => {
  const unit = await hr.ok('POST', `/companies/${company.id}/units`, { kind: 'allocation', name: 'Portaria' });
  const recipients = { kind: 'allocations', ids: [unit.id] };
  expect(await send(hr, recipients)).toMatchProblem(422, 'DOCUMENT_NO_RECIPIENTS');
  expect(await send(hr, { ...recipients, kind: 'takers' })).toMatchProblem(404, 'DOCUMENT_RECIPIENT_UNKNOWN');

  await aWorker(hr, company, { allocation: unit.name });
  const { documentId } = (await send(hr, recipients)).body;
  expect(await idsIn(hr, `/worker-documents?allocationId=${unit.id}`)).toEqual([documentId]);
});

test('bad input is refused with its cause, and leaves the upload usable', async () => {
  const pdf = await aPdfUpload(hr);
  const picture = (await anAttachment(hr)).id;
  const broken = (await anAttachment(hr, 'roto.pdf', Buffer.from('%PDF-1.7\nnada\nstartxref\n9\n%%EOF\n'))).id;
  const signers = { others: [{ kind: 'manager', capacity: 'manager' }] };
  const before = await ask('select count(*) from worker_documents');

  for (const [overrides, code] of [
    [{ typeId: randomUUID() }, 'DOCUMENT_TYPE_UNKNOWN'],
    [{ attachmentIds: [] }, 'INVALID_INPUT'],
    [{ attachmentIds: [pdf, pdf] }, 'ATTACHMENT_REPEATED'],
    [{ attachmentIds: [await aPdfUpload(clerk)] }, 'ATTACHMENT_NOT_FOUND'],
    [{ type: 'training' }, 'DOCUMENT_EXPIRY_REQUIRED'],
    [{ expiresOn: '2030-01-01' }, 'DOCUMENT_EXPIRY_UNEXPECTED'],
    [{ signers }, 'DOCUMENT_SIGNERS_UNEXPECTED'],
    [{ mode: 'sign' }, 'SIGNERS_TOO_FEW'],
    [{ mode: 'sign', signers, visible: false }, 'DOCUMENT_SIGNERS_SEE_IT'],
    [{ mode: 'sign', signers, attachmentIds: [picture] }, 'DOCUMENT_ONE_PDF'],
    [{ mode: 'sign', signers, attachmentIds: [broken] }, 'PDF_DAMAGED'],
    [{ mode: 'acknowledge', attachmentIds: [pdf, broken] }, 'DOCUMENT_UNREADABLE_FILE'],
  ])
    expect((await send(hr, toContracts(ana), { attachmentIds: [pdf], ...overrides })).body.code).toBe(code);
  // Beto has no manager to sign, so Ana gets nothing either.
  expect((await send(hr, toContracts(ana, beto), { attachmentIds: [pdf], mode: 'sign', signers })).status).toBe(422);

  expect(await ask('select count(*) from worker_documents')).toEqual(before);
  expect((await send(hr, toContracts(ana), { attachmentIds: [pdf] })).status).toBe(201);
});

test('a worker questions a document, HR answers, and they acknowledge it, all in one chain', async () => {
  const document = await aDocument(hr, ana, { mode: 'acknowledge', message: 'Leia com atenção.' });
  const accept = (body) =>
    asAna.post(path(document, '/acknowledgement'), { sha256: document.sha256, readToEnd: true, ...body });
  const stateNow = async () => (await hr.read(path(document))).state;

  expect(await accept()).toMatchProblem(409, 'DOCUMENT_NOT_READ');
  await asAna.ok('POST', path(document, '/reading'));
  expect(await accept({ readToEnd: false })).toMatchProblem(409, 'DOCUMENT_NOT_READ');
  expect(await accept({ sha256: '0'.repeat(64) })).toMatchProblem(409, 'DOCUMENT_DIFFERS');
  expect(await hr.post(path(document, '/answers'), { message: 'Cedo' })).toMatchProblem(409, 'DOCUMENT_STATE');

  await asAna.ok('POST', path(document, '/questions'), { message: 'Vale à noite?' });
  expect(await stateNow()).toBe('review');
  expect(await noticesAbout(document, 'worker-document.questioned')).toMatchObject([{ person_id: hr.personId }]);
  await hr.ok('POST', path(document, '/answers'), { message: 'Vale.' });
  expect(await stateNow()).toBe('answered');
  await acknowledge(asAna, document);
  expect(await accept()).toMatchProblem(409, 'DOCUMENT_STATE');

  expect(await asAna.read(path(document))).toMatchObject({
    state: 'approved',
    message: 'Leia com atenção.',
    messages: [
      { fromWorker: true, text: 'Vale à noite?' },
      { fromWorker: false, text: 'Vale.' },
    ],
  });
  const { intact, events } = await asAna.read(path(document, '/evidence'));
  expect([intact, ...events.map(({ type }) => type)]).toEqual([true, 'read', 'disputed', 'answered', 'agreed']);
  expect(events[3]).toMatchObject({ person: { cpf: ana.cpf }, details: { readToEnd: true } });
  expect((await asAna.read('/me/activity?limit=50')).items).toContainEqual(
    expect.objectContaining({ act: 'Abriu o seu documento', subject: document.title, own: false }),
  );

  const toRead = await aDocument(hr, ana);
  expect(await asAna.post(path(toRead, '/questions'), { message: '?' })).toMatchProblem(
    409,
    'DOCUMENT_NOT_TO_ACKNOWLEDGE',
  );
  await asAna.ok('POST', path(toRead, '/reading'));
  expect((await hr.read(path(toRead))).state).toBe('approved');
});

test('nobody answers their own question', async () => {
  const worker = await aWorker(hr, company);
  const asHr = await customer.aStaffMember({ personId: worker.id });
  const document = await aDocument(hr, worker, { mode: 'acknowledge' });
  await asHr.with({ 'x-profile': 'trabalhador' }).ok('POST', path(document, '/questions'), { message: 'Por quê?' });

  expect(await asHr.post(path(document, '/answers'), { message: 'Porque sim' })).toMatchProblem(403, 'DOCUMENT_OWN');
});

test("a hidden document is in none of its worker's lists, counts, notices, bundles, downloads or trail", async () => {
  const document = await aDocument(hr, ana, { title: 'Para ocultar' });
  const show = (visible, ids = [document.id]) => hr.post('/worker-documents/visibility', { ids, visible });
  const waiting = async () => JSON.stringify(await asAna.read('/me/waiting'));
  const before = await waiting();
  expect(await bundled(ana.id, 'EMPREGADO', 'worker')).toContain(document.id);

  expect(await show(false, [document.id, randomUUID()])).toMatchProblem(404, 'NOT_FOUND');
  expect((await show(false)).body).toEqual({ changed: 1 });
  await hr.read(path(document));

  expect(await idsIn(asAna, '/me/worker-documents?limit=200&visible=false')).toEqual([]);
  for (const more of ['', '/pdf', '/evidence', `/files/${document.files[0].id}`])
    expect(await asAna.get(path(document, more))).toMatchProblem(404, 'NOT_FOUND');
  expect(await waiting()).not.toBe(before);
  expect(await noticesAbout(document, 'worker-document.received')).toEqual([]);
  expect(await bundled(ana.id, 'EMPREGADO', 'worker')).not.toContain(document.id);
  expect(await bundled(hr.personId, 'RH', 'staff')).toContain(document.id);
  expect(JSON.stringify(await as(ana.id, 'EMPREGADO', ownDocuments.read))).not.toContain(document.id);
  expect((await asAna.read('/me/activity')).items[0].subject).not.toBeNull();
  expect(await hr.post(`/document-sendings/${document.sendingId}/reminders`)).toMatchProblem(
    409,
    'DOCUMENT_NOBODY_TO_REMIND',
  );

  await hr.ok('POST', `/document-sendings/${document.sendingId}/visibility`, { visible: true });
  expect(await waiting()).toBe(before);
  expect(await noticesAbout(document, 'worker-document.received')).toHaveLength(1);
});

test('a health paper takes its own permission, is named in no notice, and every reading is audited', async () => {
  const paper = { type: 'medical-certificate', title: 'Atestado de cardiologia' };
  const document = await aDocument(hr, ana, paper);

  for (const outsider of [manager, clerk]) {
    expect(await outsider.get(path(document))).toMatchProblem(404, 'NOT_FOUND');
    expect(await idsIn(outsider, '/worker-documents?search=cardiologia')).toEqual([]);
    expect(await idsIn(outsider, '/document-sendings?search=cardiologia')).toEqual([]);
    expect(await send(outsider, toContracts(ana), paper)).toMatchProblem(403, 'DOCUMENT_TYPE_SENSITIVE');
  }
  expect(await clerk.put(`/document-types/${document.type.id}`, { name: 'Aberto' })).toMatchProblem(
    403,
    'DOCUMENT_TYPE_SENSITIVE',
  );
  expect(JSON.stringify(await noticesAbout(document, 'worker-document.received'))).toMatch(
    /^(?!.*cardiologia).*reservado/,
  );

  await asAna.read(path(document, '/pdf'));
  await hr.read(path(document));
  expect(await ask(`select actor_id from audit_entries where subject_id = '${document.id}' order by id`)).toEqual([
    { actor_id: ana.id },
    { actor_id: hr.personId },
  ]);

  const forTaker = await aDocument(hr, ana, { type: 'protective-equipment' });
  expect(await bundled(hr.personId, 'RH', 'taker')).toEqual([forTaker.id]);
  const deletion = await remove(hr, 'worker-documents', document.id);
  expect(await clerk.get(`/deletions/${deletion}`)).toMatchProblem(404, 'NOT_FOUND');
});

test('types start as the usual ones, read in each language, and can be added, changed and disabled', async () => {
  const english = hr.with({ 'accept-language': 'en-US' });
  const photo = await typeByKey(english, 'photo');
  expect(photo.name).toBe('ID photo');
  await english.ok('PUT', `/document-types/${photo.id}`, { ...photo, enabled: false });
  expect(await typeByKey(hr, 'photo')).toMatchObject({ name: 'Foto 3x4', can: { use: false } });
  expect(await send(hr, toContracts(ana), { type: 'photo' })).toMatchProblem(422, 'DOCUMENT_TYPE_DISABLED');
  expect(await hr.post('/document-types', { name: 'atestado MEDICO' })).toMatchProblem(409, 'DOCUMENT_TYPE_EXISTS');

  const { id: typeId } = await hr.ok('POST', '/document-types', { name: 'Anotação', visibleByDefault: false });
  expect((await aDocument(hr, ana, { typeId })).visible).toBe(false);
});

test('a document follows its signatures, and once signed only a main administrator supersedes it', async () => {
  const bytes = await aPdf();
  const signing = {
    mode: 'sign',
    signers: { others: [{ kind: 'person', personId: hr.personId, capacity: 'employer' }] },
  };
  const upload = await anAttachment(hr, 'aditivo.pdf', bytes);
  const signed = await aDocument(hr, ana, { ...signing, attachmentIds: [upload.id] });
  const returned = await aDocument(hr, ana, signing);
  const supersede = async (sender, document) =>
    sender.post(path(document, '/supersession'), { ...(await aPaper(sender)), reason });

  expect((await asAna.read(path(signed))).ownSigningState).toBe('to-sign');
  expect(await hr.post('/worker-documents/visibility', { ids: [signed.id], visible: false })).toMatchProblem(
    409,
    'DOCUMENT_SIGNERS_SEE_IT',
  );
  expect(await hr.ok('POST', `/document-sendings/${signed.sendingId}/reminders`)).toEqual({ documents: 1 });
  await sendBackAs(asAna, returned.signatureRequestId, 'Falta a data de início.');
  expect((await hr.read(path(returned))).state).toBe('review');
  expect(await supersede(manager, returned)).toMatchProblem(403, 'DOCUMENT_NOT_THE_SENDER');
  expect((await supersede(clerk, returned)).status).toBe(201);
  expect(await hr.read(path(returned))).toMatchObject({ state: 'cancelled', can: { hide: true } });
  await hr.ok('POST', '/worker-documents/visibility', { ids: [returned.id], visible: false });
  expect(await asAna.get(path(returned, '/pdf'))).toMatchProblem(404, 'NOT_FOUND');
  const halfSigned = await aDocument(hr, ana, signing);
  await signAs(asAna, halfSigned.signatureRequestId);
  await supersede(hr, halfSigned);
  expect(await hr.read(path(halfSigned))).toMatchObject({ state: 'cancelled', can: { hide: false } });

  await signAs(asAna, signed.signatureRequestId);
  await signAs(hr, signed.signatureRequestId);
  await eventually(async () => (await asAna.read(path(signed))).state === 'approved');
  const sealed = await asAna.read(path(signed, '/pdf'));
  expect(sealed.includes('/ByteRange')).toBe(true);
  expect(await asAna.read(path(signed, `/files/${signed.files[0].id}`))).toEqual(bytes);

  expect(await supersede(clerk, signed)).toMatchProblem(403, 'DOCUMENT_SIGNED');
  const { documentId } = (await supersede(hr, signed)).body;
  expect(await asAna.read(path(signed))).toMatchObject({
    state: 'approved',
    supersededById: documentId,
    supersessionReason: reason,
  });
  expect((await asAna.read(path({ id: documentId }))).supersedesId).toBe(signed.id);
  expect(await supersede(hr, signed)).toMatchProblem(409, 'DOCUMENT_SUPERSEDED');

  const deletion = await remove(hr, 'worker-documents', signed.id);
  expect(await ask(`select from signature_requests where id = '${signed.signatureRequestId}'`)).toEqual([]);
  expect((await recover(hr, deletion)).status).toBe(200);
  expect(await asAna.read(path(signed, '/pdf'))).toEqual(sealed);
});

test('worker and HR are warned of an expiry once, and a renewal settles it', async () => {
  const training = (worker, days) =>
    aDocument(hr, worker, { type: 'training', mode: 'filed', expiresOn: addDays(today(), days) });
  const run = () => portal.within(customer.customerId, warnOfExpiries);
  const warnings = async (document) => (await noticesAbout(document, 'worker-document.expiring')).length;

  const soon = await training(ana, 10);
  await eventually(() => warnings(soon));
  const later = await training(beto, 45);
  const history = await training(beto, -300);
  await run();
  expect([soon.expiry, later.expiry, history.expiry]).toEqual(['expiring', 'valid', 'renewed']);
  expect([await warnings(soon), await warnings(later), await warnings(history)]).toEqual([1, 0, 0]);
  expect(await noticesOf(hr.personId, 'worker-documents.expiring')).toMatchObject([{ values: { count: 1 } }]);
  expect(await idsIn(hr, '/worker-documents?expiry=due')).toEqual([soon.id]);
  expect(await idsIn(hr, '/worker-documents?expiry=tracked')).toEqual([soon.id, later.id]);

  await training(ana, 375);
  await hr.ok('PUT', path(later, '/expiry'), { expiresOn: addDays(today(), 40) });
  expect(await idsIn(hr, '/worker-documents?expiry=due')).toEqual([]);
  const queued = await ask(
    `select data ->> 'day' as day from pgboss.job where name = 'worker-documents.warn-of-expiry'`,
  );
  expect(queued).toContainEqual({ day: addDays(later.expiresOn, -30) });
  portal.advance(16 * day);
  await run();
  await run();
  expect([await warnings(soon), await warnings(later)]).toEqual([1, 1]);
});

test('a former worker goes on reading their documents', async () => {
  const former = await aWorker(hr, company, { terminationDate: addDays(today(), -30) });
  const document = await aDocument(hr, former, { type: 'termination', category: 'rescission' });
  const asFormer = await customer.signInAs(former);

  expect(await idsIn(asFormer, '/me/worker-documents?category=rescission')).toEqual([document.id]);
  expect((await asFormer.get(path(document, '/pdf'))).status).toBe(200);
});

test('an organisation has its types before anyone reads them, and its export has them and the files', async () => {
  const { hr, company, customerId } = await portal.aCustomer();
  const { rows } = await portal.within(customerId, ({ db }) => db.execute('select key from document_types'));
  expect(rows.map(({ key }) => key).sort()).toEqual([...documentTypeKeys].sort());

  const bytes = await aPdf();
  await aDocument(hr, await aWorker(hr, company), { attachmentIds: [(await anAttachment(hr, 'a.pdf', bytes)).id] });
  const zip = unzip(await hr.read(`/customer-exports/${(await anArchive(hr, '/customer-exports')).id}/file`));
  expect(String(zip['tables/document_types.jsonl'])).toContain('"key":"occupational-exam"');
  expect(Object.values(zip).some((file) => bytes.equals(file))).toBe(true);
});

test("a deleted exam outlasts a shorter retention period, for its type's 20 years, and any legal hold; a shared file goes last", async () => {
  const { hr, company, customerId } = await portal.aCustomer();
  const worker = await aWorker(hr, company);
  await hr.ok('PUT', '/retention', { years: 5 });
  const colleague = await aWorker(hr, company);
  const exam = await aDocument(hr, worker, { type: 'occupational-exam', mode: 'filed', expiresOn: '2020-01-31' });
  const { items } = await hr.read(`/worker-documents?sendingId=${(await aSending(hr, [worker, colleague])).id}`);
  const [own, shared] = [worker, colleague].map(({ id }) => items.find(({ workerId }) => workerId === id));
  const first = await remove(hr, 'worker-documents', own.id);
  const both = await hr.ok('POST', '/deletions/worker-documents', { ids: [shared.id, exam.id], reason });
  const deletions = [first, both.id];
  const [ordinary, occupational] = await Promise.all(deletions.map((id) => hr.read(`/deletions/${id}`)));
  expect(Number.parseInt(occupational.retainedUntil, 10) - Number.parseInt(ordinary.retainedUntil, 10)).toBe(15);

  const inside = async (statement) => (await portal.within(customerId, ({ db }) => db.execute(statement))).rows;
  async function standingsAfter(years) {
    portal.advance(years * 366 * day);
    await purgeJob.run(portal.services, { customerId, due: new Date(0).toISOString() });
    return (await inside('select standing from deletions order by id')).map(({ standing }) => standing);
  }
  expect(await standingsAfter(7)).toEqual(['purged', 'kept']);
  expect(await inside(`select from files where id = '${shared.files[0].id}'`)).toHaveLength(1);
  await inside(`insert into legal_holds values ('${customerId}', gen_random_uuid(), 'Processo', now(), 'Helena')`);
  expect(await standingsAfter(15)).toEqual(['purged', 'kept']);
  await inside('delete from legal_holds');
  expect(await standingsAfter(0)).toEqual(['purged', 'purged']);
  expect(await inside('select from files union all select from document_sendings')).toEqual([]);
});
