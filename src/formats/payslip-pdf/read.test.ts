import { PDFDocument } from '@cantoo/pdf-lib';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { penAt, right } from '../../../test/payroll-pdf/pen.ts';
import { ana, bruno, brunosAdvance, carla } from '../../../test/payroll-pdf/people.ts';
import { drawScan } from '../../../test/payroll-pdf/scan.ts';
import { payrollPages, payrollPdf, pdfOf } from '../../../test/payroll-pdf.ts';
import { sheetTypes } from '../../rules/payslip.ts';
import { readPayslipPdf } from './read.ts';

function page(...rows) {
  const marks = [];
  for (const [at, cells] of rows.entries()) penAt(marks, 22, 40).row(at * 12, cells);
  return marks;
}

const readPage = async (...rows) => readPayslipPdf(await pdfOf([page(...rows)]));
const header = [
  [
    [0, 'AURORA EXEMPLO LTDA'],
    [200, 'CNPJ: 11.222.333/0001-81'],
    [400, 'Recibo de Pagamento'],
  ],
  [
    [0, `Nome: ${bruno.name}`],
    [200, 'CPF: 529.982.247-25'],
    [400, 'Competência: 11/2026'],
  ],
];
const titles = [[0, 'Cód'], [40, 'Descrição'], right(400, 'Proventos'), right(500, 'Descontos')];
const salary = [[0, '1'], [40, 'SALARIO'], right(400, '3.000,00')];
const inss = [[0, '998'], [40, 'INSS'], right(500, '248,58')];
const totals = [
  [0, 'Total Proventos: 3.000,00'],
  [150, 'Total Descontos: 248,58'],
  [300, 'Líquido: 2.751,42'],
];
const paid = [
  { description: 'SALARIO', earning: 300_000, deduction: 0 },
  { description: 'INSS', earning: 0, deduction: 24_858 },
];

describe('a payslip', () => {
  test('gives its job, dates, references and bases', async () => {
    const { records } = await readPayslipPdf(await payrollPdf([bruno], { layout: 'left-titles' }));

    expect(records).toMatchObject([
      {
        companyName: bruno.companyName,
        position: 'AUXILIAR ADMINISTRATIVO',
        admissionDate: '2018-09-10',
        paymentDate: '2026-12-05',
        items: bruno.items,
        bases: { fgtsBase: 300_000, fgts: 24_000, inssBase: null },
        textDigest: null,
      },
    ]);
  });

  test.each(sheetTypes)('of the type %s is told apart', async (sheetType) => {
    const { records } = await readPayslipPdf(await payrollPdf([{ ...bruno, sheetType }]));

    expect(records).toMatchObject([{ sheetType, period: '2026-11' }]);
  });

  test('keeps totals that do not add up, with a warning', async () => {
    const { records, problems } = await readPayslipPdf(await payrollPdf([{ ...bruno, net: 275_143 }]));

    expect(records).toMatchObject([{ net: 275_143, items: bruno.items }]);
    expect(problems).toMatchObject([{ severity: 'warning', code: 'TOTALS_MISMATCH', page: 1 }]);
  });

  test.each(['with-cpf', 'signed-values', 'text-report'])(
    'may have a negative net, in the %s layout',
    async (layout) => {
      const items = [bruno.items[0], { code: '9', description: 'EMPRESTIMO', deduction: 310_000 }];

      const { records } = await readPayslipPdf(await payrollPdf([{ ...bruno, items }], { layout }));

      expect(records).toMatchObject([{ net: -10_000 }]);
    },
  );

  test('takes from the options only what it does not state', async () => {
    const options = { period: '2020-01', sheetType: 'vacation' } as const;
    const undated = page(
      [
        [0, `Nome: ${bruno.name}`],
        [200, 'Admissão: 10/09/2018'],
        [350, 'Emissão: 01/12/2026'],
      ],
      titles,
      salary,
    );

    expect((await readPayslipPdf(await payrollPdf([bruno]), options)).records).toMatchObject([
      { period: '2026-11', sheetType: 'monthly' },
    ]);
    expect((await readPayslipPdf(await pdfOf([undated]), options)).records).toMatchObject([options]);
    expect((await readPayslipPdf(await pdfOf([undated]))).problems).toMatchObject([{ code: 'PERIOD_MISSING' }]);
  });

  test('whose items cannot be read can still be delivered as its page', async () => {
    const { records, problems } = await readPage(
      ...header,
      [[0, 'Pagamos 3.000,00 de salário, menos 248,58 de INSS.']],
      [[0, 'Líquido: 2.751,42']],
    );

    expect(records).toMatchObject([
      { cpf: bruno.cpf, items: [], net: 275_142, ownsPages: true, textDigest: expect.stringMatching(/^[0-9a-f]{64}$/) },
    ]);
    expect(problems).toMatchObject([{ severity: 'warning', code: 'ITEMS_UNREADABLE', page: 1 }]);
  });

  test('with a wrong CPF says so', async () => {
    const { records, problems } = await readPayslipPdf(await payrollPdf([{ ...bruno, cpf: '52998224726' }]));

    expect(records).toMatchObject([{ cpf: null, registration: '7' }]);
    expect(problems).toMatchObject([{ code: 'INVALID_CPF' }]);
  });
});

