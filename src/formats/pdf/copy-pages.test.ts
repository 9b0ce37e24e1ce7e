import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PDFDocument, PDFName, PDFString } from '@cantoo/pdf-lib';
import { afterAll, describe, expect, test } from 'vitest';
import { ana, bruno, carla } from '../../../test/payroll-pdf/people.ts';
import { payrollPages, payrollPdf, pdfOf } from '../../../test/payroll-pdf.ts';
import { openPageSource } from './copy-pages.ts';
import { withPdf } from './document.ts';

const hasQpdf = !spawnSync('qpdf', ['--version']).error;
if (!hasQpdf) console.warn('Skipping the independent check of page copies: qpdf is not installed.');
const folder = mkdtempSync(join(tmpdir(), 'cracha-copies-'));
afterAll(() => rmSync(folder, { recursive: true }));

/** Every object of the file, used or not, decompressed by a program that shares no code with ours. */
function expanded(bytes) {
  writeFileSync(join(folder, 'copy.pdf'), bytes);
  const options = ['--qdf', '--preserve-unreferenced', '--object-streams=disable', '--decode-level=all'];
  return execFileSync('qpdf', [...options, join(folder, 'copy.pdf'), '-']).toString('latin1');
}

const workers = [1, 2, 3];
const marksIn = (bytes) => [...new Set(expanded(bytes).match(/WORKER-\d/g))].sort();
const copyOf = async (bytes, pages) => (await openPageSource(bytes)).copy(pages);
const textOf = (bytes, page) =>
  withPdf(bytes, (pdf) => pdf.readPage(page).lines.map((line) => line.words.map((word) => word.text).join(' ')));

/** `build` gives a function from a worker to the entries of their page, with its content under `content`. */
async function threePages(build) {
  const document = await PDFDocument.create();
  const { context } = document;
  const stream = (content, entries = {}) => context.register(context.flateStream(content, entries));
  const object = (entries) => context.register(context.obj(entries));
  const Font = { F: object({ Type: 'Font', Subtype: 'Type1', BaseFont: 'Helvetica' }) };
  const text = (worker) => `BT /F 12 Tf 20 50 Td (WORKER-${worker}) Tj ET`;
  const BBox = [0, 0, 200, 100];
  const form = (content, Resources) =>
    stream(content, { Type: 'XObject', Subtype: 'Form', BBox, ...(Resources && { Resources }) });
  const each = (make) => Object.fromEntries(workers.map((worker) => [`R${worker}`, make(worker)]));
  const slip = (worker) => form(text(worker), { Font });
  const mark = (worker) => PDFString.of(`WORKER-${worker}`);
  const pages = workers.map(() => document.addPage([200, 100]));
  const entriesOf = build({ document, pages, stream, object, Font, text, BBox, form, each, slip, mark });
  for (const [at, { node }] of pages.entries()) {
    const { content = text(at + 1), Resources = { Font }, ...entries } = entriesOf(at + 1);
    for (const [name, value] of Object.entries({ Contents: stream(content), Resources, ...entries })) {
      if (value === null) node.delete(PDFName.of(name));
      else node.set(PDFName.of(name), context.obj(value));
    }
  }
  return document.save();
}

const drawing =
  (Resources, operator = 'Do') =>
  (worker) => ({ Resources, content: `/R${worker} ${operator}` });

