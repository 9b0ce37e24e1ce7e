import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { aForm } from '../../../../test/client.ts';
import { aBundle } from '../../../../test/evidence-bundles.ts';
import { aPayslip } from '../../../../test/payroll.ts';
import { hasSealTools, signaturesIn } from '../../../../test/pdf-tools.ts';
import { aPortal } from '../../../../test/portal.ts';
import { runCracha } from '../../../../test/process.ts';
import { anOperatorCertificate, aPlainPdf, aSealable, withoutEvent } from '../../../../test/seals.ts';
import { aWorker } from '../../../../test/workers.ts';
import { sha256Of } from '../../../formats/evidence/check-chain.ts';
import { checkProof } from '../../../formats/seal/check-proof.ts';
import { verifySeal } from '../../../formats/seal/verify-seal.ts';
import { readConfig } from '../../../platform/server/config.ts';
import { inBackground } from '../../../platform/server/context.ts';
import { Keys } from '../../../platform/server/keys.ts';
import { announceCertificate, inspectPdf, sealDocument } from '../../seals/server/index.ts';
import { sealCertificates } from '../../seals/server/tables.ts';
import { maskName } from './mask-name.ts';

const portal = aPortal({ mail: false });
const folder = mkdtempSync(join(tmpdir(), 'cracha-verify-'));
afterAll(() => rmSync(folder, { recursive: true }));

let original;
let sealed;
let operator;
const seal = async (services = portal.services) =>
  Buffer.from((await sealDocument(services, aSealable(services.keys, original))).sealed);
const certificateOf = (bytes) => verifySeal(bytes, null).certificate;
const checkFile = (bytes) => portal.anonymous.post('/file-verifications', aForm(bytes, 'arquivo.pdf'));
const checkCode = (code) => portal.anonymous.post('/code-verifications', { code });

function saved(name, content) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

beforeAll(async () => {
  original = await aPlainPdf();
  operator = await portal.theOperator();
  expect((await operator.admin.read('/seal')).certificate).toBeNull();
  [sealed] = await Promise.all([seal(), seal()]);
});

describe("the seal's certificate", () => {
  test('is generated once, kept encrypted, and shown to the administrator alone', async () => {
    const rows = await portal.services.database.transaction((db) => db.select().from(sealCertificates));

    expect(rows).toHaveLength(1);
    expect(rows[0].privateKey).not.toContain('PRIVATE KEY');
    expect((await operator.admin.read('/seal')).certificate).toMatchObject({
      ...certificateOf(sealed),
      origin: 'generated',
    });
    expect(await operator.hr.get('/seal')).toMatchProblem(403, 'FORBIDDEN');
  });

  test('is renewed long before it expires', async () => {
    const later = new Date(portal.now() + 6 * 365 * 86_400_000);
    const [first, renewed] = [sealed, await seal({ ...portal.services, clock: () => later })].map(certificateOf);

    expect(renewed.sha256).not.toBe(first.sha256);
    expect(new Date(first.validUntil) > later).toBe(true);
  });

  test.runIf(hasSealTools)("is the operator's while that is valid, and a wrong setting is named", async () => {
    const path = anOperatorCertificate(folder, 'senha');
    const given = (CRACHA_SEAL_CERTIFICATE, CRACHA_SEAL_PASSWORD) => ({
      ...portal.services,
      config: readConfig({ CRACHA_SEAL_CERTIFICATE, CRACHA_SEAL_PASSWORD }),
    });
    const theirs = await seal(given(path, 'senha'));
    const afterExpiry = await seal({ ...given(path, 'senha'), clock: () => new Date(Date.now() + 40 * 86_400_000) });

    expect(certificateOf(theirs)).toMatchObject({ subject: 'Operadora', issuer: 'AC', selfSigned: false });
    expect(signaturesIn(theirs)).toContain('Signature is Valid.');
    expect(certificateOf(afterExpiry)).toEqual(certificateOf(sealed));
    await expect(announceCertificate(given(path, 'errada'))).rejects.toThrow('CRACHA_SEAL_PASSWORD does not open');
    await expect(announceCertificate(given(`${path}x`))).rejects.toThrow('CRACHA_SEAL_CERTIFICATE cannot be read');
    await expect(announceCertificate(given(join(folder, 'own.crt')))).rejects.toThrow('must be a PKCS #12 file');
    expect(() => given('', 'senha')).toThrow('CRACHA_SEAL_CERTIFICATE is required');
  });
});

test('an upload that could not be sealed is refused by name', async () => {
  const inspect = (bytes) => inspectPdf(inBackground(portal.services), bytes, 'contrato.pdf');

  expect(await inspect(original)).toEqual({ pages: 1, alreadySigned: false });
  await expect(inspect(original.subarray(0, 500))).rejects.toMatchObject({
    code: 'PDF_TRUNCATED',
    values: { file: 'contrato.pdf' },
  });
  await expect(inspect(Buffer.alloc(26 * 1024 ** 2))).rejects.toMatchObject({ code: 'PDF_TOO_LARGE' });
});

