import { type Language, say } from '../../../rules/language.ts';
import { formatMoney } from '../../../rules/money.ts';
import { lineWords } from '../locales/server.ts';
import type { LineView } from '../schemas.ts';
import type { Line } from './tables.ts';

function basisOf(line: Line, language: Language): string {
  if (line.kind !== 'plan') return lineWords.each[language];
  const { price, workers, days, monthDays } = line;
  const sentence = price.tier?.upTo === null ? lineWords.lastTier : lineWords[price.basis];
  const basis = say(sentence, language, { ...price.tier, workers, price: formatMoney(price.unitAmount) });
  return days === monthDays ? basis : say(lineWords.prorated, language, { basis, days, monthDays });
}

export function presentLines(lines: Line[], language: Language): LineView[] {
  return lines.map((line, at) => ({
    ...{ id: String(at + 1), kind: line.kind, from: line.from, to: line.to, amount: line.amount },
    description: say(lineWords[line.kind === 'plan' ? line.source.kind : line.kind], language, { name: line.name }),
    basis: basisOf(line, language),
  }));
}
