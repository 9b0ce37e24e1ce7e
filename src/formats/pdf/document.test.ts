import { PDFDocument } from '@cantoo/pdf-lib';
import { expect, test } from 'vitest';
import { pdfOf } from '../../../test/payroll-pdf.ts';
import { withPdf } from './document.ts';
import { textOf } from './page.ts';

const mark = (x, y, text, style = {}) => ({ x, y, text, font: 'Helvetica', size: 10, ...style });

async function firstPage(bytes) {
  const page = await withPdf(bytes, (pdf) => pdf.readPage(1));
  return { ...page, text: page.lines.map((line) => textOf(line.words)) };
}

const read = async (marks, options = {}) => firstPage(await pdfOf([marks], options));

test.each([{}, { rotate: true }, { across: true }])('text is read by position on a page set as %j', async (options) => {
  const marks = [mark(200, 80, '248,58'), mark(20, 80, 'INSS'), mark(200, 50.5, 'Valor'), mark(20, 50, 'Descrição')];

  expect((await read(marks, options)).text).toEqual(['Descrição Valor', 'INSS 248,58']);
});

test('letters drawn one by one make words', async () => {
  const letters = [...'NET 1.000,00'].map((letter, at) => mark(20 + at * 6, 50, letter, { font: 'Courier' }));

  expect((await read(letters.filter(({ text }) => text !== ' ').reverse())).text).toEqual(['NET 1.000,00']);
});

test('spaced titles are closed up, and initials are not', async () => {
  const marks = [
    mark(20, 30, 'R E C I B O   D E   F É R I A S'),
    mark(20, 50, 'VALOR LÍQUIDO', { spacing: 4 }),
    mark(20, 70, 'MARIA A C S LIMA'),
  ];

  expect((await read(marks)).text).toEqual(['RECIBO DE FÉRIAS', 'VALOR LÍQUIDO', 'MARIA A C S LIMA']);
});

test('fake bold is read once, and different text in one place is reported', async () => {
  expect(await read([mark(20, 50, 'Total 1.111,00', { echo: true })])).toMatchObject({
    text: ['Total 1.111,00'],
    overprinted: [],
  });
  expect((await read([mark(20, 50, '1.111,00'), mark(22, 50, '2.345,67')])).overprinted).toHaveLength(1);
});

test('the bars of a text report part words', async () => {
  const { lines } = await read([mark(20, 50, '|001|SALARIO BASE|  10,00|', { font: 'Courier' })]);

  expect(lines[0].words).toMatchObject([
    { text: '001' },
    { text: 'SALARIO', fenced: true },
    { text: 'BASE', fenced: false },
    { text: '10,00' },
  ]);
});

test('sideways and off-page text stay out of the lines', async () => {
  const marks = [
    mark(20, 50, 'Recibo de Pagamento'),
    mark(500, 55, 'Declaro ter', { angle: -90 }),
    mark(20, 900, 'Fora'),
  ];

  expect(await read(marks)).toMatchObject({
    text: ['Recibo de Pagamento'],
    sideText: ['Declaro ter'],
    unseenText: ['Fora'],
  });
});

test('a filled-in field is read where it stands', async () => {
  const document = await PDFDocument.load(await pdfOf([[mark(20, 50, 'Nome')]]));
  const field = document.getForm().createTextField('name');
  field.setText('Ana');
  field.addToPage(document.getPage(0), { x: 80, y: 788, width: 100, height: 14 });

  expect((await firstPage(await document.save())).text).toEqual(['Nome Ana']);
});