test('cracha verify passes a sealed PDF, says what vouches for it, and fails one changed byte or removed event', async () => {
  const { keys } = await portal.anonymous.read('/public-keys');
  const changed = Buffer.from(sealed);
  changed[200] ^= 1;
  const file = saved('selado.pdf', sealed);
  const verify = (...args) => runCracha({ CRACHA_DATA_DIR: folder }, 'verify', '--lang', 'en-US', ...args);

  const alone = await verify(file);
  expect(alone).toMatchObject({ exitCode: 0, output: expect.stringContaining('ORIGIN NOT CONFIRMED') });
  expect(alone.output).toContain(keys[0].fingerprint);
  const asPowerShellSaves = Buffer.from(`\ufeff${JSON.stringify({ keys })}`, 'utf16le');
  const withKey = await verify(file, '--json', '--key', saved('chaves.json', asPowerShellSaves));
  expect(JSON.parse(withKey.output)).toMatchObject({ kind: 'sealed-pdf', valid: true, trust: 'given-key' });

  for (const [args, exitCode, words] of [
    [[saved('byte.pdf', changed)], 1, 'content was altered after it was sealed'],
    [[saved('evento.pdf', withoutEvent(sealed, 2))], 1, 'Event 2 was removed'],
    [[file, '--key', 'ab'.repeat(32)], 1, 'a key other than the expected one'],
    [[join(folder, 'nenhum.pdf')], 2, 'cannot be read'],
  ]) {
    expect(await verify(...args)).toMatchObject({ exitCode, output: expect.stringContaining(words) });
  }
}, 120_000);

describe('anyone', () => {
  test("checks a file against this installation's keys, and is told nothing that a failed one claims", async () => {
    const foreign = await seal({ ...portal.services, keys: new Keys('the secret of another installation') });

    expect((await checkFile(sealed)).body).toMatchObject({ kind: 'sealed-pdf', valid: true, events: 3, record: null });
    expect((await checkFile(withoutEvent(sealed, 3))).body.faults[1].message).toBe('O evento 3 foi removido.');
    expect((await checkFile(foreign)).body).toMatchObject({ faults: [{ code: 'foreign-key' }], certificate: null });
    const apart = await sealDocument(portal.services, {
      ...aSealable(portal.services.keys, original),
      alreadySigned: true,
    });
    expect((await checkFile(apart.sealed)).body).toMatchObject({ valid: true, separateSha256: sha256Of(original) });
    expect((await checkFile(original)).body).toMatchObject({ kind: 'unknown', valid: false });
    expect((await checkFile('PK nada')).body).toMatchObject({ valid: false, faults: [{ code: 'damaged-zip' }] });
    expect(await checkFile(Buffer.alloc(61 * 1024 ** 2))).toMatchProblem(413, 'TOO_LARGE');
    expect(await portal.anonymous.post('/file-verifications', {})).toMatchProblem(400, 'FILE_REQUIRED');
  });

  test('checks a confirmation receipt by its code, and sees neither figures, words nor a whole name', async () => {
    const { hr, company, signInAs } = operator;
    const person = await aWorker(hr, company, { name: 'Marina de Albuquerque Teles' });
    const path = `/payslips/${(await aPayslip(hr, company, person)).id}`;
    const worker = await signInAs(person);
    expect((await worker.read(path)).verificationCode).toBeNull();

    await worker.ok('POST', `${path}/confirmation`, { agrees: false, message: 'Faltam horas extras' });
    const { verificationCode, sha256 } = await worker.read(path);
    await hr.ok('POST', `${path}/answer`, { message: 'Entram no próximo mês' });
    await worker.ok('POST', `${path}/confirmation`, { agrees: true });
    const { body } = await checkCode(verificationCode.toLowerCase().replaceAll('-', ' '));

    const masked = { name: 'Marina A*** T***', cpf: expect.stringMatching(/^\*{3}\.\d{3}\.\d{3}-\*\*$/) };
    expect((await worker.read(path)).verificationCode).toBe(verificationCode);
    expect(body).toEqual({
      kind: 'confirmation-receipt',
      title: 'Holerite · Mensal · novembro de 2026',
      company: company.name,
      state: 'Versão em vigor',
      inForce: true,
      intact: true,
      documentSha256: sha256,
      sealedSha256: null,
      people: ['Não concordou', 'Concordou'].map((act) => ({ ...masked, act, at: expect.any(String) })),
    });
    expect(['王小明', 'Ana'].map(maskName)).toEqual(['王***', 'A***']);
  });

  test('checks a bundle, here or offline, and is told which of its files changed', async () => {
    const { hr, company, signInAs } = operator;
    const person = await aWorker(hr, company);
    await aPayslip(hr, company, person);
    const { bytes, files, paths } = await aBundle(await signInAs(person), '/me/evidence-bundles');
    const path = paths.find((name) => name.endsWith('.pdf'));
    const changed = saved('alterado.zip', zipSync({ ...files, [path]: Buffer.from('outro') }));
    const [{ key }] = portal.services.keys.publicKeys;

    expect((await checkFile(bytes)).body).toMatchObject({ kind: 'bundle', valid: true, omitted: [] });
    const clerk = await operator.aStaffMember({ permissions: ['evidence-bundles.create'] });
    const partial = await aBundle(clerk, '/evidence-bundles', { workerId: person.id });
    expect((await checkFile(partial.bytes)).body).toMatchObject({
      valid: true,
      omitted: expect.arrayContaining(['Férias']),
    });
    expect(await checkProof(bytes, ['another'], 'pt-BR')).toMatchObject({ faults: [{ code: 'another-key' }] });
    expect(await runCracha({}, 'verify', saved('dossie.zip', bytes), `--key=${key}`)).toMatchObject({
      exitCode: 0,
      output: expect.stringMatching(/^VÁLIDO/),
    });
    expect(await runCracha({}, 'verify', changed)).toMatchObject({
      exitCode: 1,
      output: expect.stringContaining(`Arquivo alterado: ${path}`),
    });
  });

  test('may guess only so many codes', async () => {
    portal.advance(16);
    for (let guess = 0; guess < 60; guess += 1)
      expect(await checkCode('AAAA-AAAA-AAAA')).toMatchProblem(404, 'VERIFICATION_CODE_UNKNOWN');

    expect(await checkCode('AAAA-AAAA-AAAA')).toMatchProblem(429, 'TOO_MANY_VERIFICATIONS');
  });
});
