import type { GlyphRun } from './glyph-runs.ts';
import type { Line, Word } from './page.ts';

/** Puts runs in reading order by position alone: report writers store them in any order. */
export function arrangeLines(runs: GlyphRun[]): { lines: Line[]; overprinted: Word[] } {
  const overprinted: Word[] = [];
  const lines = rowsOf(runs).map((row): Line => {
    const baseline = row[row.length >> 1]?.baseline ?? 0;
    row.sort((one, other) => one.left - other.left);
    const words = closeLetterSpacing(joinRuns(row, overprinted));
    return { words, baseline, size: words[words.length >> 1]?.size ?? 0 };
  });
  lines.forEach((line, at) => {
    const above = lines[at - 1];
    if (above && line.baseline - above.baseline < 0.7 * line.size)
      overprinted.push(...line.words.filter((word) => above.words.some((other) => collide(word, other))));
  });
  return { lines: lines.filter((line) => line.words.length > 0), overprinted };
}

function rowsOf(runs: GlyphRun[]): GlyphRun[][] {
  const rows: GlyphRun[][] = [];
  let row: GlyphRun[] = [];
  for (const run of runs.toSorted((one, other) => one.baseline - other.baseline)) {
    const first = row[0];
    if (!first || run.baseline - first.baseline > 0.45 * Math.min(first.size, run.size)) {
      row = [];
      rows.push(row);
    }
    row.push(run);
  }
  return rows;
}

const isFiller = (run: Word): boolean => /^[_.\-=*]+$/.test(run.text);

/** Text over a line of underscores or over a watermark is still one text. */
function collide(one: Word, other: Word): boolean {
  const size = Math.min(one.size, other.size);
  if (Math.max(one.size, other.size) > 2.5 * size || isFiller(one) || isFiller(other)) return false;
  const shared = Math.min(one.right, other.right) - Math.max(one.left, other.left);
  return shared > 0.3 * size && Math.abs(one.baseline - other.baseline) < 0.7 * size;
}

function joinRuns(row: GlyphRun[], overprinted: Word[]): GlyphRun[] {
  const words: GlyphRun[] = [];
  let fenced = false;
  for (const run of withoutEchoes(row)) {
    const last: GlyphRun | undefined = fenced ? undefined : words.at(-1);
    run.fenced = fenced;
    fenced = run.text === '|' || (run.text === '!' && (!last || last.spaced));
    if (fenced) continue;
    const gap = last ? (run.left - last.right) / Math.min(run.size, last.size) : 1;
    if (last && gap < -0.4) {
      if (collide(run, last)) overprinted.push(run);
      words.push(run);
    } else if (last && gap < 0.16 && !last.spaced) {
      last.text += run.text;
      last.right = run.right;
      last.spaced = run.spaced;
    } else words.push(run);
  }
  for (const word of words) if (/[^ -ÿ]/.test(word.text)) word.text = word.text.normalize('NFKC');
  return words;
}

/** Fake bold prints the same text again, a hair to one side. */
function withoutEchoes(row: GlyphRun[]): GlyphRun[] {
  return row.filter((run, index) => {
    const reach = Math.min(0.2 * run.size, 0.6 * (run.right - run.left));
    for (let at = index - 1; at >= 0; at--) {
      const earlier = row[at];
      if (!earlier || run.left - earlier.left > reach) break;
      if (earlier.text === run.text) return false;
    }
    return true;
  });
}

/** `R E C I B O   D E` becomes `RECIBO DE`: within a spaced title, only the wider gaps part words. */
function closeLetterSpacing(words: Word[]): Word[] {
  const closed: Word[] = [];
  for (let from = 0; from < words.length; ) {
    const gaps: number[] = [];
    for (let at = from; ; at++) {
      const [one, next] = [words[at], words[at + 1]];
      if (one?.text.length !== 1 || next?.text.length !== 1) break;
      if (next.fenced || next.left - one.right > 2.5 * one.size) break;
      gaps.push(next.left - one.right);
    }
    const letters = words.slice(from, from + gaps.length + 1);
    from += letters.length;
    const before = closed.at(-1);
    // Initials, as in `MARIA A C S LIMA`, follow an ordinary word at an ordinary space.
    const areInitials = before && letters.length < 6 && (letters[0]?.left ?? 0) - before.right < 1.2 * (gaps[0] ?? 0);
    if (letters.length < 3 || areInitials || letters.filter((letter) => /[\p{L}\d]/u.test(letter.text)).length < 3) {
      closed.push(...letters);
      continue;
    }
    const usual = gaps.toSorted((one, other) => one - other)[gaps.length >> 1] ?? 0;
    const digitsApart = !letters.some((letter) => /\p{L}/u.test(letter.text)) && usual > 0.7 * (letters[0]?.size ?? 0);
    letters.forEach((letter, at) => {
      const last = closed.at(-1);
      if (digitsApart || !last || at === 0) closed.push(letter);
      else if ((gaps[at - 1] ?? 0) > usual + 0.2 * letter.size) {
        // The words of the title stay one phrase, an ordinary space apart.
        last.right = Math.max(last.right, letter.left - 0.5 * letter.size);
        closed.push(letter);
      } else Object.assign(last, { text: last.text + letter.text, right: letter.right });
    });
  }
  return closed;
}
