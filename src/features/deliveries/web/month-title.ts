import { formatPeriod } from '../../../rules/calendar.ts';
import type { Language } from '../../../rules/language.ts';

/** `Novembro de 2026`: a month that stands at the head of a line. */
export function monthTitle(period: string, language: Language): string {
  return formatPeriod(period, language).replace(/^./, (initial) => initial.toUpperCase());
}
