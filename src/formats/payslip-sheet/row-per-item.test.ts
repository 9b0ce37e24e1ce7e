import { expect, test } from 'vitest';
import { ana, bruno, digits, problemsOf, readLines } from '../../../test/spreadsheets.ts';

const title = 'Folha mensal - novembro de 2026';
const expected = [
  {
    name: 'Ana Lima',
    period: '2026-11',
    earnings: 300000,
    deductions: 25000,
    net: 275000,
    items: [
      { description: 'Salário', earning: 300000, deduction: 0 },
      { description: 'INSS', earning: 0, deduction: 25000 },
    ],
    pages: null,
    ownsPages: false,
  },
  { name: 'Bruno Reis', period: '2026-11', net: 190000, items: [{ earning: 200000 }, { deduction: 10000 }] },
];
const [a, b] = [`${ana};Ana Lima`, `${bruno};Bruno Reis`];
const sides = 'CPF;Nome;Descrição;Proventos;Descontos';

test.each<[string, string[]]>([
  [
    'two amount columns',
    [title, sides, `${a};Salário;3.000,00;`, `${a};INSS;0,00;250,00`, `${b};Salário;2.000,00;-`, `${b};Vale;;100,00`],
  ],
  [
    'sorted by item',
    [title, sides, `${a};Salário;3000;`, `${b};Salário;2000;`, `${a};INSS;;250`, `${b};Vale;;100`, ';;;5000;350'],
  ],
  [
    'deductions below zero',
    [title, sides, `${a};Salário;3000;`, `${a};INSS;;(250,00)`, `${b};Salário;2000;`, `${b};Vale;;-100`],
  ],
  [
    'a type column',
    [
      title,
      'CPF;Nome;Verba;Tipo;Valor',
      `${a};Salário;P;3000`,
      `${a};INSS;D;250`,
      `${b};Salário;Provento;2000`,
      `${b};Vale;Desconto;100`,
    ],
  ],
  [
    'a signed amount',
    [
      title,
      'cpf;name;description;amount',
      `${a};Salário;3000.00`,
      `${a};INSS;-250.00`,
      `${b};Salário;2000.00`,
      `${b};Vale;-100.00`,
    ],
  ],
  [
    'month and year apart',
    [
      `Mês;Ano;${sides}`,
      `11;2026;${a};Salário;3000;`,
      `11;2026;${a};INSS;;250`,
      `Nov;2026;${b};Salário;2000;`,
      `Nov;2026;${b};Vale;;100`,
    ],
  ],
  [
    'a pivot table',
    [
      `Competência;${sides}`,
      `nov/26;${a};Salário;3000;`,
      ';;;INSS;;250',
      ';;Ana Lima Total;;3000;250',
      `;${b};Salário;2000;`,
      ';;;Vale;;100',
      'Total Geral;;;;5000;350',
    ],
  ],
  [
    'the worker above the items',
    [
      title,
      sides,
      `${a};;;`,
      ';;Salário;3000;',
      'Página 2',
      sides,
      ';;INSS;;250',
      ';;Líquido;2750;',
      `${b};;;`,
      ';;Salário;2000;',
      ';;Vale;;100',
      ';;Líquido;1900;',
    ],
  ],
  [
    'two columns called Código',
    [
      title,
      'Código;Nome;Código;Descrição;Vencimentos;Descontos',
      '7;Ana Lima;1;Salário;3000;',
      '7;Ana Lima;9;INSS;;250',
      '8;Bruno Reis;1;Salário;2000;',
      '8;Bruno Reis;5;Vale;;100',
    ],
  ],
  [
    'totals at the foot',
    [
      title,
      sides,
      `${a};Salário;3000;`,
      ';;INSS;;250',
      `${b};Salário;2000;`,
      ';;Vale;;100',
      ';;Total de proventos;5000;',
      ';;Líquido;4650;',
    ],
  ],
])('%s', async (_, lines) => {
  const reading = await readLines(lines);

  expect(problemsOf(reading)).toEqual([]);
  expect(reading).toMatchObject({ kind: 'payslips', records: expected });
});

test.each<[string, string]>([
  ['amount', `${a};INSS;;25o,00`],
  ['CPF', '529.982.247-26;Ana Lima;INSS;;250'],
  ['name', `${ana};Carla Dias;INSS;;250`],
  ['description', `${a};;;250`],
  ['worker', ';;INSS;;250'],
])('a row with a wrong %s rejects its whole payslip, and no other', async (_, row) => {
  const reading = await readLines([
    title,
    sides,
    `${b};Salário;2000;`,
    `${b};Vale;;100`,
    `${b};Plano;;50`,
    `${a};Salário;3000;`,
    row,
    `${a};Vale;;10`,
  ]);

  expect(reading).toMatchObject({ rejectedCount: 1, records: [{ name: 'Bruno Reis', net: 185000 }] });
  expect(reading.rejected[0]?.rows.map(({ row }) => row)).toEqual([6, 7, 8]);
});

