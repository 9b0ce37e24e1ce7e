import { randomBytes } from 'node:crypto';
import { concatTransformationMatrix, degrees, drawObject, PDFDocument, PDFName, StandardFonts } from '@cantoo/pdf-lib';
import { expect, test } from 'vitest';
import { faultsIn, hasPdfTools, visibleText } from '../../../test/pdf-tools.ts';
import { bindLeaves, numberPages } from './number-pages.ts';

/** Each page says its number, and has a square of noise with this many pixels a side. */
async function aPdf(pages) {
  const pdf = await PDFDocument.create();
  const font = await pdf.embedFont(StandardFonts.Helvetica);
  for (const [at, { side = 8, turn = 0 }] of pages.entries()) {
    const page = pdf.addPage([400, 600]);
    page.setRotation(degrees(turn));
    page.drawText(`Texto ${at + 1}`, { font, x: 20, y: 560 });
    const picture = { Subtype: 'Image', Width: side, Height: side, ColorSpace: 'DeviceRGB', BitsPerComponent: 8 };
    page.node.setXObject(
      PDFName.of('P'),
      pdf.context.register(pdf.context.stream(randomBytes(side * side * 3), picture)),
    );
    page.pushOperators(concatTransformationMatrix(300, 0, 0, 300, 0, 0), drawObject('P'));
  }
  return pdf.save();
}

test('a PDF over the size is split, a page over it is reduced, and turned pages keep their words', async () => {
  const bytes = await aPdf([{ side: 440 }, { side: 440, turn: 90 }, { turn: 180 }, { turn: 270 }, { side: 700 }]);

  const runs = await numberPages({ title: 'Anexo', bytes, firstPage: 7, most: 1e6 });
  const bound = await bindLeaves(runs);

  expect(runs.map(({ pages, reduced }) => [pages, reduced])).toEqual([
    [1, false],
    [1, false],
    [1, false],
    [1, false],
    [1, true],
  ]);
  expect(Math.max(...runs.map(({ weight }) => weight))).toBeLessThanOrEqual(1e6);
  expect(bound.length).toBeLessThanOrEqual(runs.reduce((total, { weight }) => total + weight, 0));
  if (!hasPdfTools) return;
  expect(faultsIn(bound)).toBe('');
  const pages = visibleText(bound).split('\f');
  for (const at of [0, 1, 2, 3]) expect(pages[at]).toContain(`Texto ${at + 1}`);
  expect(pages.flatMap((page) => page.match(/Folha (\d+)/)?.[1] ?? [])).toEqual(['7', '8', '9', '10', '11']);
});

test('what is no PDF is refused', async () => {
  await expect(numberPages({ title: 'x', bytes: Buffer.from('%PDF-1.7'), firstPage: 1, most: 1e6 })).rejects.toThrow();
});
