import { textOf } from '../pdf/page.ts';
import type { Row } from './rows.ts';
import { cellsOf, sameStyle, spanOf } from './tokens.ts';
import type { Field } from './values.ts';
import { looksLikePerson, type PrintedName } from './worker-name.ts';

const particle = /^(d[aeo]s?|e)$/;

/**
 * A name too long for its box goes on in the next line, where other systems print the job. So the line counts only
 * when a particle ties it to the name, or when the job is elsewhere and its first word had no room on the line above.
 */
export function withWrappedLine(header: readonly Row[], name: Field<PrintedName>, hasJob: boolean): Field<PrintedName> {
  const [first, last] = [name.tokens[0], name.tokens.at(-1)];
  const at = header.findIndex((row) => first && row.tokens.includes(first));
  const [row, below] = [header[at], header[at + 1]];
  if (!first || !last || !row || !below || below.labels.length > 0) return name;
  if (below.baseline - row.baseline > 1.5 * first.size) return name;
  const rest = cellsOf(below.tokens).find(([word]) => word && Math.abs(word.left - first.left) < first.size / 2);
  const [word] = rest ?? [];
  if (!rest || !word || !sameStyle(word, last) || rest.some((token) => token.hasDigit)) return name;

  const edge = row.tokens.find((token) => token.left > last.right)?.left ?? Number.POSITIVE_INFINITY;
  const hadNoRoom = last.right + word.size + (word.right - word.left) > edge && spanOf(rest).right < edge;
  const isTied = particle.test(last.key) || particle.test(word.key);
  const whole = `${name.value.name} ${textOf(rest)}`;
  if (!(isTied || (hasJob && hadNoRoom)) || !looksLikePerson(whole)) return name;
  return { ...name, value: { ...name.value, name: whole }, tokens: [...name.tokens, ...rest] };
}
