import { PDFDocument } from '@cantoo/pdf-lib';
import { describe, expect, test } from 'vitest';
import { drawMarks, penAt, right } from '../../../test/payroll-pdf/pen.ts';
import { ana, bruno, carla, otherBruno } from '../../../test/payroll-pdf/people.ts';
import { drawScan } from '../../../test/payroll-pdf/scan.ts';
import { layouts, payrollPages, payrollPdf, pdfOf } from '../../../test/payroll-pdf.ts';
import { readPayslipPdf } from './read.ts';

const half = (payslip) => payrollPages([payslip], 'two-per-page')[0];
const moved = (marks, down) => marks.filter((mark) => !mark.frame).map((mark) => ({ ...mark, y: mark.y + down }));

function written(top, ...rows) {
  const marks = [];
  for (const [at, cells] of rows.entries()) penAt(marks, 22, top).row(at * 12, cells);
  return marks;
}

/** Reads a file whose first page has Bruno's payslip and whatever `add` draws; Carla follows. */
async function readWith(add) {
  const page = (document) => {
    drawMarks(document, half(bruno));
    if (typeof add === 'function') add(document);
    else drawMarks(document, add);
  };
  return readPayslipPdf(await pdfOf([page, half({ ...carla, items: ana.items })]));
}

const ownersOfFirstPage = ({ records }) => records.filter((record) => record.ownsPages && record.pages.includes(1));
const invisibly = (marks) => (document) => drawMarks(document.addContent('3 Tr'), marks);

