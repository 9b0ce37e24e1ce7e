import { expect, test } from 'vitest';
import { ana, aSheet, aWorkbook, bruno, problemsOf, readLines } from '../../../test/spreadsheets.ts';
import { readFile } from '../read-file.ts';

const title = 'Competência: 11/2026';
const a = `${ana};Ana Lima`;
const expected = {
  kind: 'payslips',
  problems: [],
  records: [
    {
      period: '2026-11',
      earnings: 320000,
      deductions: 35000,
      net: 285000,
      items: [{ earning: 300000 }, { earning: 20000 }, { deduction: 25000 }, { deduction: 10000 }],
    },
  ],
};

test.each<[string, string[]]>([
  ['group labels', [';;Proventos;;Descontos;', 'CPF;Nome;Alfa;Beta;Gama;Delta', `${a};3000;200;250;100`]],
  [
    'group labels beside the identity',
    ['CPF;Nome;Vencimentos;;Descontos;;Líquido', ';;Alfa;Beta;Gama;Delta;', `${a};3000;200;250;100;2850`],
  ],
  [
    'a total in each group',
    [';;Proventos;;;Descontos;;', 'CPF;Nome;Alfa;Beta;Total;Gama;Delta;Total', `${a};3000;200;3200;250;100;350`],
  ],
  [
    'group labels above a blank row',
    [';;Proventos;;Descontos;', '', 'CPF;Nome;Alfa;Beta;Gama;Delta', `${a};3000;200;250;100`],
  ],
  ['marks', ['CPF;Nome;Alfa (P);(+) Beta;Gama [D];Delta (-)', `${a};3000;200;250;100`]],
  ['position', ['CPF;Nome;Alfa;Beta;Total Proventos;Gama;Delta;Total Descontos', `${a};3000;200;3200;250;100;350`]],
  ['names', ['CPF;Nome;Salário base;Horas extras 50%;I.N.S.S.;Desc. VT;FGTS', `${a};3000;200;250;100;256`]],
  ['amounts below zero', ['CPF;Nome;Salário;Comissões;Gama;Delta', `${a};3000;200;-250;-100`]],
  [
    'a contract salary that is not paid',
    ['CPF;Nome;Salário base;Dias normais;DSR;INSS;Faltas;Líquido', `${a};3300;3000;200;250;100;2850`],
  ],
])('signs come from %s', async (_, lines) => {
  expect(await readLines([title, ...lines])).toMatchObject(expected);
});

test.each(['xlsx', 'biff8'] as const)('merged headers of %s give signs, and a sheet’s name the month', async (type) => {
  const sheet = aSheet(
    [
      ['CPF', 'Nome', 'Proventos', null, 'Descontos', null, 'Líquido'],
      [null, null, '1 - Alfa', 'Beta', 'Gama', 'Delta', null],
      [ana, 'Ana Lima', 3000, 200, 250, 100, 2850],
    ],
    ['A1:A2', 'B1:B2', 'C1:D1', 'E1:F1', 'G1:G2'],
  );

  const reading = await readFile(aWorkbook({ 'Nov 2026': sheet }, type));

  expect(reading).toMatchObject(expected);
  expect(reading.records[0]).toHaveProperty('items.0', expect.objectContaining({ code: '1', description: 'Alfa' }));
});

test('a column that nothing decides stops the reading until it is mapped', async () => {
  const lines = [title, 'CPF;Nome;Salário;Beta;INSS;Adiantamento', `${a};3000;200;250;100`];

  const unmapped = await readLines(lines);

  expect(unmapped).toMatchObject({ kind: 'payslips', records: [] });
  expect(problemsOf(unmapped)).toEqual(['error UNKNOWN_ITEM_SIGN 2 Beta', 'error UNKNOWN_ITEM_SIGN 2 Adiantamento']);
  expect(
    await readLines(lines, { mappings: { payslips: { beta: 'earning', adiantamento: 'deduction' } } }),
  ).toMatchObject(expected);
});

