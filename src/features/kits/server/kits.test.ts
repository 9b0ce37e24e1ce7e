import { beforeAll, expect, test, vi } from 'vitest';
import { eventually, importFile, publish } from '../../../../test/client.ts';
import { inDays } from '../../../../test/days.ts';
import { toWorkers, typeOf } from '../../../../test/hand-ins.ts';
import { aKit, anIssue, untilIssued } from '../../../../test/kits.ts';
import { aPortal } from '../../../../test/portal.ts';
import { readToEnd, signAs } from '../../../../test/signatures.ts';
import { aTemplate } from '../../../../test/templates.ts';
import { recover, remove } from '../../../../test/trash.ts';
import { aWorker, someone, workersCsv } from '../../../../test/workers.ts';
import { claimBatch, documentsAtOnce } from './claim-batch.ts';
import { makeDocuments } from './make-documents.ts';

const portal = aPortal({ mail: false });
let customer, hr, company, other, limited, manager, ana, asAna, bia, plain, second;

beforeAll(async () => {
  customer = await portal.aCustomer();
  ({ hr, company } = customer);
  other = await customer.aCompany('Outra');
  limited = await customer.aStaffMember({ companyIds: [other.id] });
  manager = await customer.aStaffMember({ role: 'GESTOR' });
  ana = await aWorker(hr, company, { name: 'Ana', managerId: manager.personId, salary: 300_000, cbo: '414105' });
  bia = await aWorker(hr, company, { name: 'Bia' });
  asAna = await customer.signInAs(ana);
  [plain, second] = [await aTemplate(hr, { name: 'Contrato' }), await aTemplate(hr, { name: 'Anexo' })];
});

const part = ({ id: templateId }, mode = 'read') => ({ templateId, mode });
const alone = (template, mode) => ({ template: { ...part(template, mode), category: 'other' } });
const rowsOf = async (staff, { id }, query = '') =>
  (await staff.read(`/kit-issues/${id}/documents?limit=200&${query}`)).items;
const noticesOf = async (client) => (await client.read('/me/notifications?limit=100')).items;

/** Starts an issue whose job never comes, so that the test runs it. */
async function anIdleIssue(staff, body) {
  const queue = vi.spyOn(portal.services.jobs, 'send').mockResolvedValue();
  const { id } = await staff.ok('POST', '/kit-issues', body).finally(() => queue.mockRestore());
  return { id, run: () => makeDocuments.run(portal.services, { customerId: customer.customerId, issueId: id }) };
}

test('a kit brings one notice, is signed in one sitting and asks for its papers; cancelling ends what is open', async () => {
  const [rules, guide] = [await aTemplate(hr, { name: 'Regras' }), await aTemplate(hr, { name: 'Guia' })];
  const templates = [part(plain, 'sign'), part(rules, 'acknowledge'), part(second, 'sign'), part(guide)];
  const kit = await aKit(hr, { templates, paperTypeIds: [(await typeOf(hr, 'photo')).id] });
  const before = (await noticesOf(asAna)).length;
  const issue = await anIssue(hr, [ana], { kitId: kit.id });

  expect(issue).toMatchObject({ workerName: 'Ana', total: 4, counts: { waiting: 4 } });
  expect(await noticesOf(asAna)).toHaveLength(before + 1);
  expect((await hr.read('/kit-summary')).categories[0]).toEqual({
    category: 'admission',
    kits: 1,
    unsigned: 2,
    unread: 2,
    stopped: 0,
  });
  const [{ documents, papersOwed }] = (await asAna.read('/me/kit-issues?category=admission')).items;
  expect([documents.map(({ title }) => title), papersOwed]).toEqual([['Contrato', 'Regras', 'Anexo', 'Guia'], 1]);

  const [first, last] = documents.flatMap(({ signatureRequestId }) => signatureRequestId ?? []);
  await readToEnd(asAna, last);
  expect(await signAs(asAna, first, { alsoIds: [last] })).toMatchObject({ signed: 2 });
  await signAs(hr, first);
  await eventually(async () => (await hr.read(`/kit-issues/${issue.id}`)).counts.done === 1);

  const cancel = () => hr.post(`/kit-issues/${issue.id}/cancellation`, { reason: 'A admissão foi adiada' });
  expect((await cancel()).body.counts).toMatchObject({ done: 1, cancelled: 3, waiting: 0 });
  expect((await asAna.read('/me/hand-ins?show=owed')).items).toEqual([]);
  expect(await cancel()).toMatchProblem(409, 'KIT_NOTHING_TO_CANCEL');
});

