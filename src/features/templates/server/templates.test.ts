import { beforeAll, describe, expect, test } from 'vitest';
import { anAttachment, aPdf } from '../../../../test/attachments.ts';
import { hasPdfTools, visibleText } from '../../../../test/pdf-tools.ts';
import { aPortal } from '../../../../test/portal.ts';
import { aTemplate, aTemplateInput, written } from '../../../../test/templates.ts';
import { aWorker } from '../../../../test/workers.ts';
import { inBackground } from '../../../platform/server/context.ts';
import { inspectPdf, sealDocument } from '../../seals/server/index.ts';
import { mergeFields } from '../fields.ts';
import { findVersion } from './find-templates.ts';
import { mergeValuesOf, renderTemplate, requireAskedValues, withAskedValues } from './index.ts';

const portal = aPortal();
let customer;
let hr;
let worker;
let other;
/** HR that reaches only the other company. */
let limited;

beforeAll(async () => {
  customer = await portal.aCustomer();
  hr = customer.hr;
  worker = await aWorker(hr, customer.company, { name: 'Łucja Nguyễn', salary: 286_005, position: 'Operadora' });
  other = await customer.aCompany('Outra');
  limited = await customer.aStaffMember({ companyIds: [other.id] });
});

const preview = (client, design) =>
  client.post('/templates/preview', { name: 'Prévia', contractId: worker.contractId, ...design });
const textOf = (bytes) => visibleText(bytes).replace(/\s+/g, ' ');

/** As a kit does it. */
async function render(template, answers = {}) {
  const [version, values] = await portal.within(customer.customerId, async (context) => [
    await findVersion(context, template),
    (await mergeValuesOf(context, [worker.contractId])).get(worker.contractId),
  ]);
  requireAskedValues([version], answers);
  return renderTemplate(portal.services, version, withAskedValues(values, answers));
}

const refusalOf = (promise) =>
  promise.then(
    () => null,
    ({ code, values }) => [code, values.fields?.['pt-BR'] ?? values.label],
  );

