import { fill, type Language, type Text } from '../../../rules/language.ts';
import { formatMoney } from '../../../rules/money.ts';
import { checkWords, skipWords } from '../locales/server.ts';
import { type Check, checkSeverities, type SkipReason } from '../schemas.ts';
import type { Finding } from './tables.ts';

export const isError = ({ code }: Finding): boolean => checkSeverities[code] === 'error';
export const sentenceOf = ({ code, values = {} }: Finding): Text => fill(checkWords[code], values);

export function presentFindings(findings: readonly Finding[], language: Language): Check[] {
  return findings.map((finding) => ({
    code: finding.code,
    severity: checkSeverities[finding.code],
    message: sentenceOf(finding)[language],
  }));
}

export function whySkipped(reason: SkipReason, { due, covered }: { due: number; covered: number }): Text {
  const excess = formatMoney(covered - Math.max(due, 0));
  return fill(skipWords[reason], { due: formatMoney(due), covered: formatMoney(covered), excess });
}
