import { expect, test } from 'vitest';
import { centavos } from './money.ts';
import { findTotalMismatch, type PayslipItem, totalsOf } from './payslip.ts';

const anItem = (earning: number, deduction: number): PayslipItem => ({
  code: null,
  description: 'Item',
  reference: null,
  percentage: null,
  earning: centavos(earning),
  deduction: centavos(deduction),
  informative: null,
});
const items = [anItem(783, 0), anItem(783, 0), anItem(0, 66)];

test('totals that add up, or are not stated, raise nothing', () => {
  expect(findTotalMismatch({ ...totalsOf(items), items })).toBeNull();
  expect(findTotalMismatch({ earnings: null, deductions: null, net: centavos(1500), items })).toBeNull();
});

test('one centavo of difference is a mismatch', () => {
  expect(findTotalMismatch({ ...totalsOf(items), earnings: centavos(1565), items })).toEqual({
    total: 'earnings',
    stated: 1565,
    computed: 1566,
  });
});

test('with no items, the net pay is checked against the other totals', () => {
  expect(findTotalMismatch({ ...totalsOf(items), net: centavos(1), items: [] })).toMatchObject({
    total: 'net',
    computed: 1500,
  });
});
