import { expect, test } from 'vitest';
import { hasCardNumber } from '../../rules/banking/card-number.ts';
import { readCardSheet } from './read.ts';
import { writeLoadFile } from './write.ts';

const read = (kind, ...lines) => readCardSheet({ kind, bytes: Buffer.from(`${lines.join('\r\n')}\r\n`) });
const faultsOf = ({ problems }) => problems.map(({ code, row }) => [code, row]);

test("the issuer's file is the one of the manual, in order of serial", () => {
  const lines = [
    { serial: 100_002, lastFour: '0417', amount: 35_050 },
    { serial: 100_001, lastFour: '4821', amount: 60_000 },
  ];

  expect(writeLoadFile({ id: 'ID', number: 7, companyTaxId: '11222333000181', day: '2026-03-05', lines })).toBe(
    'H;CRACHA-CARGA;1;11222333000181;7;ID;20260305\r\nD;1;100001;4821;60000\r\nD;2;100002;0417;35050\r\nT;2;95050\r\n',
  );
});

test.each(['4111111111111111', 'perdi o 4111 1111 1111 1111 12/28', '5555-5555-5555-4440', '3782 822463 10005'])(
  '%s holds a card number',
  (text) => expect(hasCardNumber(text)).toBe(true),
);

test.each(['999999999999', 'final 4821', '11222333000181', '5511999998888', 'AA123456785BR', 'CEP 01310-100'])(
  '%s holds none',
  (text) => expect(hasCardNumber(text)).toBe(false),
);

test('a load names cards by serial or registration, and passes over blank amounts', async () => {
  const sheet = await read('loads', 'Série;Matrícula;Valor', '101;;1.200,50', ';0042;30,00', '103;7;', '104;8;0,00');

  expect(sheet).toMatchObject({
    problems: [],
    rows: [
      { serial: 101, registration: null, amount: 120_050, place: { row: 2 } },
      { serial: null, registration: '0042', amount: 3000 },
    ],
  });
});

test('one wrong row gives no rows, and every fault its place', async () => {
  const sheet = await read('loads', 'Série;Valor', '101;10,00', '10x;10,00', '103;-5,00');

  expect(sheet.rows).toEqual([]);
  expect(faultsOf(sheet)).toEqual([
    ['TOO_MANY_DIGITS', 3],
    ['NEGATIVE_LOAD', 4],
  ]);
  expect(faultsOf(await read('loads', 'Nome;Valor', 'Ana;10,00'))).toEqual([['NOT_A_LOAD_SHEET', undefined]]);
});

test('links need all three columns, and get their zeros back', async () => {
  const header = 'Série;Final;Matrícula';

  expect((await read('links', header, '101;417;9001', '102;;')).rows).toMatchObject([{ lastFour: '0417' }]);
  expect(faultsOf(await read('links', header, '101;;9001'))).toEqual([['MISSING_VALUE', 2]]);
});

test('a card number in any column refuses the file, and is not repeated', async () => {
  const sheet = await read('loads', 'Série;Valor;Obs', '101;10,00;4111 1111 1111 1111');

  expect(faultsOf(sheet)).toEqual([['CARD_NUMBER', 2]]);
  expect(JSON.stringify(sheet)).not.toContain('4111');
});
