import { type Centavos, centavos, sum } from '../money.ts';
import type { Rate } from '../rate.ts';
import { cetOf } from './cet.ts';
import { dueDates } from './dates.ts';
import { Exact, rounded, yearlyPercentOf } from './growth.ts';
import { type IofRates, iofOfRows } from './iof.ts';
import { actualDaysSchedule, type ScheduleRow } from './schedule.ts';

/** `deducted` comes out of what the worker receives; `financed` is added to the debt. */
export const iofModes = ['financed', 'deducted', 'none'] as const;
export type IofMode = (typeof iofModes)[number];

export interface Pricing {
  monthlyRate: Rate;
  iofMode: IofMode;
  iofRates: IofRates;
  payoutOn: string;
  firstDueOn: string;
}

export interface SimulatedRow extends Omit<ScheduleRow, 'days'> {
  number: number;
  iof: Centavos;
}

export interface Simulation {
  requested: Centavos;
  financed: Centavos;
  received: Centavos;
  /** The largest. They differ only in a loan without interest, by the last one's centavos. */
  instalment: Centavos;
  iof: Centavos;
  interest: Centavos;
  /** `received + iof + interest`. */
  total: Centavos;
  monthlyRate: Rate;
  yearlyRatePercent: string;
  cetYearPercent: string;
  cetMonthPercent: string;
  payoutOn: string;
  firstDueOn: string;
  rows: SimulatedRow[];
}

export function simulate(requested: number, count: number, pricing: Pricing): Simulation {
  const { monthlyRate, iofMode, iofRates, payoutOn, firstDueOn } = pricing;
  const dueOns = dueDates(firstDueOn, count);
  const taxed = (amount: number): { rows: ScheduleRow[]; taxes: Centavos[] } => {
    const rows = actualDaysSchedule(amount, monthlyRate, payoutOn, dueOns);
    return { rows, taxes: iofMode === 'none' ? [] : iofOfRows(amount, rows, iofRates) };
  };

  const asAsked = taxed(requested);
  const isGrossedUp = iofMode === 'financed';
  const financed = isGrossedUp ? rounded(new Exact(requested).pow(2).div(requested - sum(asAsked.taxes))) : requested;
  const { rows, taxes } = isGrossedUp ? taxed(financed) : asAsked;
  const iof = centavos(isGrossedUp ? financed - requested : sum(taxes));
  const leftOver = iof - sum(taxes);
  const [received, total] = [centavos(financed - iof), sum(rows.map(({ amount }) => amount))];
  const cet = cetOf(received, rows);
  return {
    ...{ requested: centavos(requested), financed: centavos(financed), received, iof, total },
    instalment: centavos(Math.max(...rows.map(({ amount }) => amount))),
    interest: centavos(total - financed),
    ...{ monthlyRate, yearlyRatePercent: yearlyPercentOf(monthlyRate), payoutOn, firstDueOn },
    ...{ cetYearPercent: cet.yearPercent, cetMonthPercent: cet.monthPercent },
    rows: rows.map(({ days: _, ...row }, at) => ({
      ...row,
      number: at + 1,
      iof: centavos((taxes[at] ?? 0) + (at === count - 1 ? leftOver : 0)),
    })),
  };
}