describe('a page is not given away', () => {
  test.each([
    ['below the edge of the page', moved(half(ana), 900)],
    ['in invisible ink', invisibly(half(ana))],
    ['in white', (document) => drawMarks(document.fillColor('white'), moved(half(ana), 400))],
    ['clipped out of view', (document) => drawMarks(document.rect(0, 0, 1, 1).clip(), moved(half(ana), 400))],
    ['too small to see', (document) => drawMarks(document.scale(0.01), half(ana))],
    ['upside down', (document) => drawMarks(document.rotate(180, { origin: [297, 421] }), half(ana))],
    ['as a picture', (document) => drawScan(document, 430)],
    ['as a small picture off the page', (document) => drawScan(document, 900, 40)],
    ['in a note', (document) => document.note(30, 500, 20, 20, `${ana.name} 1.234,56`)],
    ['as a header alone', moved(half(ana), 700).filter((mark) => mark.y < 770)],
    ['as totals alone', moved(half(ana), 200).filter((mark) => mark.y > 500)],
    ['as items alone', moved(half(ana), 400).filter((mark) => mark.y > 510 && mark.y < 600)],
    ['as a CPF alone', written(500, [[0, '123.456.789-09']])],
    ["as a colleague's name alone", written(500, [[0, 'Carla Mendes Nogueira']])],
    [
      'in words that the reader does not know',
      written(
        500,
        [
          [0, 'Mitarbeiter'],
          [80, 'Ana Lúcia Prado'],
        ],
        [[0, 'Auszahlung'], right(300, '1.234,56')],
      ),
    ],
    ['as a line of a bank list', written(500, [[0, '12'], [40, 'ANA LUCIA PRADO'], right(300, '1.234,56')])],
  ])("with another's payslip %s", async (_how, add) => {
    const reading = await readWith(add);

    expect(ownersOfFirstPage(reading)).toEqual([]);
    for (const record of reading.records.filter(({ cpf }) => cpf === bruno.cpf)) {
      expect(record.items.map((item) => item.description)).toEqual(['HORAS NORMAIS', 'INSS']);
    }
    expect(reading.records.at(-1)).toMatchObject({ cpf: carla.cpf, ownsPages: true });
  });

  test.each([0, 2, 5, 8, 17, 30, 60, 130])('with a payslip printed over it, %i points lower', async (down) => {
    const reading = await readWith(moved(half(ana), down));

    expect(ownersOfFirstPage(reading)).toEqual([]);
    for (const { cpf, items, net } of reading.records.filter((record) => record.pages.includes(1))) {
      const own = [ana, bruno].find((worker) => worker.cpf === cpf)?.items ?? [];
      expect(own.map((item) => item.description)).toEqual(
        expect.arrayContaining(items.map((item) => item.description)),
      );
      expect([null, own.reduce((sum, item) => sum + item.earning - item.deduction, 0)]).toContain(net);
    }
  });

  test('when it was cropped from a page of two', async () => {
    const document = await PDFDocument.load(await payrollPdf([ana, bruno], { layout: 'two-per-page' }));
    document.getPage(0).setCropBox(0, 430, 595, 412);

    const { records } = await readPayslipPdf(await document.save());

    expect(records).toMatchObject([{ cpf: ana.cpf, ownsPages: false }]);
  });

  test('when two workers stand side by side', async () => {
    const layout = { ...layouts['copies-side-by-side'], copies: 1, slots: 2 };

    const { records } = await readPayslipPdf(await payrollPdf([ana, bruno], { layout }));

    expect(records).toMatchObject([ana, bruno].map(({ cpf, items }) => ({ cpf, items, ownsPages: false })));
  });

  test.each(Object.keys(layouts))('when two pages in the %s layout are printed on one sheet', async (layout) => {
    const halve = (worker, x, y) =>
      payrollPages([worker], layout)[0]
        .filter((mark) => !mark.frame)
        .map((mark) => ({
          ...mark,
          x: x + mark.x * 0.35,
          y: y + mark.y * 0.35,
          size: mark.size * 0.35,
          spacing: (mark.spacing ?? 0) * 0.35,
        }));

    for (const [x, y] of [
      [298, 0],
      [298, 4],
      [298, 40],
      [0, 400],
    ]) {
      const { records } = await readPayslipPdf(await pdfOf([[...halve(bruno, 0, 0), ...halve(ana, x, y)]]));

      expect(
        records.filter((record) => record.ownsPages),
        `at ${x}, ${y}`,
      ).toEqual([]);
      for (const { name, items } of records) {
        const own = [ana, bruno].find((worker) => worker.name === name)?.items.map((item) => item.description) ?? [];
        expect([...own, 'FGTS DO MES'], `${name} at ${x}, ${y}`).toEqual(
          expect.arrayContaining(items.map((item) => item.description)),
        );
      }
    }
  });

  test('when it is shared by namesakes with the same pay and no CPF', async () => {
    const layout = { ...layouts['without-cpf'], copies: 1, slots: 2 };

    const { records } = await readPayslipPdf(await payrollPdf([bruno, otherBruno], { layout }));

    expect(records).toMatchObject(['7', '117'].map((registration) => ({ registration, ownsPages: false })));
  });

  test("when it starts with the end of another's payslip", async () => {
    const tail = moved(half(ana), -80).filter((mark) => mark.y > 30);

    const reading = await readPayslipPdf(await pdfOf([[...tail, ...moved(half(bruno), 400)]]));

    expect(reading.records).toMatchObject([{ cpf: bruno.cpf, net: 275_142, items: bruno.items, ownsPages: false }]);
    expect(reading.problems).toMatchObject([{ code: 'PAGE_WITHOUT_WORKER', page: 1 }]);
  });
});

describe('a page is still given', () => {
  test.each([
    ['a colleague who signs for HR', written(400, [[0, `Responsável: ${carla.name} - CPF 111.444.777-35`]])],
    [
      'a message',
      written(400, [
        [0, 'FELIZ NATAL'],
        [200, 'Boas Festas'],
      ]),
    ],
    ['a watermark', [{ x: 100, y: 300, text: 'CONFIDENCIAL', font: 'Helvetica', size: 60, angle: -30 }]],
    ['a logo', (document) => drawScan(document, 5, 40)],
    [
      "the software maker's footer",
      written(800, [[0, 'Folha Certa Sistemas Ltda - CNPJ 11.222.333/0001-81'], right(540, 'Página 1 de 2')]),
    ],
  ])('with %s', async (_what, add) => {
    const { records, problems } = await readWith(add);

    expect(records[0]).toMatchObject({
      cpf: bruno.cpf,
      companyCnpj: bruno.companyCnpj,
      items: bruno.items,
      ownsPages: true,
    });
    expect(problems).toEqual([]);
  });
});