const structures = {
  'shared forms': ({ object, each, slip }) => drawing(object({ XObject: each(slip) })),
  'inherited resources': ({ document, each, slip }) => {
    document.catalog.Pages().set(PDFName.of('Resources'), document.context.obj({ XObject: each(slip) }));
    return drawing(null);
  },
  'nested forms': ({ object, each, slip, form }) => {
    const inner = object({ XObject: each(slip) });
    return drawing({ XObject: each((worker) => form(`/R${worker} Do`, inner)) });
  },
  "forms that use the page's resources": ({ object, each, form, text, Font }) =>
    drawing(object({ Font, XObject: each((worker) => form(text(worker))) })),
  'a common form with everybody in its resources': ({ each, slip, form, text, Font }) => {
    const Frame = form('0 0 9 9 re S', { XObject: each(slip) });
    return (worker) => ({ Resources: { Font, XObject: { Frame } }, content: `/Frame Do ${text(worker)}` });
  },
  'shared images': ({ object, each, stream }) => {
    const entries = { Subtype: 'Image', Width: 8, Height: 1, BitsPerComponent: 8, ColorSpace: 'DeviceGray' };
    return drawing(object({ XObject: each((worker) => stream(`WORKER-${worker}`, entries)) }));
  },
  'shared patterns': ({ object, each, stream, text, Font, BBox }) => {
    const entries = { PatternType: 1, PaintType: 1, TilingType: 1, BBox, XStep: 200, YStep: 100, Resources: { Font } };
    const Resources = object({ Pattern: each((worker) => stream(text(worker), entries)) });
    return (worker) => ({ Resources, content: `/Pattern cs /R${worker} scn 0 0 200 100 re f` });
  },
  'soft masks': ({ object, each, slip }) =>
    drawing(object({ ExtGState: each((worker) => ({ SMask: { S: 'Luminosity', G: slip(worker) } })) }), 'gs'),
  'a Type 3 font with a glyph for each': ({ object, each, stream, slip, BBox }) => {
    const CharProcs = each((worker) => stream(`200 0 d0 /R${worker} Do`));
    const Encoding = { Differences: [49, 'R1', 'R2', 'R3'] };
    const metrics = { FontBBox: BBox, FontMatrix: [1, 0, 0, 1, 0, 0], FirstChar: 49, LastChar: 51, Widths: [1, 1, 1] };
    const T = object({
      Type: 'Font',
      Subtype: 'Type3',
      ...metrics,
      CharProcs,
      Encoding,
      Resources: { XObject: each(slip) },
    });
    return (worker) => ({ Resources: { Font: { T } }, content: `BT /T 1 Tf (${worker}) Tj ET` });
  },
  'shared properties': ({ object, each, mark, text, Font }) => {
    const Resources = object({ Font, Properties: each((worker) => ({ Owner: mark(worker), All: workers.map(mark) })) });
    return (worker) => ({ Resources, content: `/Span /R${worker} BDC ${text(worker)} EMC` });
  },
  'annotation appearances': ({ object, each, slip, form, BBox }) => {
    const shared = object({ XObject: each(slip) });
    const stamp = (worker, F) =>
      object({ Subtype: 'Stamp', Rect: BBox, F, AP: { N: form(`/R${worker} Do`, shared), D: slip(1) } });
    return (worker) => ({ content: '', Annots: [stamp(worker, 4), stamp(3, 2)] });
  },
  'fields of one form': ({ document, object, slip, mark, BBox }) => {
    const Kids = document.context.obj([]);
    const Parent = object({ FT: 'Tx', T: PDFString.of('name'), Kids });
    return (worker) => {
      Kids.push(object({ Subtype: 'Widget', Rect: BBox, Parent, V: mark(worker), AP: { N: slip(worker) } }));
      return { content: '', Annots: [Kids.get(worker - 1)] };
    };
  },
  'links and threads to other pages':
    ({ pages, object, BBox }) =>
    () => ({
      Annots: pages.map(({ ref }) => object({ Subtype: 'Link', Rect: BBox, Dest: [ref, 'Fit'] })),
      B: pages.map(({ ref }) => object({ P: ref })),
    }),
  'PieceInfo, metadata and thumbnails': ({ stream, text, Font, BBox }) => {
    const all = stream('WORKER-1 WORKER-2 WORKER-3');
    const extras = { PieceInfo: { Writer: { Private: all } }, Metadata: all, Thumb: all, Invented: all };
    return (worker) => ({
      ...extras,
      Resources: { XObject: { R: stream(text(worker), { Subtype: 'Form', BBox, Resources: { Font }, ...extras }) } },
      content: '/R Do',
    });
  },
  'outlines, structure and attachments': ({ document, object, mark }) => {
    document.catalog.set(PDFName.of('Outlines'), object({ First: object({ Title: mark(1) }) }));
    document.catalog.set(PDFName.of('StructTreeRoot'), object({ K: workers.map((worker) => ({ Alt: mark(worker) })) }));
    document.attach(Buffer.from('WORKER-3'), 'payroll.csv');
    return (worker) => ({ StructParents: worker });
  },
  'names in strings, comments and inline images': ({ object, each, slip }) => {
    const Resources = object({ XObject: each(slip) });
    const decoys = '% /R1 Do\n/Note <</Text (a \\) (/R1 Do))>> DP BI /W 6 /H 1 /BPC 8 /CS /G ID /R3 Do EI';
    return (worker) => ({ Resources, content: `${decoys} /#52${worker} Do` });
  },
  'content in several streams': ({ object, each, slip, stream }) => {
    const Resources = object({ XObject: each(slip) });
    return (worker) => ({ Resources, Contents: [stream(`/R${worker}`), stream('Do')] });
  },
};

