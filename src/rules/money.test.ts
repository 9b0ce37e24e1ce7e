import { expect, test } from 'vitest';
import { centavos, formatAmount, formatMoney, sum } from './money.ts';

test('money is never a fraction of a centavo', () => {
  expect(() => centavos(782.5)).toThrow(RangeError);
  expect(() => centavos(Number.NaN)).toThrow(RangeError);
});

test('a total is the sum of the lines as they are shown', () => {
  expect(formatAmount(sum([783, 783]))).toBe('15,66');
});

test('amounts are written the Brazilian way', () => {
  expect([5, 123435, -123456789].map(formatAmount)).toEqual(['0,05', '1.234,35', '-1.234.567,89']);
  expect([centavos(-0), -150].map(formatMoney)).toEqual(['R$\u00a00,00', '-R$\u00a01,50']);
});