describe('items are read', () => {
  const single = [[0, 'Descrição'], right(500, 'Valor')];
  const plain = (description, value) => [[0, description], right(500, value)];
  test.each([
    [
      'from one unsigned column, by the totals',
      [single, plain('SALARIO', '3.000,00'), plain('INSS', '248,58'), totals],
    ],
    [
      'on each side of the total of earnings',
      [
        single,
        plain('SALARIO', '3.000,00'),
        plain('Total de Proventos', '3.000,00'),
        plain('INSS', '248,58'),
        plain('Total de Descontos', '248,58'),
      ],
    ],
    [
      'under a heading for each side',
      [
        [[0, 'Proventos'], right(500, 'Valor')],
        plain('SALARIO', '3.000,00'),
        plain('Total', '3.000,00'),
        [[0, 'Descontos'], right(500, 'Valor')],
        plain('INSS', '248,58'),
        plain('Total', '248,58'),
        plain('Líquido', '2.751,42'),
      ],
    ],
    [
      'with the deductions first',
      [
        [[0, 'Descontos']],
        single,
        plain('INSS', '248,58'),
        [[0, 'Proventos']],
        single,
        plain('SALARIO', '3.000,00'),
        totals,
      ],
    ],
    [
      'side by side under two words',
      [
        [
          [0, 'Proventos'],
          [280, 'Descontos'],
        ],
        [[0, 'SALARIO'], right(260, '3.000,00'), [280, 'INSS'], right(540, '248,58')],
        totals,
      ],
    ],
    [
      'with signs apart from the amounts',
      [single, plain('SALARIO', '+ 3.000,00'), plain('INSS', '- R$ 248,58'), totals],
    ],
    [
      'with signs before the descriptions',
      [single, plain('(+) SALARIO', '3.000,00'), plain('(-) INSS', '248,58'), plain('(=) Líquido', '2.751,42')],
    ],
    [
      'with a decimal point',
      [
        titles,
        [[0, '1'], [40, 'SALARIO'], right(400, '3,000.00')],
        [[0, '998'], [40, 'INSS'], right(500, '248.58')],
        totals,
      ],
    ],
    [
      'with the code inside the description',
      [
        titles.slice(1),
        [[40, '001 - SALARIO'], right(400, '3.000,00')],
        [[40, '998 - INSS'], right(500, '248,58')],
        totals,
      ],
    ],
    [
      'under titles in another language',
      [[[0, 'Nr'], [40, 'Lohnart'], right(400, 'Bezug'), right(500, 'Abzug')], salary, inss, totals],
    ],
    [
      'under a heading of two lines',
      [
        [[0, 'Código'], [40, 'Descrição'], right(400, 'Valor dos'), right(500, 'Valor dos')],
        [[0, 'Verba'], right(400, 'Proventos'), right(500, 'Descontos')],
        salary,
        inss,
        totals,
      ],
    ],
    [
      'beside an amount marked as informative',
      [titles, salary, inss, [[0, '900'], [40, 'VALE REFEICAO'], right(403, '600,00*')], totals],
    ],
    [
      'beside a deposit that the totals leave out',
      [titles, salary, inss, [[0, '900'], [40, 'FGTS'], right(500, '240,00')], totals],
    ],
    [
      'above a table of bases',
      [
        titles,
        salary,
        inss,
        totals,
        [[0, 'Informativos']],
        single,
        plain('Base INSS', '3.000,00'),
        plain('Plano de saúde empresa', '300,00'),
      ],
    ],
    [
      'between section titles in a table of two columns',
      [
        titles,
        [[40, 'Proventos']],
        salary,
        [[40, 'Total de Proventos'], right(400, '3.000,00')],
        inss,
        [[40, 'Total de Descontos'], right(500, '248,58')],
        [[40, 'Líquido'], right(500, '2.751,42')],
      ],
    ],
  ])('%s', async (_how, rows) => {
    const { records, problems } = await readPage(...header, ...rows);

    expect(records).toMatchObject([{ earnings: 300_000, deductions: 24_858, net: 275_142, ownsPages: true }]);
    expect(
      records[0].items.filter((item) => item.informative === null).sort((one, other) => other.earning - one.earning),
    ).toMatchObject(paid);
    expect(problems).toEqual([]);
  });

  test('only when their side is certain', async () => {
    const { records } = await readPage(...header, single, plain('SALARIO', '3.000,00'), plain('INSS', '248,58'));

    expect(records).toMatchObject([{ items: [], net: null }]);
  });
});

