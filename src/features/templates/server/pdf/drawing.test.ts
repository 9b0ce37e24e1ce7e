import { degrees, PDFDocument } from '@cantoo/pdf-lib';
import { describe, expect, test } from 'vitest';
import { aPng } from '../../../../../test/attachments.ts';
import { faultsIn, hasPdfTools, visibleText } from '../../../../../test/pdf-tools.ts';
import { wordsOn, written } from '../../../../../test/templates.ts';
import { lineOf } from '../../body.ts';
import { drawPlaced, tryFilling } from './placed.ts';
import { drawWritten } from './written.ts';

const company = {
  name: 'Empresa de Teste Ltda',
  taxId: '11.222.333/0001-81',
  logo: `data:image/png;base64,${aPng().toString('base64')}`,
};
const order = (values = {}) => ({ title: 'Termo', company, values, missing: [], preview: false });
const paragraph = (words, align) => ({ type: 'paragraph', attrs: { align }, content: lineOf(words) });
const draw = (content, values) => drawWritten({ type: 'doc', content }, order(values));

describe.skipIf(!hasPdfTools)('a written template', () => {
  test('keeps every word, in order, between the head and the foot of numbered pages', async () => {
    const numbers = Array.from({ length: 2000 }, (_, at) => `n${at}`);
    const { bytes, pages } = await draw([paragraph(numbers.join(' '), 'justify')]);
    const words = wordsOn(bytes).filter(({ text }) => /^n\d+$/.test(text));

    expect(faultsIn(bytes)).toBe('');
    expect(words.map(({ text }) => text)).toEqual(numbers);
    expect(words.every((word) => word.left > 63 && word.right < 532 && word.top > 100 && word.bottom < 775)).toBe(true);
    expect(words.filter(({ right }) => right > 531).length).toBeGreaterThan(100);
    expect(visibleText(bytes).match(/Empresa de Teste Ltda|Página \d de \d/g)).toEqual(
      Array.from({ length: pages }, (_, at) => [company.name, `Página ${at + 1} de ${pages}`]).flat(),
    );
  });

  test('centres a line of mixed styles, and breaks pages without leaving a blank one', async () => {
    const pageBreak = { type: 'pageBreak' };
    const content = [
      pageBreak,
      paragraph('um **dois** três', 'center'),
      pageBreak,
      pageBreak,
      paragraph('fim'),
      pageBreak,
      paragraph(''),
    ];
    const { bytes, pages } = await draw(content);
    const at = Object.fromEntries(wordsOn(bytes).map((word) => [word.text, word]));

    expect([pages, at.um.page, at.fim.page]).toEqual([2, 1, 2]);
    expect((at.um.left + at.três.right) / 2).toBeCloseTo(595.28 / 2, 0);
  });

  test('prints names in other scripts, and wraps a word that is wider than the page', async () => {
    const values = { a: 'Nguyễn Łukasz', b: '山田太郎', c: 'र', d: 'x'.repeat(400) };
    const { bytes } = await drawWritten(written('{{a}}, **{{b}}**, {{c}}\n{{d}}').body, order(values));

    expect(visibleText(bytes)).toMatch(/Nguyễn Łukasz,\s*山田太郎,\s*\[U\+0930\]/);
    expect(visibleText(bytes).match(/x/g)).toHaveLength(400);
    expect(wordsOn(bytes).every(({ right }) => right < 532)).toBe(true);
  });
});

describe.skipIf(!hasPdfTools)('fields placed on a PDF', () => {
  const box = { field: 'name', page: 1, left: 50, top: 80, right: 200, bottom: 96, size: 12, align: 'left' };

  async function aSheet(prepare = () => {}) {
    const pdf = await PDFDocument.create();
    await prepare(pdf.addPage([500, 700]), pdf);
    return pdf.save();
  }

  test.each([0, 90, 180, 270, -90])('land upright in their box on a cropped page turned by %i°', async (angle) => {
    const original = await aSheet((page) => {
      page.setMediaBox(-20, 10, 500, 700);
      page.setCropBox(30, 60, 400, 900);
      page.setRotation(degrees(angle));
    });
    const { bytes } = await drawPlaced(original, [box], order({ name: 'Dandara' }));
    const [word] = wordsOn(bytes);

    const seen = angle % 180 === 0 ? { width: 400, height: 650 } : { width: 650, height: 400 };
    expect((await tryFilling(original)).pages).toEqual([seen]);
    expect(faultsIn(bytes)).toBe('');
    expect(word.text).toBe('Dandara');
    expect(word.left).toBeCloseTo(50, 0);
    expect(word.right).toBeCloseTo(96, 0);
    expect([word.top > 80, word.bottom < 96]).toEqual([true, true]);
  });

  test('shrink to fit, and are named when even the smallest type is too large', async () => {
    const boxes = [box, { ...box, field: 'address', top: 200, bottom: 210 }];
    const values = {
      name: 'Maria Aparecida dos Santos Oliveira Albuquerque Lins',
      address: 'Rua Comprida '.repeat(12),
    };
    const { bytes, tooLong } = await drawPlaced(await aSheet(), boxes, order(values));
    const words = wordsOn(bytes);

    expect(tooLong).toEqual(['address']);
    expect(words.map(({ text }) => text).join(' ')).toBe(values.name);
    expect(words.every((word) => word.right <= 200 && word.top >= 80 && word.bottom <= 96.5)).toBe(true);
  });

  test("take the place of a form's own field, which would hide them, and leave its others", async () => {
    const original = await aSheet((page, pdf) => {
      pdf.getForm().createTextField('under').addToPage(page, { x: 45, y: 600, width: 200, height: 22 });
      pdf.getForm().createTextField('apart').addToPage(page, { x: 45, y: 100, width: 200, height: 22 });
    });
    const { bytes } = await drawPlaced(original, [box], order({ name: 'Dandara' }));

    expect((await PDFDocument.load(bytes)).getPage(0).node.Annots().size()).toBe(1);
  });
});
