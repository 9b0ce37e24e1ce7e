import { existsSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { addDays } from '../calendar.ts';
import { sum } from '../money.ts';
import { rateOfPercent } from '../rate.ts';
import { cetOf } from './cet.ts';
import { daysBetween, dueDates, firstDueAfter, monthsAfter, monthsToPutOff, wholeMonthsBetween } from './dates.ts';
import { largestAmount, misfitOf, whatWouldFit } from './fit.ts';
import { iofOn, usualIofRates } from './iof.ts';
import { availablePay, deductible, habitualPayOf, marginOf, payPartsOf, typicalMonth } from './margin.ts';
import { equalPeriodsSchedule } from './schedule.ts';
import { lateCharges, settlementAmount, spreadPayment, terminationDeduction } from './settlement.ts';
import { iofModes, simulate } from './simulate.ts';

const pricing = {
  ...{ monthlyRate: '0.01', iofMode: 'deducted', iofRates: usualIofRates },
  ...{ payoutOn: '2026-02-22', firstDueOn: '2026-03-22' },
} as const;
const openRows = ({ rows }) => rows.map(({ dueOn, amount }) => ({ dueOn, open: amount }));
const column = (rows, key) => rows.map((row) => row[key]);

const file = new URL('../../../../shared/reference/vectors/money.json', import.meta.url);
if (existsSync(file))
  describe('the reference vectors', () => {
    const vectors = JSON.parse(readFileSync(file, 'utf8'));

    test('schedules by actual days, with IOF, CET and early settlement', () => {
      for (const vector of vectors.loanActualDays) {
        const { monthlyRate, iofMode, disbursedOn: payoutOn, firstDue: firstDueOn, earlySettlement } = vector;
        const loan = simulate(vector.requested, vector.instalments, {
          ...pricing,
          monthlyRate,
          iofMode,
          payoutOn,
          firstDueOn,
        });
        const { financed, instalment, iof, cetYearPercent, cetMonthPercent } = vector;

        expect(loan).toMatchObject({ financed, instalment, iof, cetYearPercent, cetMonthPercent });
        expect(loan).toMatchObject({ received: vector.netToWorker, total: vector.totalPaid });
        expect(loan.rows.map((row) => [row.dueOn, row.interest, row.principal, row.balance, row.iof])).toEqual(
          vector.rows,
        );
        if (!earlySettlement) continue;
        const open = openRows(loan).slice(-earlySettlement.openInstalments);
        expect(settlementAmount(open, monthlyRate, earlySettlement.on)).toBe(earlySettlement.amount);
      }
    });

    test('equal periods, IOF, margin and termination', () => {
      for (const {
        principal,
        monthlyRate,
        instalments,
        instalment,
        payments = [instalment],
      } of vectors.priceEqualPeriods)
        expect(
          column(equalPeriodsSchedule(principal, monthlyRate, instalments), 'amount').slice(0, payments.length),
        ).toEqual(payments);
      for (const { principal, days, iof } of vectors.iofSinglePayment)
        expect(iofOn(principal, days, usualIofRates)).toBe(iof);
      for (const vector of vectors.margin) {
        expect(availablePay({ ...vector, earnings: vector.earningsWithInss })).toBe(vector.available);
        expect(marginOf(vector.available, '0.35')).toBe(vector.maxInstalment);
      }
      for (const vector of vectors.terminationDeduction)
        expect(terminationDeduction({ ...vector, share: rateOfPercent(vector.guaranteePercent) })).toBe(vector.deduct);
    });
  });
else {
  console.warn('The loan vectors are not compared: there is no ../shared/reference beside this checkout.');
  test.skip('the reference vectors', () => {});
}

test('R$ 10.000 at 1% in twelve months costs 888,08 by actual days and 888,49 by the textbook', () => {
  expect(simulate(1_000_000, 12, pricing)).toMatchObject({ instalment: 88_808, iof: 20_189, cetYearPercent: '17.13' });
  expect(equalPeriodsSchedule(1_000_000, '0.01', 12)[0]?.amount).toBe(88_849);
});

test('rounded instalments add up to the loan', () => {
  const rows = equalPeriodsSchedule(100_000, '0.02', 3);

  expect(column(rows, 'amount')).toEqual([34_675, 34_675, 34_677]);
  expect(sum(column(rows, 'principal'))).toBe(100_000);
});

test('a loan with no interest and no tax costs nothing', () => {
  const loan = simulate(100_000, 3, { ...pricing, monthlyRate: '0', iofMode: 'none' });

  expect(loan).toMatchObject({ total: 100_000, instalment: 33_334, interest: 0, cetYearPercent: '0.00' });
});

test('dates keep their day after a short month, and follow the cut-off', () => {
  expect(dueDates('2028-01-31', 3)).toEqual(['2028-01-31', '2028-02-29', '2028-03-31']);
  expect(firstDueAfter('2026-12-20', 20, 5)).toBe('2027-01-05');
  expect(firstDueAfter('2026-12-21', 20, 5)).toBe('2027-02-05');
  expect([wholeMonthsBetween('2026-01-15', '2026-07-14'), wholeMonthsBetween('2026-01-15', '2026-07-15')]).toEqual([
    5, 6,
  ]);
});

test('a new loan is measured without overtime, and a deduction with it', () => {
  const item = (description, earning, deduction = 0) => ({ description, earning, deduction });
  const items = [
    ...[item('Salário base', 300_000), item('Adicional de insalubridade', 30_000), item('Horas extras 50%', 40_000)],
    ...[item('DSR s/ horas extras', 8000), item('Salário-família', 6500), item('Faltas', 0, 10_000)],
    ...[item('INSS', 0, 33_000), item('IRRF', 0, 2000), item('Pensão alimentícia', 0, 50_000)],
    ...[item('Plano de saúde', 0, 20_000), item('Adiantamento salarial', 0, 120_000)],
  ] as never;

  expect(availablePay(habitualPayOf(items))).toBe(235_000);
  expect(column(habitualPayOf(items).leftOut, 'earning')).toEqual([40_000, 8000, 6500]);
  expect(availablePay(payPartsOf(items))).toBe(283_000);
  expect(typicalMonth([{ available: 9 }, { available: 1 }, { available: 5 }])).toEqual({ available: 5 });
  expect(typicalMonth([{ available: 9 }, { available: 5 }])).toEqual({ available: 5 });
});

test('a month without pay gives nothing to a loan', () => {
  expect([deductible(34_675, 0, '0.35'), deductible(34_675, 50_000, '0.35')]).toEqual([0, 17_500]);
});

test('late charges start on the day after the due date', () => {
  const [instalment, rates] = [
    { open: 30_000, dueOn: '2026-03-10' },
    { lateFine: '0.02', lateMonthlyRate: '0.01' },
  ];

  expect(lateCharges(instalment, rates, '2026-03-10')).toEqual({ days: 0, fine: 0, interest: 0 });
  expect(lateCharges(instalment, rates, '2026-03-25')).toEqual({ days: 15, fine: 600, interest: 150 });
});

describe('any loan', () => {
  const runs = { seed: 10_820, numRuns: 60 };
  const loans = fc
    .record({
      amount: fc.integer({ min: 10_000, max: 10_000_000 }),
      count: fc.integer({ min: 1, max: 48 }),
      monthlyRate: fc.constantFrom('0', '0.005', '0.01', '0.0249', '0.05'),
      iofMode: fc.constantFrom(...iofModes),
      start: fc.integer({ min: 0, max: 800 }),
      wait: fc.integer({ min: 5, max: 95 }),
    })
    .map(({ amount, count, start, wait, ...rest }) => {
      const payoutOn = addDays('2026-01-01', start);
      const terms = { ...pricing, ...rest, payoutOn, firstDueOn: addDays(payoutOn, wait) };
      return { amount, count, terms, loan: simulate(amount, count, terms) };
    });

  test('has principal that sums to the amount financed, and parts that sum to the total', () => {
    fc.assert(
      fc.property(loans, ({ loan }) => {
        expect(sum(column(loan.rows, 'principal'))).toBe(loan.financed);
        expect(sum(column(loan.rows, 'iof'))).toBe(loan.iof);
        expect(loan.received + loan.iof + sum(column(loan.rows, 'interest'))).toBe(loan.total);
        expect(loan.rows.at(-1)?.balance).toBe(0);
      }),
      runs,
    );
  });

  test('leaves no fewer days to the first instalment for being paid out late', () => {
    fc.assert(
      fc.property(loans, fc.integer({ min: 0, max: 100 }), ({ loan }, late) => {
        const paidOn = addDays(loan.payoutOn, late);
        const firstDueOn = monthsAfter(loan.firstDueOn, monthsToPutOff(loan, paidOn));
        const dueOns = dueDates(firstDueOn, loan.rows.length);
        const payments = loan.rows.map(({ amount }, at) => ({ amount, days: daysBetween(paidOn, dueOns[at] ?? '') }));

        expect(daysBetween(paidOn, firstDueOn)).toBeGreaterThanOrEqual(daysBetween(loan.payoutOn, loan.firstDueOn));
        // Months differ in length, so later instalments may come a day or two sooner.
        expect(Number(cetOf(loan.received, payments).yearPercent)).toBeLessThanOrEqual(
          Number(loan.cetYearPercent) * 1.05,
        );
      }),
      runs,
    );
  });

  test('is closed by its settlement amount, and loses no centavo of a smaller payment', () => {
    fc.assert(
      fc.property(
        loans,
        fc.integer({ min: 0, max: 400 }),
        fc.integer({ min: 1, max: 100 }),
        ({ loan }, days, percent) => {
          const [open, on] = [openRows(loan), addDays(loan.payoutOn, days)];
          const whole = settlementAmount(open, loan.monthlyRate, on);
          const all = spreadPayment(whole, open, loan.monthlyRate, on);
          const amount = Math.floor((whole * percent) / 100);
          const { parts } = spreadPayment(amount, open, loan.monthlyRate, on);

          expect(sum(all.parts.map(({ paid, discount }) => paid + discount))).toBe(loan.total);
          expect(sum(column(parts, 'paid'))).toBe(amount);
          expect(
            parts.every(({ paid, discount, instalment }) => discount >= 0 && paid + discount <= instalment.open),
          ).toBe(true);
        },
      ),
      runs,
    );
  });

  test('is only ever offered alternatives that fit', () => {
    fc.assert(
      fc.property(loans, fc.integer({ min: 0, max: 150_000 }), ({ amount, count, terms }, free) => {
        const limits = { minAmount: 30_000, maxAmount: 2_000_000, minInstalments: 2, maxInstalments: 24, free };
        const most = largestAmount(12, limits, terms);

        for (const choice of whatWouldFit({ amount, instalments: count }, limits, terms))
          expect(misfitOf(choice, limits, terms)).toBeNull();
        expect(misfitOf({ amount: most ? most + 1000 : 30_000, instalments: 12 }, limits, terms)).not.toBeNull();
      }),
      runs,
    );
  });
});
