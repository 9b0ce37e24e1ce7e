import { PDF, PdfArray, PdfDict, PdfName, PdfNumber, PdfString } from '@libpdf/core';
import jsQR from 'jsqr';
import { beforeAll, describe, expect, test } from 'vitest';
import { faultsIn, hasPdfTools, hasSealTools, signaturesIn, visibleText } from '../../../test/pdf-tools.ts';
import { aPlainPdf, aSealable, aSealer, sealedAt, signedElsewhere, withoutEvent } from '../../../test/seals.ts';
import { drawEvidence } from '../../features/seals/server/draw-evidence.ts';
import { makeSealed, trySealing } from '../../features/seals/server/make-sealed.ts';
import { orderSeal } from '../../features/seals/server/order.ts';
import { Keys } from '../../platform/server/keys.ts';
import { withPdf } from '../pdf/document.ts';
import { fingerprintOf } from './key-fingerprint.ts';
import { sealPdf } from './seal-pdf.ts';
import { signerOf } from './signers.ts';
import { verifySeal } from './verify-seal.ts';

const keys = new Keys('a secret of this test, long enough');
const trusted = keys.publicKeys.map(fingerprintOf);
const sealer = aSealer();
const anOrder = (original, overrides, by = keys) => orderSeal(aSealable(by, original, overrides), sealer, by, sealedAt);
const seal = async (...args) => Buffer.from(await makeSealed(anOrder(...args)));
const faultsOf = (bytes) => verifySeal(bytes, trusted).faults;
const attachment = async (bytes, name) => Buffer.from((await PDF.load(bytes)).getAttachment(name));

let original;
let sealed;
beforeAll(async () => {
  original = await aPlainPdf();
  sealed = await seal(original);
});

async function edited(change) {
  const pdf = await PDF.load(original);
  change(pdf);
  return Buffer.from(await pdf.save());
}

/** Seals an order as it is, without the check that would refuse it. */
async function forge({ manifest, envelope, credential, ...order }) {
  const evidencePages = (await drawEvidence({ ...order, manifest }, 1)).bytes;
  const parts = { original: order.original, separate: false, evidencePages, envelope, at: sealedAt };
  return sealPdf(parts, await signerOf(credential));
}