test('the net pay settles unknown signs only when no other signs would add up', async () => {
  const lines = [title, 'CPF;Nome;Salário;Beta;INSS;Vale transporte;Líquido', `${a};3000;200;250;100;2850`];

  const ambiguous = await readLines(lines);
  const proved = await readLines([...lines, `${bruno};Bruno Reis;2000;;150;80;1770`]);

  expect(problemsOf(ambiguous)).toEqual([
    'error UNKNOWN_ITEM_SIGN 2 Beta',
    'error UNKNOWN_ITEM_SIGN 2 Vale transporte',
  ]);
  expect(proved).toMatchObject({ ...expected, records: [...expected.records, { deductions: 23000 }] });
});

test('a number that the totals do not need is no item', async () => {
  const reading = await readLines([title, 'CPF;Nome;Pontos;Salário;Bruto;Vale;Líquido', `${a};220;3000;3000;100;2900`]);

  expect(reading.records).toMatchObject([{ net: 290000, items: [{ earning: 300000 }, { deduction: 10000 }] }]);
  expect(problemsOf(reading)).toEqual(['warning UNKNOWN_COLUMN 2 Pontos']);
});

test('two absences are not taken for two reais', async () => {
  const reading = await readLines([title, 'CPF;Nome;Salário;INSS;Faltas', `${a};3000;250;2`]);

  expect(problemsOf(reading)).toEqual(['error UNKNOWN_ITEM_SIGN 2 Faltas']);
});

test('words in a column of pay reject the payslip instead of dropping the item', async () => {
  const reading = await readLines([title, 'CPF;Nome;Salário;INSS;Insalubridade', `${a};3000;isento;Não`]);

  expect(problemsOf(reading)).toEqual(['warning UNKNOWN_COLUMN 2 Insalubridade', 'error INVALID_AMOUNT 3 INSS']);
});

test('a label that strayed over a deduction does not make it an earning', async () => {
  const { records } = await readLines([
    title,
    ';;Proventos;;Descontos',
    'CPF;Nome;Alfa;INSS;Delta',
    `${a};3000;250;100`,
  ]);

  expect(records).toMatchObject([{ net: 265000 }]);
});

test('a rate is no item', async () => {
  const { records } = await readLines([title, 'CPF;Nome;Salário;INSS %;INSS', `${a};3000;8,33;250`]);

  expect(records).toMatchObject([{ net: 275000 }]);
});

test('totals alone make a payslip without items', async () => {
  const { records } = await readLines([
    title,
    'CPF;Nome;Proventos;Descontos;Líquido',
    `${a};3200;350;2850`,
    ';;3200;350;2850',
  ]);

  expect(records).toMatchObject([{ earnings: 320000, deductions: 35000, net: 285000, items: [] }]);
});

test('each line is rounded before the lines are added', async () => {
  const sheet = aSheet([[title], ['CPF', 'Nome', 'Comissões', 'DSR'], [ana, 'Ana Lima', 7.825, 7.825]]);

  expect((await readFile(aWorkbook({ Folha: sheet }))).records).toMatchObject([
    { earnings: 1566, items: [{ earning: 783 }, { earning: 783 }] },
  ]);
});

test('a formula that failed or was never calculated is not a zero', async () => {
  const sheet = aSheet([
    [title],
    ['CPF', 'Nome', 'Salário', 'INSS'],
    [ana, 'Ana', 3000, { t: 'e', v: 7 }],
    [bruno, 'Bruno', 2000, { t: 'n', f: 'C4*0.09' }],
  ]);

  expect(problemsOf(await readFile(aWorkbook({ Folha: sheet })))).toEqual([
    'error FORMULA_ERROR 3 INSS',
    'error FORMULA_ERROR 4 INSS',
  ]);
});

test('a workbook of workers and payslips is mixed, unless a kind is chosen', async () => {
  const file = aWorkbook({
    Cadastro: aSheet([
      ['CPF', 'Nome', 'Salário'],
      [ana, 'Ana Lima', 3000],
    ]),
    Folha: aSheet([[title], ['CPF', 'Nome', 'Salário', 'INSS'], [ana, 'Ana Lima', 3000, 250]]),
  });

  expect(await readFile(file)).toMatchObject({ kind: 'mixed', records: [{ kind: 'workers' }, { kind: 'payslips' }] });
  expect(await readFile(file, { kind: 'payslips' })).toMatchObject({ kind: 'payslips', records: [{ net: 275000 }] });
});