describe.skipIf(!hasQpdf)("a copy holds its own worker and nobody else's data", () => {
  test.each(Object.entries(structures))('from %s', async (_name, build) => {
    const source = await threePages(build);
    const copy = await copyOf(source, [2]);

    expect(marksIn(source)).toEqual(['WORKER-1', 'WORKER-2', 'WORKER-3']);
    expect(marksIn(copy)).toEqual(['WORKER-2']);
    expect(await textOf(copy, 1)).toEqual(await textOf(source, 2));
  });

  test('from a payroll whose pages share their resources', async () => {
    const source = await openPageSource(await payrollPdf([ana, carla, bruno], { sharedResources: true }));

    expect(expanded(await source.copy([2, 3])).match(/SOURCE-PAGE-\d/g)).toEqual(['SOURCE-PAGE-2', 'SOURCE-PAGE-3']);
    expect(expanded(await source.copy([1])).match(/SOURCE-PAGE-\d/g)).toEqual(['SOURCE-PAGE-1']);
  });
});

test("a file with only an owner's password is copied, with its rotation", async () => {
  const source = await pdfOf(payrollPages([ana, bruno], 'wrapped-descriptions'), {
    rotate: true,
    ownerPassword: 'secret',
  });

  const copy = await copyOf(source, [2]);

  expect(await textOf(copy, 1)).toEqual(await textOf(source, 2));
  expect((await PDFDocument.load(copy)).getPage(0).getRotation().angle).toBe(90);
});

test('the same pages always give the same bytes', async () => {
  const source = await threePages(structures['annotation appearances']);

  expect(await copyOf(source, [2])).toEqual(await copyOf(source, [2]));
});

describe('no copy is made', () => {
  test.each([
    ['of a stream that ends inside a string', () => () => ({ content: 'BT (never closed' })],
    [
      'of text with no width',
      ({ text }) =>
        (worker) => ({ content: `0 Tz ${text(3)} 100 Tz ${text(worker)}` }),
    ],
    ['of text with no size', () => () => ({ content: 'BT /F 0 Tf (WORKER-3) Tj ET' })],
    [
      'of a stream in an unknown encoding',
      ({ document: { context } }) =>
        () => ({ Contents: context.register(context.stream('?', { Filter: 'Secret' })) }),
    ],
    ['of a form that draws itself', ({ form }) => drawing({ XObject: { R2: form('/R2 Do') } })],
  ])('%s', async (_what, build) => {
    await expect(copyOf(await threePages(build), [2])).rejects.toThrow();
  });

  test.each([[[0]], [[2]], [[]]])('of the pages %j of a file that has one', async (pages) => {
    await expect(copyOf(await payrollPdf([ana]), pages)).rejects.toThrow(RangeError);
  });
});