describe.skipIf(!hasPdfTools)('filling', () => {
  const asked = [
    { key: 'prazo', label: 'Prazo', type: 'date' },
    { key: 'valor', label: 'Valor', type: 'money' },
  ];

  test("a document has the worker's values and the typed ones, and can be sealed", async () => {
    const text =
      '{{worker.name}}, {{contract.salary}} ({{contract.salaryInWords}}), {{date.day45}};{{worker.rg}} {{asked.prazo.inWords}}, {{asked.valor}}';
    const template = await aTemplate(hr, { text, asked, optional: ['worker.rg'] });
    const { bytes, pages } = await render(template, { prazo: '2026-03-01', valor: '1050' });

    expect(template).toMatchObject({ showsPay: true, lacks: [], asked: [{ optional: false }, { optional: false }] });
    expect(textOf(bytes)).toContain(
      'Łucja Nguyễn, R$ 2.860,05 (dois mil oitocentos e sessenta reais e cinco centavos), 15/04/2020; 1º de março de 2026, R$ 10,50',
    );
    expect(textOf(bytes)).not.toContain('PRÉVIA');
    expect(await inspectPdf(inBackground(portal.services), bytes, 'termo.pdf')).toEqual({
      pages,
      alreadySigned: false,
    });
    expect(await refusalOf(render(template, { prazo: '2026-03-01' }))).toEqual(['TEMPLATE_ANSWER_MISSING', 'Valor']);
    expect(await refusalOf(render(template, { prazo: '2026-02-30', valor: '1' }))).toEqual([
      'TEMPLATE_ANSWER_INVALID',
      'Prazo',
    ]);
  });

  test("a missing value, or another company's template, stops the document", async () => {
    const template = await aTemplate(hr, { text: '{{worker.name}} {{address.full}} {{bank.account}}' });

    expect(await refusalOf(render(template))).toEqual(['TEMPLATE_VALUES_MISSING', 'Endereço completo, Conta']);
    expect((await refusalOf(render(await aTemplate(hr, { companyId: other.id }))))[0]).toBe('TEMPLATE_OTHER_COMPANY');
  });

  test('a preview needs no saving, names what is missing, and is audited', async () => {
    const everything = Object.keys(mergeFields).map((field) => `{{${field}}}`);
    const content = written([...everything, '{{asked.prazo}}'].join(' '));
    const { body } = await preview(hr.with({ 'accept-language': 'en-US' }), { content, asked });

    expect(body.missing).toEqual(expect.arrayContaining(['Full address', 'Termination date', 'Prazo']));
    expect(body.missing).not.toContain('Salary');
    expect(textOf(Buffer.from(body.pdf, 'base64'))).toContain('[RG]');
    const { rows } = await portal.within(customer.customerId, ({ db }) =>
      db.execute("select person_id from audit_entries where action = 'template.previewed'"),
    );
    expect(rows).toContainEqual({ person_id: worker.id });
  });

  test('an uploaded PDF is filled where its fields were placed, by its copies too', async () => {
    const { id: attachmentId } = await anAttachment(hr, 'ficha.pdf', await aPdf('Ficha'));
    const box = { field: 'worker.name', page: 1, left: 40, top: 100, right: 300, bottom: 116 };
    const content = (change) => ({ kind: 'pdf', attachmentId, placements: [{ ...box, ...change }] });

    expect(await limited.post('/templates/pdf-inspection', { attachmentId })).toMatchProblem(
      422,
      'TEMPLATE_FILE_UNKNOWN',
    );
    expect(await hr.ok('POST', '/templates/pdf-inspection', { attachmentId })).toEqual({
      pages: [{ width: 595.28, height: 841.89 }],
    });
    const template = await aTemplate(hr, { content: content(), companyId: customer.company.id });
    const copy = await hr.ok('POST', `/templates/${template.id}/copies`);

    expect(textOf((await render({ ...copy, companyId: null })).bytes)).toBe('Ficha Łucja Nguyễn ');
    expect(textOf(await hr.read(`/templates/${copy.id}/file`))).toBe('Ficha ');
    expect(await limited.post('/templates/pdf-inspection', { attachmentId })).toMatchProblem(
      422,
      'TEMPLATE_FILE_UNKNOWN',
    );
    for (const off of [{ page: 2 }, { right: 700 }, { bottom: 100 }]) {
      const input = await aTemplateInput(hr, { content: content(off) });
      expect(await hr.post('/templates', input)).toMatchProblem(422, 'TEMPLATE_FIELD_OFF_PAGE');
    }
    const narrow = content({ right: 50 });
    expect((await preview(hr, { content: narrow })).body.tooLong).toEqual(['Nome do trabalhador']);
    expect(await refusalOf(render(await aTemplate(hr, { content: narrow })))).toEqual([
      'TEMPLATE_VALUE_TOO_LONG',
      'Nome do trabalhador',
    ]);
  });
});

test('a signed PDF, and a file that is no PDF, are refused', async () => {
  const sheet = { title: 'Termo', company: { name: 'Empresa', taxId: '' }, code: '', address: 'teste', signers: [] };
  const document = {
    original: await aPdf(),
    alreadySigned: false,
    sheet,
    subject: { kind: 'test', id: '' },
    events: [],
  };
  const signed = await anAttachment(hr, 'assinado.pdf', (await sealDocument(portal.services, document)).sealed);
  const save = async ({ id }) =>
    hr.post('/templates', await aTemplateInput(hr, { content: { kind: 'pdf', attachmentId: id, placements: [] } }));

  expect(await save(signed)).toMatchProblem(422, 'TEMPLATE_PDF_SIGNED');
  expect((await save(await anAttachment(hr))).body.code).toBe('NOT_A_PDF');
});

test('a value in words that is missing is named as the record names it, once', async () => {
  const content = written('{{date.terminationInWords}}, {{date.termination}}');
  expect((await preview(hr, { content })).body.missing).toEqual(['Data de desligamento']);
});

test('a preview keeps to the scope, and to the permissions that guard each field', async () => {
  const drafter = await customer.aStaffMember({ permissions: ['templates.view', 'templates.manage', 'teams.pay'] });
  const tried = (client, field) => preview(client, { content: written(`{{${field}}}`) });

  expect(await tried(limited, 'worker.name')).toMatchProblem(404, 'NOT_FOUND');
  expect((await limited.read('/templates/preview/contracts')).items).toEqual([]);
  expect((await drafter.read('/templates/preview/contracts?search=nguyen')).items).toMatchObject([
    { id: worker.contractId },
  ]);
  expect((await tried(drafter, 'contract.salary')).status).toBe(200);
  for (const field of ['bank.pixKey', 'address.full'])
    expect(await tried(drafter, field)).toMatchProblem(403, 'TEMPLATE_FIELDS_GUARDED');
  const payless = await customer.aStaffMember({ permissions: ['templates.manage'] });
  expect(await tried(payless, 'contract.salaryInWords')).toMatchProblem(403, 'TEMPLATE_FIELDS_GUARDED');
  expect(await tried(hr, 'worker.race')).toMatchProblem(422, 'TEMPLATE_FIELD_UNKNOWN');
});