describe('pages are joined', () => {
  const pagesOf = async (pages) => (await readPayslipPdf(await pdfOf(pages))).records.map((record) => record.pages);

  test('when a copy follows on the next page, or in a second run', async () => {
    const [first, second] = payrollPages([ana, bruno], 'sections');

    expect(await pagesOf([first, first, second, second])).toEqual([
      [1, 2],
      [3, 4],
    ]);
    expect(await pagesOf([first, second, first, second])).toEqual([
      [1, 3],
      [2, 4],
    ]);
  });

  test('without counting a copy of a long payslip twice', async () => {
    const pages = payrollPages([carla], 'sections');

    const { records } = await readPayslipPdf(await pdfOf([...pages, ...pages]));

    expect(records).toMatchObject([{ pages: [1, 2, 3, 4], items: { length: carla.items.length } }]);
  });

  test('without taking the amount carried over for an item', async () => {
    const carry = (words) => [[40, words], right(400, '3.000,00'), right(500, '0,00')];

    const { records, problems } = await readPayslipPdf(
      await pdfOf([
        page(...header, titles, salary, carry('A transportar')),
        page(...header, titles, carry('Transporte'), inss, totals),
      ]),
    );

    expect(records).toMatchObject([{ pages: [1, 2], items: paid }]);
    expect(problems).toEqual([]);
  });

  test('over several pages with no header, when the sums prove it', async () => {
    expect(await pagesOf([page(...header, titles, salary), page(titles, inss), page(titles, totals)])).toEqual([
      [1, 2, 3],
    ]);
  });

  test('but not to a page with no name whose sums stand alone', async () => {
    const loose = [[0, '77'], [40, 'BONUS'], right(450, '500,00')];

    expect(await pagesOf([page(...header, titles, salary, inss, totals), page(loose, loose)])).toEqual([[1]]);
    expect(await pagesOf([page(...header, loose, loose), page(titles, salary, inss, totals)])).toEqual([[1]]);
  });

  test('but not two sheets of one worker and type', async () => {
    expect(await pagesOf(payrollPages([bruno, { ...brunosAdvance, sheetType: 'monthly' }], 'with-cpf'))).toEqual([
      [1],
      [2],
    ]);
  });

  test('but not the same payslip of two months or two employers', async () => {
    const payroll = [bruno, { ...bruno, period: '2026-10' }, { ...bruno, companyCnpj: '11222333000181' }];

    expect(await pagesOf(payrollPages(payroll, 'with-cpf'))).toEqual([[1], [2], [3]]);
  });
});

