import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { PDF } from '@libpdf/core';
import { sha256Of } from '../src/formats/evidence/check-chain.ts';
import { makeCertificate } from '../src/formats/seal/certificate.ts';
import { signerOf } from '../src/formats/seal/signers.ts';
import { newId } from '../src/platform/server/database/columns.ts';
import { finishPdf, startPdf, write } from '../src/platform/server/pdf/drawing.ts';

export const sealedAt = new Date('2026-03-10T15:00:00Z');

export function aPlainPdf(words = 'Contrato de trabalho') {
  const pdf = startPdf(words, 'pt-BR');
  write(pdf, words, 40, 40, { width: 500 });
  return finishPdf(pdf);
}

export function aSealer() {
  const credential = makeCertificate('Selo de teste', new Date('2020-01-01'), new Date('2060-01-01'));
  return { credential, certificates: [credential.certificate] };
}

/** Adds a certificate signature, as another program would. */
export async function signedElsewhere(bytes) {
  const signer = await signerOf(aSealer().credential);
  return Buffer.from((await (await PDF.load(bytes)).sign({ signer })).bytes);
}

export const aSheetSigner = (name, overrides = {}) => ({
  name,
  cpf: '52998224725',
  capacity: 'Trabalhador',
  outcome: 'signed',
  level: 'advanced',
  factor: 'Código enviado por e-mail',
  at: sealedAt.toISOString(),
  ip: '203.0.113.7',
  ...overrides,
});

/** What `sealDocument` takes, with one event for each signer, signed with `keys`. */
export function aSealable(keys, original, { names = ['Ana Souza', 'Rui Lima', 'Eva Dias'], ...overrides } = {}) {
  const subject = { kind: 'test', id: newId() };
  const documentSha256 = sha256Of(original);
  const events = [];
  for (const name of names) {
    const statement = JSON.stringify({
      ...{ format: 1, subject, documentSha256, sequence: events.length + 1, type: 'signed', at: sealedAt },
      previous: events.at(-1)?.hash ?? documentSha256,
      person: { id: null, name, cpf: '52998224725' },
      ...{ role: null, ip: null, userAgent: null, timeZone: null, credential: null, message: null },
    });
    const hash = sha256Of(statement);
    events.push({ statement, hash, keyId: keys.currentId, signature: keys.sign(hash) });
  }
  const sheet = {
    title: 'Contrato de trabalho',
    company: { name: 'Empresa de Teste Ltda', taxId: '12ABC34501DE35' },
    code: '7KQ2-M9XD-4TWE',
    address: 'https://rh.example.com/verificar#codigo=7KQ2-M9XD-4TWE',
    signers: names.map((name) => aSheetSigner(name)),
  };
  return { original, alreadySigned: false, sheet, subject, events, ...overrides };
}

/** The sealed file with one event, counted from 1, overwritten with spaces, so that nothing else in it moves. */
export function withoutEvent(sealed, sequence) {
  const raw = Buffer.from(sealed).toString('latin1');
  const all = [...raw.matchAll(/\{\n {6}"statement".*?\n {4}\}/gs)];
  const { index, 0: event } = all[sequence - 1];
  const [from, until] =
    sequence === all.length ? [raw.lastIndexOf(',', index), index + event.length] : [index, index + event.length + 1];
  return Buffer.from(sealed).fill(' ', from, until);
}

/** An operator's PKCS #12 file in `folder`: an RSA key, its certificate, and the authority's that issued it. */
export function anOperatorCertificate(folder, password) {
  const openssl = (line) => execFileSync('openssl', line.split(' '), { cwd: folder, stdio: 'pipe' });
  openssl('req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=AC -keyout ca.key -out ca.crt');
  openssl('req -newkey rsa:2048 -nodes -subj /CN=Operadora -keyout own.key -out own.csr');
  openssl('x509 -req -in own.csr -CA ca.crt -CAkey ca.key -set_serial 7 -days 30 -out own.crt');
  openssl(`pkcs12 -export -inkey own.key -in own.crt -certfile ca.crt -passout pass:${password} -out selo.p12`);
  return join(folder, 'selo.p12');
}