test('a change of text is a new version, and the earlier one stays', async () => {
  const { id } = await aTemplate(hr, { text: 'Primeira' });
  const save = async (changes) => hr.put(`/templates/${id}`, await aTemplateInput(hr, { version: 1, ...changes }));

  expect((await save({ text: 'Primeira', mode: 'read' })).body.version).toBe(1);
  expect(await save({ text: '{{asked.nada}}' })).toMatchProblem(422, 'TEMPLATE_FIELD_UNKNOWN');
  expect(await save({ text: ' ' })).toMatchProblem(400, 'INVALID_INPUT');
  expect((await save({ text: 'Segunda' })).body.version).toBe(2);
  expect(await save({ text: 'Atrasada' })).toMatchProblem(409, 'TEMPLATE_CHANGED');
  expect(await hr.read(`/templates/${id}?version=1`)).toMatchObject({
    version: 2,
    design: { number: 1, content: written('Primeira') },
    versions: [{ number: 2 }, { number: 1 }],
  });
  await expect(
    portal.within(customer.customerId, ({ db }) => db.execute("update template_versions set name = 'x'")),
  ).rejects.toThrow();
});

test('an archived template leaves the list and cannot be edited, until it is restored', async () => {
  const { id } = await aTemplate(hr, { name: 'Antigo' });
  const listed = async (state) => (await hr.read(`/templates?search=antigo&state=${state}`)).items.map((one) => one.id);
  await hr.ok('POST', `/templates/${id}/archival`);

  expect([await listed('active'), await listed('archived')]).toEqual([[], [id]]);
  expect(await hr.put(`/templates/${id}`, await aTemplateInput(hr, { version: 1 }))).toMatchProblem(
    409,
    'TEMPLATE_ARCHIVED',
  );
  await hr.ok('DELETE', `/templates/${id}/archival`);
  expect(await listed('active')).toEqual([id]);
});

test("HR of one company reads a shared template and changes only its own copy, and never sees another company's", async () => {
  const shared = await aTemplate(hr, { name: 'Comum' });
  const foreign = await aTemplate(hr, { name: 'Alheio', companyId: customer.company.id });
  const input = await aTemplateInput(hr, { version: 1 });

  expect((await limited.read(`/templates/${shared.id}`)).can).toMatchObject({ edit: false, duplicate: true });
  expect(await limited.put(`/templates/${shared.id}`, { ...input, companyId: other.id })).toMatchProblem(
    403,
    'TEMPLATE_SHARED',
  );
  expect(await limited.post(`/templates/${shared.id}/archival`)).toMatchProblem(403, 'TEMPLATE_SHARED');
  expect(await limited.post('/templates', input)).toMatchProblem(403, 'TEMPLATE_SHARED');
  expect(await limited.post('/templates', { ...input, companyId: customer.company.id })).toMatchProblem(
    404,
    'NOT_FOUND',
  );
  expect(await limited.get(`/templates/${foreign.id}`)).toMatchProblem(404, 'NOT_FOUND');
  expect((await limited.read('/templates?search=alheio')).items).toEqual([]);
  const copy = await limited.ok('POST', `/templates/${shared.id}/copies`);
  expect(await limited.read(`/templates/${copy.id}`)).toMatchObject({
    name: 'Comum (cópia)',
    companyId: other.id,
    can: { edit: true },
  });
});

test('each starter is added once, flagged for review', async () => {
  for (const { key } of (await hr.read('/template-starters')).items) {
    const { id } = await hr.ok('POST', '/template-starters/additions', { key });

    expect((await hr.ok('POST', '/template-starters/additions', { key })).id).toBe(id);
    expect((await hr.read(`/templates/${id}`)).needsLegalReview).toBe(true);
  }
  expect((await hr.read('/template-starters')).items.every(({ templateId }) => templateId)).toBe(true);
});

test("a notice takes none of a template's nodes", async () => {
  const notice = { title: 'Aviso', body: written('Olá, {{worker.name}}').body, audience: { kind: 'everyone' } };

  expect(await hr.post('/announcements', notice)).toMatchProblem(400, 'INVALID_INPUT');
});