test('a missing value stops that document by name, and it goes once the record is mended', async () => {
  const caio = await aWorker(hr, company, { name: 'Caio' });
  const coded = await aTemplate(hr, { name: 'Ficha', text: 'CBO {{contract.cbo}}' });
  const { id: kitId } = await aKit(hr, { category: 'other', templates: [part(plain), part(coded)] });

  expect(await hr.ok('POST', '/kit-checks', { kitId, recipients: toWorkers(ana, bia, caio) })).toMatchObject({
    documents: 6,
    stopped: 2,
    problems: ['Bia', 'Caio'].map((workerName) => ({ workerName, title: 'Ficha', fields: ['CBO'] })),
  });
  const issue = await anIssue(hr, [ana, bia, caio], { kitId });
  const stopped = await rowsOf(hr, issue, 'standing=stopped');
  expect(issue.counts).toMatchObject({ waiting: 4, stopped: 2 });
  expect(stopped[0]).toMatchObject({ workerName: 'Bia', title: 'Ficha', reason: 'Falta no cadastro: CBO.' });
  await eventually(async () => (await noticesOf(hr)).some(({ type }) => type === 'kit-issue.stopped'));

  expect(await manager.read(`/kit-issues/${issue.id}`)).toMatchObject({ total: 2, counts: { stopped: 0 } });
  expect(await manager.post(`/kit-issues/${issue.id}/abandonments`, {})).toMatchProblem(409, 'KIT_NOTHING_STOPPED');

  await portal.within(customer.customerId, ({ db }) =>
    db.execute(`update contract_terms set cbo = '414105' where contract_id = '${bia.contractId}'`),
  );
  await hr.ok('POST', `/kit-issues/${issue.id}/retries`, {});
  expect((await untilIssued(hr, issue.id)).counts).toMatchObject({ waiting: 5, stopped: 1 });
  const { counts } = await hr.ok('POST', `/kit-issues/${issue.id}/abandonments`, { ids: [stopped[1].id] });
  expect(counts).toMatchObject({ waiting: 5, stopped: 0, abandoned: 1 });

  const deletion = await remove(hr, 'workers', caio.id);
  expect((await hr.read(`/kit-issues/${issue.id}`)).total).toBe(4);
  await recover(hr, deletion);
  expect((await hr.read(`/kit-issues/${issue.id}`)).counts).toEqual(counts);
});

test('a crash, two runs at once and a repeated call still issue each document once', async () => {
  const crowd = Array.from({ length: documentsAtOnce / 2 + 1 }, () => someone());
  await publish(hr, await importFile(hr, workersCsv(other, crowd)));
  const { id: kitId } = await aKit(hr, { category: 'other', templates: [part(plain), part(second)] });
  const body = { kitId, recipients: { kind: 'companies', ids: [other.id] } };
  const { id, run } = await anIdleIssue(limited, body);

  const died = await portal.within(customer.customerId, (context) => claimBatch(context, id));
  const [{ blobKey: leftover }] = died.documents;
  await portal.services.blobs.put([Buffer.from('half a PDF')], leftover);
  await Promise.all([run(), run()]);
  await untilIssued(hr, id);
  await run();

  expect(await limited.ok('POST', '/kit-issues', body)).toEqual({ id });
  expect((await hr.read(`/worker-documents?companyId=${other.id}`)).total).toBe(crowd.length * 2);
  await expect(portal.services.blobs.read(leftover)).rejects.toThrow();
  expect(await hr.ok('POST', '/kit-checks', body)).toMatchObject({ repeated: crowd.length });
});

