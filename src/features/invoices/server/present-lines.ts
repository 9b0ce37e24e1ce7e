import { formatPeriod } from '../../../rules/calendar.ts';
import { type Language, say } from '../../../rules/language.ts';
import { formatMoney } from '../../../rules/money.ts';
import { lineWords } from '../locales/server.ts';
import type { LineView } from '../schemas.ts';
import type { Line } from './tables.ts';

function descriptionOf(line: Line, language: Language): string {
  if (line.kind === 'difference')
    return say(lineWords.difference, language, { month: formatPeriod(line.period, language) });
  return say(lineWords[line.kind === 'plan' ? line.source.kind : line.kind], language, { name: line.name });
}

function basisOf(line: Line, language: Language): string {
  if (line.kind === 'difference') {
    const { cost, charged, amount } = line;
    const basis = say(lineWords.repriced, language, { cost: formatMoney(cost), charged: formatMoney(charged) });
    return amount === cost - charged ? basis : say(lineWords.carried, language, { basis });
  }
  if (line.kind !== 'plan') return lineWords.each[language];
  const { price, workers, days, monthDays } = line;
  const sentence = price.tier?.upTo === null ? lineWords.lastTier : lineWords[price.basis];
  const basis = say(sentence, language, { ...price.tier, workers, price: formatMoney(price.unitAmount) });
  return days === monthDays ? basis : say(lineWords.prorated, language, { basis, days, monthDays });
}

export function presentLines(lines: Line[], language: Language): LineView[] {
  return lines.map((line, at) => ({
    ...{ id: String(at + 1), kind: line.kind, from: line.from, to: line.to, amount: line.amount },
    description: descriptionOf(line, language),
    basis: basisOf(line, language),
  }));
}
