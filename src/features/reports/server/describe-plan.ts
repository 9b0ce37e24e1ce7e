import { type Language, say } from '../../../rules/language.ts';
import { formatCell } from '../cells.ts';
import { between, operatorWords } from '../locales/server.ts';
import { inLanguage } from './catalogue.ts';
import type { Plan } from './plan.ts';

/** The period and each filter in words. */
export function describePlan({ dataset: { period }, range, filters }: Plan, language: Language): string[] {
  const end = (day: string): string =>
    formatCell({ type: period?.unit ?? 'day', words: null }, period?.unit === 'month' ? day.slice(0, 7) : day);
  const [from, to] = [end(range.from), end(range.to)];
  const days =
    period &&
    (from === to ? `${period.label[language]}: ${from}` : say(between, language, { label: period.label, from, to }));
  return [
    ...(days ? [days] : []),
    ...filters.map(({ column, operator, values }) => {
      const worded = inLanguage(column.type === 'instant' ? { ...column, type: 'day' } : column, language);
      const said = values.map((value) => formatCell(worded, value)).join(', ');
      return say(operatorWords[operator], language, { column: column.header, values: said });
    }),
  ];
}
