import type { Language } from '../../../rules/language.ts';
import { formatMoney } from '../../../rules/money.ts';
import { formatMinutes } from '../../../rules/time/wall-clock.ts';
import { type Measure, type Unit, units } from '../catalogue.ts';

const hour = 60;
const day = 24 * hour;

function inUnit(value: number, unit: 'minute' | 'hour' | 'day', language: Language): string {
  return value.toLocaleString(language, { style: 'unit', unit, maximumFractionDigits: 1 });
}

const formats: Record<Unit, (value: number, language: Language) => string> = {
  count: (value, language) => value.toLocaleString(language),
  money: (value) => formatMoney(value),
  percent: (value, language) => (value / 100).toLocaleString(language, { style: 'percent', maximumFractionDigits: 1 }),
  minutes: (value) => `${formatMinutes(value)} h`,
  wait(value, language) {
    if (value < hour) return inUnit(value, 'minute', language);
    return value < 2 * day ? inUnit(value / hour, 'hour', language) : inUnit(value / day, 'day', language);
  },
};

export function formatValue(measure: Measure, value: number | null | undefined, language: Language): string {
  return value === null || value === undefined ? '—' : formats[units[measure]](value, language);
}

/** An axis runs in reais and hours, so that its marks fall on round ones. */
export const axisScale: Record<Unit, number> = { count: 1, percent: 1, money: 100, minutes: hour, wait: hour };

const axisSuffix: Record<Unit, string> = { count: '', percent: '%', money: '', minutes: ' h', wait: ' h' };

export function formatMark(unit: Unit, mark: number, language: Language): string {
  const short = mark.toLocaleString(language, { notation: 'compact', maximumSignificantDigits: 3 });
  // A space that breaks would fold the mark into two lines.
  return `${unit === 'money' ? 'R$ ' : ''}${short}${axisSuffix[unit]}`.replaceAll(' ', '\u00a0');
}

/** `11/26`, which fits an axis on a phone. */
export const shortMonth = (period: string): string => `${period.slice(5)}/${period.slice(2, 4)}`;