test('a manager issues only to their team, and neither issues nor reads what their profile may not see', async () => {
  const post = (worker, order) => manager.post('/kit-issues', { recipients: toWorkers(worker), ...order });
  expect((await post(bia, alone(plain))).body.code).toBe('DOCUMENT_RECIPIENT_UNKNOWN');
  expect((await anIssue(manager, [ana], alone(plain))).counts.waiting).toBe(1);

  for (const field of ['contract.salary', 'worker.rg']) {
    const guarded = await aTemplate(hr, { name: field, text: `Consta: {{${field}}}`, optional: [field] });
    expect((await post(ana, alone(guarded))).body.code).toBe('TEMPLATE_FIELDS_GUARDED');
    const issue = await anIssue(hr, [ana], alone(guarded));
    const [{ documentId }] = await rowsOf(hr, issue);
    for (const path of [`/kit-issues/${issue.id}`, `/worker-documents/${documentId}`])
      expect(await manager.get(path)).toMatchProblem(404, 'NOT_FOUND');
    expect((await asAna.get(`/worker-documents/${documentId}`)).status).toBe(200);
  }
});

test("the team's pay does not open the rest of the record, which a manager reads only where asked to sign", async () => {
  const signing = ['signatures.follow', 'signatures.own', 'signatures.sign'];
  const permissions = ['kits.view', 'teams.pay', 'worker-documents.view', ...signing];
  const paying = await customer.aStaffMember({ role: 'GESTOR', permissions });
  const drafter = await customer.aStaffMember({ permissions });
  const led = await aWorker(hr, company, { managerId: paying.personId });
  const signers = { others: [{ kind: 'manager', capacity: 'manager' }] };

  for (const [field, status] of Object.entries({ 'contract.salary': 200, 'address.full': 404, 'bank.account': 404 })) {
    const guarded = await aTemplate(hr, { name: field, text: `Consta: {{${field}}}`, optional: [field] });
    const issue = await anIssue(hr, [led], { ...alone(guarded, 'sign'), signers });
    const [{ documentId }] = await rowsOf(hr, issue);
    const { signatureRequestId } = await hr.read(`/worker-documents/${documentId}`);
    const paths = [
      `/kit-issues/${issue.id}`,
      `/worker-documents/${documentId}`,
      `/signature-requests/${signatureRequestId}`,
    ];
    for (const staff of [paying, drafter])
      for (const path of paths) expect((await staff.get(path)).status, `${field} ${path}`).toBe(status);
    expect((await paying.get(`/me/signings/${signatureRequestId}`)).status).toBe(200);
  }
});

test("a manager follows HR's issue, but retries, gives up and cancels only their own", async () => {
  const lacking = await aTemplate(hr, { name: 'Saída', text: '{{date.termination}}' });
  const { id: kitId } = await aKit(hr, { category: 'other', templates: [part(second), part(lacking)] });
  const [ofHr, own] = [await anIssue(hr, [ana], { kitId }), await anIssue(manager, [ana], { kitId })];
  const act = ({ id }, name, body = {}) => manager.post(`/kit-issues/${id}/${name}`, body);
  const why = { reason: 'Emitido por engano' };

  expect(await manager.read(`/kit-issues/${ofHr.id}`)).toMatchObject({
    total: 2,
    can: { retry: false, cancel: false },
  });
  for (const name of ['retries', 'abandonments'])
    expect(await act(ofHr, name)).toMatchProblem(409, 'KIT_NOTHING_STOPPED');
  expect(await act(ofHr, 'cancellation', why)).toMatchProblem(409, 'KIT_NOTHING_TO_CANCEL');
  expect(own.can).toEqual({ retry: true, cancel: true });
  expect((await act(own, 'cancellation', why)).body.counts.cancelled).toBe(2);
});

