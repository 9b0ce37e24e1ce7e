import { expect, test } from 'vitest';
import { allocate, partsWithin } from './allocate.ts';
import { partsFor, quoteOf } from './quote.ts';

const atFace = (number, face) => ({ number, face, cost: face });
const rates = { monthlyRate: '0.01', lateFine: '0.02', lateMonthlyRate: '0.01' };
const dueOn = ['2026-09-22', '2026-10-22', '2026-11-22', '2026-12-22', '2027-01-22', '2027-02-22'];
const schedule = dueOn.map((day, at) => ({ number: at + 7, period: day, dueOn: day, open: 88_808, standing: 'open' }));

test('an instalment paid by boleto and deducted too is credited once, and the second is owed back', () => {
  const boleto = { parts: [{ number: 1, face: 34_675, cost: 34_000 }], received: 34_000 };
  const payroll = { parts: [atFace(1, 34_675)], received: 34_675 };
  const open = new Map([
    [1, 34_675],
    [2, 34_675],
  ]);

  expect(allocate(open, [boleto, payroll])).toEqual([
    { applied: [{ number: 1, paid: 34_000, discount: 675 }], lateCharges: 0, surplus: 0 },
    { applied: [], lateCharges: 0, surplus: 34_675 },
  ]);
  expect(allocate(open, [payroll, boleto]).map(({ surplus }) => surplus)).toEqual([0, 34_000]);
});

test('late charges are kept only on what was really still owed', () => {
  const payroll = { parts: [atFace(1, 10_000)], received: 6000 };
  const boleto = { parts: [{ number: 1, face: 10_000, cost: 10_300 }], received: 10_300 };

  expect(allocate(new Map([[1, 10_000]]), [payroll, boleto])[1]).toEqual({
    ...{ applied: [{ number: 1, paid: 4000, discount: 0 }] },
    ...{ lateCharges: 120, surplus: 6180 },
  });
});

test('every centavo received is paid, a late charge or a surplus, and no instalment takes more than it has open', () => {
  let seed = 17;
  const upTo = (most) => {
    seed = (seed * 48_271) % 2_147_483_647;
    return seed % (most + 1);
  };
  for (let round = 0; round < 500; round++) {
    const open = new Map([1, 2, 3].map((number) => [number, upTo(50_000)]));
    const receipts = Array.from({ length: 4 }, () => ({
      parts: [1, 2, 3]
        .filter(() => upTo(1))
        .map((number) => ({ number, face: 1 + upTo(50_000), cost: 1 + upTo(55_000) })),
      received: upTo(120_000),
    }));
    for (const [at, { applied, lateCharges, surplus }] of allocate(open, receipts).entries()) {
      expect(applied.reduce((total, { paid }) => total + paid, lateCharges + surplus)).toBe(receipts[at].received);
      for (const { number, paid, discount } of applied) open.set(number, open.get(number) - paid - discount);
      expect(Math.min(lateCharges, surplus, ...open.values())).toBeGreaterThanOrEqual(0);
    }
  }
});

test('a payment that falls short pays its parts in order, the last in proportion', () => {
  expect(partsWithin(14_500, [atFace(1, 10_000), { number: 2, face: 10_000, cost: 9000 }, atFace(3, 10_000)])).toEqual([
    atFace(1, 10_000),
    { number: 2, face: 5000, cost: 4500 },
  ]);
});

test('six instalments of R$ 888,08 at 1% are settled on 1 September for R$ 5.162,52', () => {
  expect(quoteOf('full', partsFor({ purpose: 'full' }, schedule, rates, '2026-09-01'))).toMatchObject({
    ...{ face: 532_848, discount: 16_596, lateCharges: 0, amount: 516_252 },
  });
});

test('a part pays arrears with their charges, then the last instalment, and never what is in payroll', () => {
  const standings = ['overdue', 'in-payroll'];
  const behind = schedule.map((one, at) => ({ ...one, standing: standings[at] ?? 'open' }));
  const parts = partsFor({ purpose: 'partial', amount: 100_000 }, behind, rates, '2026-10-07');

  // 2% of 888,08 is 17,76, and 15 days at 1% a month are 4,44.
  expect(parts[0]).toEqual({ number: 7, face: 88_808, cost: 91_028 });
  expect(parts.slice(1)).toMatchObject([{ number: 12, cost: 8972 }]);
  expect(quoteOf('full', partsFor({ purpose: 'full' }, behind, rates, '2026-10-07')).instalments).not.toContain(8);
});
