import { describe, expect, test } from 'vitest';
import { ana, aSheet, aWorkbook, bruno, digits, problemsOf, readLines } from '../../../test/spreadsheets.ts';
import { readFile } from '../read-file.ts';

const title = 'Folha mensal - novembro de 2026';
const expected = [
  {
    name: 'Ana Lima',
    registration: '7',
    period: '2026-11',
    net: 275000,
    items: [
      { description: 'Salário', earning: 300000, deduction: 0 },
      { description: 'Vale', earning: 0, deduction: 25000 },
    ],
  },
  { name: 'Bruno Reis', registration: '9', period: '2026-11', net: 200000, items: [{ earning: 200000 }] },
];

describe('a row per item', () => {
  const rows = (salary: string, voucher: string, other: string): string[] => [
    `7;Ana Lima;Salário;${salary}`,
    `7;Ana Lima;Vale;${voucher}`,
    `9;Bruno Reis;Diárias;${other}`,
  ];

  test.each([
    ['credits and debits', 'Valor', rows('3.000,00 C', '250,00 D', '2.000,00C')],
    ['only debits marked', 'Valor', rows('3.000,00', '250,00 (D)', '2.000,00')],
    ['marks in two columns', 'Proventos;Descontos', rows('3.000,00 C;', ';250,00 D', '2.000,00 C;')],
    ['types under an unknown header', 'PROVDESCBASE;Valor', rows('P;3000', 'D;250', 'P;2000')],
  ])('with %s', async (_variant, amounts, lines) => {
    const reading = await readLines([title, `Matrícula;Nome;Descrição;${amounts}`, ...lines]);

    expect(reading.records).toMatchObject(expected);
    expect(problemsOf(reading)).toEqual([]);
  });

  test('an unmarked amount among credits and debits is not taken for a credit', async () => {
    const reading = await readLines([title, 'Matrícula;Nome;Descrição;Valor', ...rows('3,00 C', '2,00 D', '5,00')]);

    expect(problemsOf(reading)).toEqual(['error UNKNOWN_ITEM_SIGN 5 Valor']);
  });

  test('the codes of a calculation keep an advance apart from the month', async () => {
    const { records } = await readLines([
      'CHAPA;ANOCOMP;MESCOMP;Roteiro;Descrição;Provento',
      '7;2026;11;ADI;Adiantamento;1200',
      '7;2026;11;FOL;Salário;3000',
    ]);

    expect(records).toMatchObject([
      { period: '2026-11', sheetType: 'advance', net: 120000 },
      { period: '2026-11', sheetType: 'monthly', net: 300000 },
    ]);
  });
});

describe('a report', () => {
  const heading = 'Código;Descrição;Referência;Proventos;Descontos';
  const anas = ['1;Salário;30;3.000,00;', '48;Vale;;;250,00', ';Totais;;3.000,00;250,00', ';Líquido;;;2.750,00'];
  const brunos = ['1;Salário;30;2.000,00;', 'Proventos:;2.000,00;Líquido:;2.000,00;'];
  const report = (first: string[], second: string[]): string[] => [title, ...first, ...anas, '', ...second, ...brunos];
  const [first, second] = [`Funcionário: 7 - Ana Lima;;CPF: ${ana}`, `Funcionário: 9 - Bruno Reis;;CPF: ${bruno}`];

  test.each([
    ['a labelled line', [first, heading], [second, heading]],
    ['one heading for all', [heading, 'Empregado:;7;Ana Lima'], ['Empregado:;9;Bruno Reis']],
    ['labels in one cell', ['Matrícula: 7 Nome: Ana Lima', heading], ['Matrícula: 9 Nome: Bruno Reis', heading]],
    ['a label a line', ['Nome;Ana Lima', 'Matrícula;7', heading], ['Nome;Bruno Reis', 'Matrícula;9', heading]],
    ['labels above', ['Matrícula;Nome', '7;Ana Lima', heading], ['Matrícula;Nome', '9;Bruno Reis', heading]],
    ['no label', ['7 - Ana Lima', heading], ['9 - Bruno Reis', heading]],
    ['a status', [first, 'Situação: Férias', heading], [second, 'Situação: Ativo', heading]],
  ])('that names each worker with %s', async (_variant, one, other) => {
    const reading = await readLines(report(one, other));

    expect(reading.records).toMatchObject(expected.map((payslip) => ({ ...payslip, sheetType: 'monthly' })));
    expect(problemsOf(reading)).toEqual([]);
  });

  test("gives the worker's own CPF, and leaves out a footer and a summary", async () => {
    const lines = [
      ...report([first, heading], ['Responsável: Ana Lima;CPF: 012.345.678-90', second, heading]),
      ';Total geral;;5.000,00;250,00',
      heading,
      '1;Salário;;5.000,00;',
    ];
    const reading = await readFile(aWorkbook({ Folha: aSheet(lines.map((line) => line.split(';'))) }));

    expect(reading.records).toMatchObject([
      { ...expected[0], cpf: digits(ana) },
      { ...expected[1], cpf: digits(bruno) },
    ]);
    expect(problemsOf(reading)).toEqual([`warning SKIPPED_ROW ${lines.length}`]);
  });

  test('goes on after a page break', async () => {
    const lines = [title, first, heading, ...anas.slice(0, 1), title, heading, ...anas.slice(1), second, ...brunos];

    expect((await readLines(lines)).records).toMatchObject(expected);
  });

  test.each(['25O,00', 'abc'])('loses only the payslip with the amount %s', async (amount) => {
    const reading = await readLines([title, first, heading, anas[0] ?? '', `48;Vale;;;${amount}`, second, ...brunos]);

    expect(reading.records).toMatchObject([expected[1]]);
    expect(problemsOf(reading)).toEqual(['error INVALID_AMOUNT 5 Descontos']);
  });

  test.each(['Associado: Bruno Reis', 'Bruno Reis', '9 - Bruno Reis', 'Associado: Bruno Reis;;;2.000,00'])(
    'never gives the items under "%s" to the worker above',
    async (line) => {
      const reading = await readLines(report([first, heading], [line]));

      expect(reading.records).toEqual([]);
      expect(problemsOf(reading)).toContain('error MISSING_COLUMN 3');
    },
  );
});
