import { addMonths } from './calendar.ts';
import type { Centavos } from './money.ts';
import { roundedQuotient } from './rate.ts';

export const priceIndexIds = ['igp-m', 'igp-di', 'inpc', 'ipca', 'ipca-e', 'ipc-brasil', 'ipc-sp'] as const;
export type PriceIndexId = (typeof priceIndexIds)[number];

/** `series` is the number of its monthly change in Banco Central's SGS. */
export const priceIndexFacts: Record<PriceIndexId, { name: string; publisher: string; series: number }> = {
  'igp-m': { name: 'IGP-M', publisher: 'FGV', series: 189 },
  'igp-di': { name: 'IGP-DI', publisher: 'FGV', series: 190 },
  inpc: { name: 'INPC', publisher: 'IBGE', series: 188 },
  ipca: { name: 'IPCA', publisher: 'IBGE', series: 433 },
  'ipca-e': { name: 'IPCA-E', publisher: 'IBGE', series: 10764 },
  'ipc-brasil': { name: 'IPC-Brasil', publisher: 'FGV', series: 191 },
  'ipc-sp': { name: 'IPC-SP', publisher: 'Fipe', series: 193 },
};

/** A month's change, as text so that it is never a float: `"-0.11"` for -0.11%. */
export interface IndexValue {
  month: string;
  percent: string;
}

const percentPlaces = 6;
const hundredPercent = 100n * 10n ** BigInt(percentPlaces);

/** `0,5 %` gives `0.50`. Nothing from 100% up is a month's change: such a figure is an index number. */
export function parsePercent(written: string): string | null {
  const plain = written.replace(/[\s%]/g, '').replace(/[−–]/, '-');
  const signed = plain.replace(/^\((.+)\)$|^(.+)-$/, '-$1$2');
  const match = /^([+-]?)(?=[.,]?\d)0*(\d{0,2})(?:[.,](\d{1,6}?)0*)?$/.exec(signed);
  if (!match || /\d\s+\d/.test(written)) return null;
  const digits = `${Number(match[2])}.${(match[3] ?? '').padEnd(2, '0')}`;
  return match[1] === '-' && digits !== '0.00' ? `-${digits}` : digits;
}

export const formatPercent = (percent: string): string => `${percent.replace('.', ',')}%`;

/** An exact fraction, so that nothing is rounded on the way to a price. */
export interface Factor {
  over: bigint;
  under: bigint;
}

export function factorOf(values: readonly IndexValue[]): Factor {
  const over = values.reduce((product, { percent }) => {
    const [whole = '', fraction = ''] = percent.split('.');
    return product * (hundredPercent + BigInt(whole + fraction.padEnd(percentPlaces, '0')));
  }, 1n);
  return { over, under: hundredPercent ** BigInt(values.length) };
}

/** Rounds half away from zero. */
function decimalOf(over: bigint, under: bigint, places: number): string {
  const units = (2n * (over < 0n ? -over : over) * 10n ** BigInt(places) + under) / (2n * under);
  const digits = String(units).padStart(places + 1, '0');
  return `${over < 0n && units > 0n ? '-' : ''}${digits.slice(0, -places)}.${digits.slice(-places)}`;
}

/** These two are for showing only. */
export const factorAsText = ({ over, under }: Factor): string => decimalOf(over, under, 8);
export const accumulatedPercent = ({ over, under }: Factor): string => decimalOf(100n * (over - under), under, 2);

export const lowersPrices = ({ over, under }: Factor): boolean => over < under;

export const adjustAmount = (amount: number, { over, under }: Factor): Centavos =>
  roundedQuotient(BigInt(amount) * over, under);

export const twelveMonthsTo = (last: string): string[] =>
  Array.from({ length: 12 }, (_, at) => addMonths(last, at - 11));

/** The months of an adjustment due on this day. They depend on nothing else, so each year's begin where the last ended. */
export const adjustmentMonths = (dueOn: string): string[] => twelveMonthsTo(addMonths(dueOn.slice(0, 7), -1));

/** Null when a month has no value, which is never taken as zero. */
export function factorOver(months: readonly string[], values: readonly IndexValue[]): Factor | null {
  const used = months.flatMap((month) => values.find((value) => value.month === month) ?? []);
  return used.length === months.length ? factorOf(used) : null;
}

/** A year from 29 February ends on 1 March, so that it is never short. */
export function aYearAfter(day: string): string {
  return `${Number(day.slice(0, 4)) + 1}${day.endsWith('-02-29') ? '-03-01' : day.slice(4)}`;
}