describe('a file', () => {
  const pageTree = (count) =>
    Buffer.from(
      `%PDF-1.4\n1 0 obj <</Type/Catalog/Pages 2 0 R>> endobj\n2 0 obj <</Type/Pages/Count ${count}/Kids[${'3 0 R '.repeat(count)}]>> endobj\n3 0 obj <</Type/Page/Parent 2 0 R/MediaBox[0 0 9 9]>> endobj\ntrailer <</Root 1 0 R>>\n%%EOF`,
    );

  test.each([
    ['PDF_LOCKED', () => pdfOf(payrollPages([ana], 'with-cpf'), { userPassword: 'secret' })],
    ['PDF_DAMAGED', async () => (await payrollPdf([ana, bruno])).subarray(0, 3000)],
    ['PDF_DAMAGED', async () => Buffer.from('%PDF-1.7 and nothing more')],
    ['PDF_DAMAGED', async () => new Uint8Array()],
    ['PDF_EMPTY', async () => (await PDFDocument.create()).save({ addDefaultPage: false })],
    ['PDF_EMPTY', () => pdfOf([[]])],
    ['PDF_TOO_MANY_PAGES', async () => pageTree(50_001)],
    ['PDF_SCANNED', () => pdfOf([(document) => drawScan(document, 20)])],
    [
      'PDF_INCOME_REPORT',
      () =>
        pdfOf([
          page(
            [
              [0, 'Comprovante de Rendimentos'],
              [300, 'Ano-calendário de 2025'],
            ],
            header[1],
          ),
        ]),
    ],
    [
      'PDF_NOT_PAYSLIPS',
      () =>
        pdfOf([
          page([[0, 'Espelho de Ponto Mensal']], header[1], [
            [0, '03/11'],
            [60, '08:00'],
            [120, '17:00'],
          ]),
        ]),
    ],
  ])('that gives nothing names the cause: %s', async (code, make) => {
    expect(await readPayslipPdf(await make())).toMatchObject({
      kind: 'unknown',
      records: [],
      problems: [{ severity: 'error', code }],
    });
  });

  test("with only an owner's password is read", async () => {
    const { records } = await readPayslipPdf(await pdfOf(payrollPages([ana], 'with-cpf'), { ownerPassword: 'secret' }));

    expect(records).toMatchObject([{ cpf: ana.cpf, ownsPages: true }]);
  });

  test('reports its progress', async () => {
    const steps = [];

    await readPayslipPdf(await payrollPdf(Array(25).fill(ana)), {
      onProgress: (done, total) => steps.push([done, total]),
    });

    expect(steps).toEqual([
      [20, 25],
      [25, 25],
    ]);
  });

  test('never throws, however it is corrupted', async () => {
    const bytes = await payrollPdf([ana, bruno]);
    const changes = fc.array(fc.tuple(fc.nat(bytes.length - 1), fc.nat(255)), { minLength: 1, maxLength: 20 });

    await fc.assert(
      fc.asyncProperty(changes, async (list) => {
        const corrupted = Uint8Array.from(bytes);
        for (const [at, byte] of list) corrupted[at] = byte;
        const { records, problems } = await readPayslipPdf(corrupted);
        expect(records.length + problems.length).toBeGreaterThan(0);
      }),
    );
  });
});
