import { expect, test } from 'vitest';
import { languages } from '../../rules/language.ts';
import { sheetTypeNames, sheetTypes } from '../../rules/payslip.ts';
import { findPeriod } from './period.ts';
import { findSheetType } from './sheet-type.ts';

test.each([
  'Competência: 11/2026',
  'Folha de Novembro de 2026',
  'NOV/2026',
  'folha_2026-11',
  'Payroll, November 2026',
  'Período: 01/11/2026 a 30/11/2026',
  '1 a 30 de novembro de 2026',
  'Emitido em 05/12/2026, ref. 11.2026',
  'Admissão 13/04/2015 - 11/2026',
])('"%s" names November 2026', (text) => {
  expect(findPeriod(text)).toEqual({ period: '2026-11', thirteenth: false });
});

test.each([
  '30/11/2026',
  '2026-11-30',
  '5 de dezembro de 2026',
  '21/10/2026 a 20/11/2026',
  'CNPJ 11.222.333/2001-81',
  'Lei 14.759/2023',
  'Página 1/2',
  'Marcos 2026',
])('"%s" names no month', (text) => {
  expect(findPeriod(text)).toBeNull();
});

test.each([
  ['Folha Mensal', 'monthly'],
  ['ADIANTAMENTO SALARIAL', 'advance'],
  ['13° Salário - 1ª Parcela', 'thirteenth-advance'],
  ['Décimo terceiro, 2ª parcela', 'thirteenth'],
  ['Recibo de Férias', 'vacation'],
  ['PLR 2026', 'profit-sharing'],
  ['Folha de Pagamento', null],
  ['Página 13', null],
])('"%s" is of the type %s', (text, sheetType) => {
  expect(findSheetType(text)).toBe(sheetType);
});

test('our own name for each type is understood in every language', () => {
  for (const sheetType of sheetTypes) {
    for (const language of languages) expect(findSheetType(sheetTypeNames[sheetType][language])).toBe(sheetType);
  }
});
