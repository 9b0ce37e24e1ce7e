import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatDay } from '../../../rules/calendar.ts';
import { formatAmount, formatMoney } from '../../../rules/money.ts';
import { numberCells } from '../number-cell.ts';
import { tidy } from '../sheet.ts';
import { parseBirthDay, parseDay } from './day.ts';
import { type ColumnStyle, Fault } from './fault.ts';
import { parseCpf, parseEmployer, parseZip } from './identity.ts';
import { parseMoney } from './money.ts';
import { parsePeriod } from './period.ts';

const style: ColumnStyle = { decimalMark: () => null, dayOrder: () => 'day-first' };
const number = numberCells('General', false);
const quick = { seed: 1, numRuns: 300 };

test('any amount survives every way of writing it', () => {
  fc.assert(
    fc.property(fc.integer({ min: -1e11, max: 1e11 }), (amount) => {
      const american = formatAmount(amount).replace(/[.,]/g, (mark) => (mark === '.' ? ',' : '.'));
      for (const cell of [
        formatAmount(amount),
        tidy(formatMoney(amount)),
        american,
        String(amount / 100),
        number(amount / 100),
      ]) {
        expect(parseMoney(cell, style)).toBe(amount);
      }
    }),
    quick,
  );
});

test.each([
  ['(1.234,56)', -123456],
  ['1.234,56-', -123456],
  ['R$ -5', -500],
  ['1 234,5', 123450],
  [',5', 50],
  ['R$ 1.234', 123400],
  ['1.234.567', 123456700],
  ['1234.3499999999999', 123435],
])('%s is %i centavos', (text, amount) => {
  expect(parseMoney(text, style)).toBe(amount);
});

test.each(['1.234', '1,234', '1.23.4', '12,34,56', '1,234,5', '(5', '--5', '10%', 'US$ 5', '1e3', '.'])(
  '%s is not read as money',
  (text) => {
    expect(parseMoney(text, style)).toBeInstanceOf(Fault);
  },
);

test('any day survives every way of writing it', () => {
  fc.assert(
    fc.property(fc.integer({ min: 10_959, max: 60_000 }), (serial) => {
      const day = new Date((serial - 25_569) * 86_400_000).toISOString().slice(0, 10);
      const written = formatDay(day);
      const texts = [
        day,
        `${day}T00:00:00Z`,
        written,
        `${written} 00:00`,
        written.replace(/\b0/g, ''),
        written.replaceAll('/', '.'),
      ];
      for (const cell of [...texts, number(serial), numberCells('dd/mm/yy', false)(serial + 0.5)])
        expect(parseDay(cell, style)).toBe(day);
    }),
    quick,
  );
});

test.each(['5 de março de 1987', '05-mar-87', 'March 5, 1987', '05/03/87', '05031987', '5031987', '19870305'])(
  '%s is a birth date',
  (text) => {
    expect(parseBirthDay(text, style)).toBe('1987-03-05');
  },
);

test.each(['29/02/2023', '31/04/2020', '2020-13-01', '1987', '03/1987', 'ontem'])('%s is not a day', (text) => {
  expect(parseDay(text, style)).toBeInstanceOf(Fault);
});

test.each([
  '03/2026',
  '3/2026',
  '2026-03',
  '2026/3',
  '03/26',
  'mar/26',
  'Março de 2026',
  '202603',
  '032026',
  '32026',
  '01/03/2026',
  '2026-03-31',
  '46082',
])('%s is March 2026', (text) => {
  expect(parsePeriod(text, style)).toEqual({ period: '2026-03', thirteenth: false });
});

test.each(['13/2026', '13º/2026', '2026-13', '202613'])('%s is the thirteenth', (text) => {
  expect(parsePeriod(text, style)).toEqual({ period: '2026-12', thirteenth: true });
});

test.each(['14/2026', '00/2026', '2026', '11', 'novembro'])('%s is not a month', (text) => {
  expect(parsePeriod(text, style)).toBeInstanceOf(Fault);
});

test('any CPF survives becoming a number, and not a changed check digit', () => {
  fc.assert(
    fc.property(fc.integer({ min: 100_000, max: 999_999_998 }), (base) => {
      const digits = [...String(base).padStart(9, '0')].map(Number);
      fc.pre(new Set(digits).size > 1);
      for (const weight of [10, 11])
        digits.push(((digits.reduce((sum, digit, at) => sum + digit * (weight - at), 0) * 10) % 11) % 10);
      const cpf = digits.join('');
      for (const cell of [number(Number(cpf)), `${Number(cpf)}.0`]) expect(parseCpf(cell, style)).toBe(cpf);
      expect(parseCpf(cpf.slice(0, 10) + ((Number(cpf[10]) + 1) % 10), style)).toBeInstanceOf(Fault);
    }),
    quick,
  );
});

test('scientific notation is read only when it kept every digit', () => {
  expect(parseCpf('5.2998224725E10', style)).toBe('52998224725');
  expect(parseEmployer('1,12223E+13', style)).toEqual(new Fault('SCIENTIFIC_NOTATION'));
});

test('a CEP can have lost one zero, never more', () => {
  expect(parseZip(number(1310100), style)).toBe('01310100');
  expect(parseZip('13101', style)).toBeInstanceOf(Fault);
});

test('hours and percentages read as they are shown', () => {
  expect(numberCells('[h]:mm', false)(220 / 24)).toMatchObject({ text: '220:00' });
  expect(numberCells('0.0%', false)(0.275)).toMatchObject({ text: '27,5%' });
  expect(numberCells('[$R$-416] #,##0.00;[Red]-#,##0.00', false)(45000.5)).toMatchObject({
    text: '45000,5',
    day: null,
  });
});
