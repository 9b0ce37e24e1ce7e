/** Lower case, without accents or punctuation: the form in which text is searched and compared. */
export function fold(value: string): string {
  return value
    .normalize('NFKD')
    .replace(/[\u0300-\u036f'’`´]/g, '')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim();
}

const particles = new Set(['da', 'das', 'de', 'do', 'dos', 'e']);
const wordsOf = (name: string): string[] =>
  fold(name)
    .split(' ')
    .filter((word) => !particles.has(word));

/**
 * Whether a printed name can be this person's. Payroll systems cut names short, abbreviate the middle and
 * add stray spaces, and people gain a surname. This only vetoes a match made by number; it never makes one.
 */
export function namesAgree(printed: string, known: string): boolean {
  const [one, other] = [wordsOf(printed), wordsOf(known)];
  const [joined, otherJoined] = [one.join(''), other.join('')];
  if (joined.startsWith(otherJoined) || otherJoined.startsWith(joined)) return true;
  return one[0] === other[0] && (fitsWithin(one, other) || fitsWithin(other, one));
}

/** Every word of the first name stands in the second, in order, whole or abbreviated. */
function fitsWithin(words: string[], fuller: string[]): boolean {
  let from = 0;
  return words.every((word) => {
    from = fuller.findIndex((other, at) => at >= from && (other.startsWith(word) || word.startsWith(other))) + 1;
    return from > 0;
  });
}