describe('a page goes to nobody', () => {
  const company = [
    [0, bruno.companyName],
    [300, 'CNPJ: 12.ABC.345/01DE-35'],
    [460, 'Novembro/2026'],
  ];
  const line = ({ registration, name }, net) => [[0, registration], [60, name], right(400, net)];
  test.each([
    [
      'a cover',
      'PAGE_SKIPPED',
      written(
        300,
        company,
        [
          [0, 'Recibos de Pagamento'],
          [200, 'Folha Mensal'],
        ],
        [[0, 'Recursos Humanos']],
      ),
    ],
    ['a blank', 'PAGE_SKIPPED', []],
    ['a scan', 'PAGE_SCANNED', (document) => drawScan(document, 20)],
    [
      'a summary',
      'PAGE_SKIPPED',
      written(
        30,
        company,
        [[0, 'Resumo Geral da Folha']],
        [[0, 'Cód'], [40, 'Descrição'], right(400, 'Proventos'), right(500, 'Descontos')],
        [[0, '1'], [40, 'HORAS NORMAIS'], right(400, '90.000,00')],
        [[300, 'Líquido'], right(500, '90.000,00')],
      ),
    ],
    [
      'a list of net pay',
      'PAGE_SKIPPED',
      written(
        30,
        company,
        [[0, 'Matrícula'], [60, 'Nome'], right(400, 'Líquido')],
        line(bruno, '2.751,42'),
        line(ana, '9.976,05'),
        line(carla, '1.000,00'),
      ),
    ],
    ['items with no name', 'PAGE_WITHOUT_WORKER', half(ana).filter((mark) => mark.y > 95)],
  ])('when it is %s after an unfinished payslip', async (_what, code, page) => {
    const [unfinished] = payrollPages([carla], 'with-cpf');

    const { records, problems } = await readPayslipPdf(await pdfOf([unfinished, page, half(bruno)]));

    expect(records.map((record) => record.pages)).toEqual([[1], [3]]);
    expect(problems).toMatchObject([
      { code: 'CONTINUATION_MISSING', page: 1 },
      { code, page: 2 },
    ]);
  });
});

describe("the CPF is the worker's own", () => {
  test.each([
    [
      "an employer's",
      [
        [0, 'Empregador: MARIA EXEMPLO'],
        [300, 'CPF: 721.994.496-96'],
      ],
    ],
    [
      "an unlabelled employer's",
      [
        [0, 'FAZENDA BOA VISTA'],
        [300, 'CPF: 721.994.496-96'],
      ],
    ],
    [
      "an employer's, in the place of a CNPJ",
      [
        [0, 'MARIA EXEMPLO'],
        [300, 'CNPJ/CPF: 721.994.496-96'],
      ],
    ],
    [
      "an alimony recipient's",
      [
        [0, 'CNPJ 11.222.333/0001-81'],
        [150, 'Pensionista: MARIA EXEMPLO CPF: 721.994.496-96'],
      ],
    ],
    [
      "a manager's",
      [
        [0, 'CNPJ 11.222.333/0001-81'],
        [150, 'Gestor: MARIA EXEMPLO'],
        [350, 'CPF: 721.994.496-96'],
      ],
    ],
  ])('and never %s', async (_whose, cells) => {
    const header = written(40, cells, [[0, 'Competência: 11/2026']], [[0, `Empregado: ${bruno.name}`]]);

    const { records } = await readPayslipPdf(await pdfOf([[...header, ...half(bruno).filter((mark) => mark.y > 95)]]));

    expect(records).toMatchObject([{ name: bruno.name, cpf: null }]);
  });

  test('and not one that different people share', async () => {
    const { records, problems } = await readPayslipPdf(await payrollPdf([ana, { ...bruno, cpf: ana.cpf }]));

    expect(records).toMatchObject([{ cpf: null }, { cpf: null }]);
    expect(problems.map((problem) => problem.code)).toEqual(['CPF_NOT_OWN', 'CPF_NOT_OWN']);
  });
});