test('a mistyped CPF takes its payslip down even when nothing else names the worker', async () => {
  const reading = await readLines([
    title,
    'CPF;Evento;Provento;Desconto',
    `${ana};Salário;3000;`,
    '529.982.247-26;INSS;;250',
    `${bruno};Salário;2000;`,
  ]);

  expect(reading.records).toMatchObject([{ cpf: digits(bruno) }]);
});

test('months, sheet types, companies and namesakes are separate payslips', async () => {
  const { records } = await readLines([
    `CNPJ;Competência;Tipo;${sides}`,
    `11.222.333/0001-81;11/2026;Mensal;${a};Salário;1;`,
    `11.222.333/0001-81;11/2026;Férias;${a};Salário;2;`,
    `11.222.333/0001-81;13/2026;Mensal;${a};Salário;3;`,
    `12.ABC.345/01DE-35;11/2026;Mensal;${a};Salário;4;`,
    `12.ABC.345/01DE-35;11/2026;Mensal;${bruno};Ana Lima;Salário;5;`,
  ]);

  expect(records).toMatchObject([
    { net: 100 },
    { sheetType: 'vacation' },
    { period: '2026-12', sheetType: 'thirteenth' },
    { companyCnpj: '12ABC34501DE35' },
    { net: 500 },
  ]);
});

test('a title further down starts another month, and a summary is nobody’s pay', async () => {
  const reading = await readLines([
    title,
    sides,
    `${a};Salário;1;`,
    'Competência: 12/2026',
    sides,
    `${a};Salário;2;`,
    'Resumo por evento',
    ';;Salário;3;',
  ]);

  expect(reading.records).toMatchObject([
    { period: '2026-11', net: 100 },
    { period: '2026-12', net: 200 },
  ]);
  expect(problemsOf(reading)).toEqual(['warning SKIPPED_ROW 8']);
});

test('stated totals and bases are kept as stated', async () => {
  const reading = await readLines([
    title,
    sides,
    `${a};Salário;3000;`,
    `${a};Total Pass;;90`,
    `${a};Base INSS;3000;`,
    `${a};Valor líquido;2900;`,
  ]);

  expect(reading.records).toMatchObject([
    { net: 290000, deductions: 9000, items: [{}, {}], bases: { inssBase: 300000 } },
  ]);
  expect(problemsOf(reading)).toEqual(['warning TOTALS_MISMATCH 3']);
});

test('an unsigned amount is read only under an unmistakable name', async () => {
  const reading = await readLines([
    title,
    'CPF;Nome;Evento;Valor',
    `${a};Salário;3000`,
    `${a};INSS;250`,
    `${b};Adiantamento;100`,
  ]);

  expect(reading.records).toMatchObject([{ net: 275000 }]);
  expect(problemsOf(reading)).toEqual(['error UNKNOWN_ITEM_SIGN 5 Valor']);
});

test('with no month in the file, the option gives it or a warning asks for it', async () => {
  const lines = [sides, `${a};Salário;3000;`];

  expect(await readLines(lines)).toMatchObject({
    records: [{ period: null }],
    problems: [{ code: 'MISSING_PERIOD', severity: 'warning' }],
  });
  expect(await readLines(lines, { period: '2026-10' })).toMatchObject({
    records: [{ period: '2026-10' }],
    problems: [],
  });
  expect((await readLines([title, ...lines], { period: '2026-10' })).records).toMatchObject([{ period: '2026-11' }]);
});

test.each(['CPF;Nome;Detalhe;Provento;Desconto', 'CPF;Nome;Descrição;Provento;Saída'])(
  'an unknown key column in %s asks for a mapping',
  async (header) => {
    const reading = await readLines([title, header, `${a};Salário;3000;`, `${a};INSS;;250`]);

    expect(reading).toMatchObject({ kind: 'payslips', records: [] });
    expect(problemsOf(reading)).toContain('error MISSING_COLUMN 2');
  },
);

test.each(['itemDeduction', 'deduction'])('a column mapped to %s gives the deductions', async (saida) => {
  const lines = [title, 'CPF;Nome;Descrição;Provento;Saída', `${a};Salário;3000;`, `${a};INSS;;250`];

  expect((await readLines(lines, { mappings: { payslips: { saida } } })).records).toMatchObject([{ net: 275000 }]);
});
