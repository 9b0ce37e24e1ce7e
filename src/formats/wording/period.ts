import { isPeriod } from '../../rules/calendar.ts';

export interface FoundPeriod {
  period: string;
  /** The month was written as 13, which stands for December's thirteenth salary. */
  thirteenth: boolean;
}

const monthNames = [
  'janeiro january enero jan ene',
  'fevereiro february febrero fev feb',
  'marco march marzo mar',
  'abril april abr apr',
  'maio may mayo mai',
  'junho june junio jun',
  'julho july julio jul',
  'agosto august ago aug',
  'setembro september septiembre setiembre set sept sep',
  'outubro october octubre out oct',
  'novembro november noviembre nov',
  'dezembro december diciembre dez dec dic',
];
const monthsByName = new Map(monthNames.flatMap((names, at) => names.split(' ').map((name) => [name, at + 1])));

/** Lower case without accents; unlike `fold`, it keeps the punctuation that gives a date its shape. */
export const plain = (text: string): string =>
  text
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .replace(/[\u2010-\u2015]/g, '-')
    .replace(/\s+/g, ' ')
    .trim()
    .toLowerCase();

/** From 1, for a month's name or abbreviation in any of our languages. */
export function monthNumber(name: string): number | null {
  return monthsByName.get(plain(name).replace(/\.$/, '')) ?? null;
}

export function periodOf(year: number, month: number): FoundPeriod | null {
  const period = `${year}-${String(month === 13 ? 12 : month).padStart(2, '0')}`;
  return isPeriod(period) ? { period, thirteenth: month === 13 } : null;
}

const name = `(?<![a-z])(${[...monthsByName.keys()].join('|')})(?![a-z])\\.?`;
const year = '((?:19|20)\\d{2})';
const until = ' ?(?:a|ate|to|al|hasta|-) ?';
const dayRange = new RegExp(
  `(?<![\\d/.])\\d{1,2}(?:[/.-](\\d{1,2})(?:[/.-](\\d{4}|\\d{2}))?)?${until}\\d{1,2}[/.-](\\d{1,2})[/.-](\\d{4}|\\d{2})(?!\\d)`,
  'g',
);
const isoRange = new RegExp(`${year}-(\\d{2})-\\d{2}${until}\\1-\\2-\\d{2}`);
const namedRange = new RegExp(`(?<!\\d)\\d{1,2}o?${until}\\d{1,2} de ${name} de ${year}`);
const wholeDays = new RegExp(
  [
    '(?<![\\d/.])\\d{1,2} ?[/.-] ?\\d{1,2} ?[/.-] ?(?:\\d{4}|\\d{2})(?!\\d)',
    '\\d{4}[/.-]\\d{1,2}[/.-]\\d{1,2}',
    `(?<![\\d/.])(?:\\d{1,2}o? de |\\d{1,2}[/-])${name}(?: del? | ?[/-] ?| )\\d{2,4}`,
    `${name} \\d{1,2}, \\d{4}`,
  ].join('|'),
  'g',
);
const namedMonth = new RegExp(`${name}(?:(?: del? | of | ?[/,_-] ?| ?)${year}|[/-](\\d{2}))(?![\\d,])`);
const yearThenName = new RegExp(`(?<!\\d)${year} ?[/_ -] ?${name}`);
// Not inside a longer number, such as a CNPJ, an amount or a law's number.
const monthThenYear = new RegExp(`(?<!\\d|\\d[/.,-])(\\d{1,2}) ?[/._-] ?${year}(?!\\d|[/.,-]\\d)`, 'g');
const yearThenMonth = new RegExp(`(?<!\\d|\\d[/.,-])${year}[/._-](\\d{2})(?!\\d|[/.,-]\\d)`, 'g');

const fullYear = (digits = ''): number => Number(digits) + (digits.length === 2 ? 2000 : 0);

function findRange(words: string): FoundPeriod | null {
  for (const [, fromMonth, fromYear, toMonth, toYear] of words.matchAll(dayRange)) {
    const sameMonth = Number(fromMonth ?? toMonth) === Number(toMonth);
    const sameYear = fullYear(fromYear ?? toYear) === fullYear(toYear);
    if (sameMonth && sameYear && Number(toMonth) <= 12) return periodOf(fullYear(toYear), Number(toMonth));
  }
  const iso = isoRange.exec(words);
  if (iso) return periodOf(Number(iso[1]), Number(iso[2]));
  const named = namedRange.exec(words);
  return named && periodOf(Number(named[2]), monthsByName.get(named[1] ?? '') ?? 0);
}

function findMonth(words: string): FoundPeriod | null {
  const named = namedMonth.exec(words);
  if (named) return periodOf(fullYear(named[2] ?? named[3]), monthsByName.get(named[1] ?? '') ?? 0);
  const candidates = [
    ...[...words.matchAll(monthThenYear)].map((match) => periodOf(Number(match[2]), Number(match[1]))),
    ...[...words.matchAll(yearThenMonth)].map((match) => periodOf(Number(match[1]), Number(match[2]))),
  ];
  const reversed = yearThenName.exec(words);
  if (reversed) candidates.push(periodOf(Number(reversed[1]), monthsByName.get(reversed[2] ?? '') ?? 0));
  return candidates.find((candidate) => candidate !== null) ?? null;
}

/** The month that free text names. A whole date names none, unless it bounds a range within one month. */
export function findPeriod(text: string): FoundPeriod | null {
  const words = plain(text);
  return findMonth(words.replace(wholeDays, '|')) ?? findRange(words);
}
