import { expect, test } from 'vitest';
import { deductedIn, expectedOf, fileStateOf, lineStateOf, outlastsItsPayslips } from './judge.ts';

const pay = (earning) => ({ code: '1', earning, deduction: 0 });
const took = (code, deduction) => ({ code, earning: 0, deduction });
const slip = (sheetType, ...items) => ({ sheetType, items });

test("a month's payslips are added up by code, however it is padded, less what they give back", () => {
  const slips = [
    slip('advance', pay(100_000), took('07200', 10_000)),
    slip('monthly', pay(200_000), took('7200', 30_000), took('72000', 1), {
      code: '7200',
      earning: 5325,
      deduction: 0,
    }),
  ];

  expect(deductedIn(slips, '7200')).toBe(34_675);
});

test('only a payslip that closes the month, and has items, says that nothing was deducted', () => {
  expect(deductedIn([], '7200')).toBeNull();
  expect(deductedIn([slip('advance', pay(1))], '7200')).toBeNull();
  expect(deductedIn([slip('monthly')], '7200')).toBeNull();
  expect(deductedIn([slip('monthly', pay(1))], '7200', true)).toBeNull();
  expect(deductedIn([slip('monthly', pay(1))], '7200')).toBe(0);
});

test('termination pay is expected to give its share, and no more than was asked', () => {
  const slips = [slip('termination', pay(1_000_000))];

  expect(expectedOf({ asked: 200_000, limitShare: '0.1' }, slips)).toBe(100_000);
  expect(expectedOf({ asked: 50_000, limitShare: '0.1' }, slips)).toBe(50_000);
  expect(expectedOf({ asked: 200_000, limitShare: null }, slips)).toBe(200_000);
});

test('lines and files are named by what came back', () => {
  const states = [null, 100, 60, 0, 101].map((deducted) => lineStateOf(100, deducted));
  const fileOf = (...some) => fileStateOf(some.map((state) => ({ state })));

  expect(states).toEqual(['waiting', 'deducted', 'short', 'missed', 'over']);
  expect([fileOf('waiting'), fileOf('waiting', 'short'), fileOf('deducted'), fileOf('deducted', 'over')]).toEqual([
    ...['awaiting', 'partial', 'reconciled', 'different'],
  ]);
});

test('a deduction outlasts its payslip once twelve more months have ended', () => {
  expect(outlastsItsPayslips('2025-03', '2026-03-31')).toBe(false);
  expect(outlastsItsPayslips('2025-03', '2026-04-01')).toBe(true);
});