test('what its issuer no longer reaches stops, and what was cancelled in the queue never goes', async () => {
  const moved = await aWorker(hr, company, { managerId: manager.personId });
  const late = await anIdleIssue(manager, { recipients: toWorkers(moved), ...alone(second) });
  const calledOff = await anIdleIssue(hr, { recipients: toWorkers(moved), ...alone(plain) });
  await portal.within(customer.customerId, ({ db }) =>
    db.execute(`update contracts set manager_id = null where id = '${moved.contractId}'`),
  );
  await hr.ok('POST', `/kit-issues/${calledOff.id}/cancellation`, { reason: 'Emitido por engano' });
  await late.run();
  await calledOff.run();

  expect(await rowsOf(hr, late)).toMatchObject([
    { standing: 'stopped', reason: expect.stringContaining('não tem mais acesso') },
  ]);
  expect((await hr.read(`/worker-documents?workerId=${moved.id}`)).items).toEqual([]);
});

test('a rescission kit reaches a former worker, and a signer who cannot be found stops only that document', async () => {
  const ended = { admissionDate: inDays(-400), terminationDate: inDays(-10) };
  const former = await aWorker(hr, company, { name: 'Zé', managerId: manager.personId, ...ended });
  const signers = { others: [{ kind: 'manager', capacity: 'manager' }] };
  const { id: kitId } = await aKit(hr, { category: 'rescission', templates: [part(plain, 'sign')], signers });
  const issue = await anIssue(hr, [bia, former], { kitId });

  expect((await rowsOf(hr, issue)).map(({ standing }) => standing)).toEqual(['stopped', 'waiting']);
  const asFormer = await customer.signInAs(former);
  const [{ documents }] = (await asFormer.read('/me/kit-issues?category=rescission')).items;
  expect(await signAs(asFormer, documents[0].signatureRequestId)).toMatchObject({ signed: 1 });
});

test('a kit or an order that is wrong as a whole is refused, with its cause', async () => {
  const input = { name: 'Kit', category: 'other', templates: [part(plain)] };
  const issue = (order) => hr.post('/kit-issues', { recipients: toWorkers(bia), ...order });
  const asked = [{ key: 'text-itens', label: 'Itens', type: 'text' }];
  const asking = await aTemplate(hr, { name: 'Recibo', text: '{{asked.text-itens}}', asked });
  const [shared, theirs] = [
    await hr.ok('POST', '/kits', input),
    await limited.ok('POST', '/kits', { ...input, companyId: other.id }),
  ];

  expect(await hr.post('/kits', { ...input, templates: [part(plain), part(plain)] })).toMatchProblem(
    422,
    'KIT_TEMPLATE_REPEATED',
  );
  expect(await limited.post('/kits', input)).toMatchProblem(403, 'KIT_FOR_EVERY_COMPANY');
  expect(await limited.send('DELETE', `/kits/${shared.id}`)).toMatchProblem(403, 'KIT_FOR_EVERY_COMPANY');
  expect(await manager.get(`/kits/${theirs.id}`)).toMatchProblem(404, 'NOT_FOUND');
  expect(await issue({ kitId: theirs.id })).toMatchProblem(422, 'KIT_OTHER_COMPANY');
  expect(await issue({})).toMatchProblem(422, 'KIT_OR_TEMPLATE');
  expect(await issue(alone(plain, 'sign'))).toMatchProblem(422, 'KIT_SIGNERS_NEEDED');
  expect((await issue(alone(asking))).body.code).toBe('TEMPLATE_ANSWER_MISSING');

  await hr.ok('PUT', `/kits/${shared.id}`, { ...input, templates: [part(asking)] });
  const issued = await anIssue(hr, [bia], { kitId: shared.id, askedValues: { 'text-itens': 'Botas' } });
  await hr.ok('DELETE', `/kits/${shared.id}`);
  expect(await hr.read(`/kit-issues/${issued.id}`)).toMatchObject({ title: 'Kit', counts: { waiting: 1 } });
});