describe('a sealed PDF', () => {
  test.runIf(hasSealTools)('has one PAdES seal after three signers, which Poppler finds valid', () => {
    const report = signaturesIn(sealed);

    expect(report.match(/^Signature #/gm)).toHaveLength(1);
    expect(report).toContain('Signature Type: ETSI.CAdES.detached');
    expect(report).toContain('Total document signed');
    expect(report).toContain('Signature Validation: Signature is Valid.');
    expect(faultsIn(sealed)).toBe('');
  });

  test('passes, and gives any reader its original and its evidence', async () => {
    expect(verifySeal(sealed, trusted)).toMatchObject({ faults: [], events: 3, keyFingerprint: trusted[0] });
    expect((await attachment(sealed, 'original.pdf')).equals(original)).toBe(true);
    expect(JSON.parse(await attachment(sealed, 'evidencias.json')).events).toHaveLength(3);
  });

  test('has a QR code that leads to its check', async () => {
    const { width, height, pixels } = await withPdf(sealed, (document) => document.drawPage(2, 1600));
    const step = pixels.length / (width * height);
    const rgba = Uint8ClampedArray.from({ length: width * 300 * 4 }, (_, at) => pixels[(at >> 2) * step]);

    expect(jsQR(rgba, width, 300).data).toBe('https://rh.example.com/verificar#codigo=7KQ2-M9XD-4TWE');
  });

  test('fails for one changed byte, all through the file and anywhere in the signature', () => {
    const contents = sealed.indexOf('<', sealed.lastIndexOf('/ByteRange'));
    const places = [
      ...Array.from({ length: 200 }, (_, at) => Math.floor((at * (sealed.length - 1)) / 199)),
      ...Array.from({ length: 900 }, (_, at) => contents + 2 * at),
    ];
    const unnoticed = places.filter((at) => {
      const changed = Buffer.from(sealed);
      changed[at] = changed[at] === 0x31 ? 0x32 : 0x31;
      return faultsOf(changed).length === 0;
    });
    const lowerCase = Buffer.from(sealed);
    lowerCase[sealed.indexOf('A', contents)] = 0x61;

    expect(unnoticed).toEqual([]);
    expect(faultsOf(lowerCase)).toEqual([{ code: 'seal-altered' }]);
  });

  test('fails for what is appended, another signature included, and when cut short', async () => {
    expect(faultsOf(Buffer.concat([sealed, Buffer.from('\n')]))).toEqual([{ code: 'bytes-appended', bytes: 1 }]);
    expect(faultsOf(await signedElsewhere(sealed))).toMatchObject([{ code: 'bytes-appended' }]);
    expect(faultsOf(sealed.subarray(0, -1))).toEqual([{ code: 'bytes-altered' }]);
    expect(faultsOf(original)).toEqual([{ code: 'not-sealed' }]);
  });

  test.each([1, 2, 3])('names event %i when it is removed', (sequence) => {
    expect(faultsOf(withoutEvent(sealed, sequence))).toEqual([
      { code: 'bytes-altered' },
      { code: 'event-missing', sequence },
    ]);
  });

  test("fails when sealed again, with another certificate or with the seal's own", async () => {
    const order = anOrder(original);
    const renamed = order.envelope.replace('"name": "Ana Souza"', '"name": "Ana Sousa"');

    expect(faultsOf(await forge({ ...order, ...aSealer() }))).toEqual([{ code: 'other-certificate' }]);
    expect(faultsOf(await forge({ ...order, envelope: renamed }))).toEqual([{ code: 'manifest-altered' }]);
    expect(faultsOf(await forge({ ...order, original: await aPlainPdf('Outro') }))).toEqual([
      { code: 'original-altered' },
    ]);
  });

  test('made with another key agrees with itself, and fails against ours', async () => {
    const foreign = await seal(original, {}, new Keys('the secret of another installation'));

    expect(verifySeal(foreign, null).faults).toEqual([]);
    expect(faultsOf(foreign)).toEqual([{ code: 'foreign-key' }]);
  });

  test('is not made over a broken chain', async () => {
    const sealable = aSealable(keys, original);
    const order = orderSeal({ ...sealable, events: sealable.events.slice(1) }, sealer, keys, sealedAt);

    await expect(makeSealed(order)).rejects.toThrow('event-missing');
  });

  test('keeps the size and rotation that its pages inherit, and adds an upright A4', async () => {
    const odd = await edited((pdf) => {
      const rootRef = pdf.getCatalog().getRef('Pages');
      const [page] = pdf.getPages();
      const box = PdfArray.of(...[0, 0, 200, 3000].map((value) => PdfNumber.of(value)));
      const tree = { Type: PdfName.of('Pages'), Count: PdfNumber.of(1), Parent: rootRef };
      const branch = pdf.createDict({ ...tree, Kids: PdfArray.of(page.ref), MediaBox: box });
      page.dict.delete('MediaBox');
      page.dict.set('Parent', branch);
      pdf.getObject(rootRef).set('Kids', PdfArray.of(branch));
      pdf.getObject(rootRef).set('Rotate', PdfNumber.of(90));
      pdf.getObject(rootRef).set('CropBox', box);
    });
    const sizes = await withPdf(await seal(odd), (document) =>
      [1, 2].map((number) => document.drawPage(number, 300)).map(({ width, height }) => [width, height]),
    );

    expect(sizes).toEqual([
      [300, 20],
      [212, 300],
    ]);
  });

  test.runIf(hasPdfTools)('shows names in any script, or their code points, and runs on to more pages', async () => {
    const names = ['Łukasz Nguyễn Şahin', 'Γιώργος Παπαδόπουλος', 'Олена Ґудзь', '王小明', '김민준', 'やまだ'];
    const bytes = await seal(original, { names: [...names, 'محمد علي', 'राम', 'Ana\u202eSouza'] });
    const shown = visibleText(bytes);

    for (const name of names) expect(shown).toContain(name);
    expect(shown).toMatch(/\p{sc=Arabic}{3}/u);
    expect(shown).toContain('[U+0930][U+093E][U+092E]');
    expect(shown).toContain('Ana[U+202E]Souza');
    expect(shown).toContain('página 2');
    expect(verifySeal(bytes, trusted).manifest.sheet.signers[7].name).toBe('राम');
  });
});

describe('an upload', () => {
  test.runIf(hasSealTools)('that is already signed stays byte for byte, beside a PDF of evidence', async () => {
    for (const signed of [await signedElsewhere(original), sealed]) {
      expect(await trySealing(signed)).toMatchObject({ alreadySigned: true });
      const evidence = await seal(signed, { alreadySigned: true });

      expect(faultsOf(evidence)).toEqual([]);
      expect((await attachment(evidence, 'original.pdf')).equals(signed)).toBe(true);
      expect((await PDF.load(evidence)).getPageCount()).toBe(1);
      expect(signaturesIn(evidence)).toContain('Signature is Valid.');
    }
  });

  test('is taken when the trial seals it, and otherwise refused with its reason', async () => {
    const xfa = PdfDict.of({ Fields: PdfArray.of(), XFA: PdfString.fromString('<xdp/>') });
    const uploads = [
      [original, { pages: 1, alreadySigned: false }],
      [await edited((pdf) => pdf.getOrCreateForm().createSignatureField('vazio')), { pages: 1, alreadySigned: false }],
      [await edited((pdf) => pdf.setProtection({ userPassword: 'abre', ownerPassword: 'dono' })), 'locked'],
      [await edited((pdf) => pdf.setProtection({ ownerPassword: 'dono' })), 'restricted'],
      [original.subarray(0, original.length / 2), 'truncated'],
      [sealed.subarray(0, -200), 'truncated'],
      [Buffer.from('%PDF-1.7\nnada\n%%EOF'), 'damaged'],
      [Buffer.from('nome;cpf'), 'not-pdf'],
      [await edited((pdf) => pdf.getCatalog().set('AcroForm', xfa)), 'xfa'],
      [await edited((pdf) => pdf.getCatalog().set('Collection', new PdfDict())), 'portfolio'],
      [await edited((pdf) => Array.from({ length: 1000 }, () => pdf.addPage())), 'too-long'],
    ];

    for (const [bytes, verdict] of uploads) expect(await trySealing(bytes)).toEqual(verdict);
  });
});
