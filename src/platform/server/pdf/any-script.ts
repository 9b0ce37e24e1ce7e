import { createRequire } from 'node:module';
import { type Typeface, typeface } from './fonts.ts';

// Text in any script, which is never garbled or dropped: DejaVu where it has the letters, then Unifont, and otherwise
// the code points, as in [U+0930]. `write` and `heightOf` in drawing.ts come here by themselves when a text needs it.

type Pdf = PDFKit.PDFDocument;

export interface Lettering {
  size: number;
  bold: boolean;
}

interface Run {
  text: string;
  face: Typeface;
  /** Odd for right to left. */
  level: number;
}

interface Bidi {
  getEmbeddingLevels(text: string, direction: 'ltr'): { levels: Uint8Array };
  getMirroredCharacter(character: string): string | null;
}

let loaded: Bidi | undefined;
function bidi(): Bidi {
  loaded ??= (createRequire(import.meta.url)('bidi-js') as () => Bidi)();
  return loaded;
}

const clusters = new Intl.Segmenter('und', { granularity: 'grapheme' });
const invisible = /\p{Join_Control}|\p{Variation_Selector}|[\u200e\u200f\u00ad]/gu;
/** They would reorder or hide their neighbours. */
const controls = /[\p{Cc}\p{Cf}\p{Co}\p{Cs}]/u;
const rightToLeft = /[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Nko}]/u;
/** Unifont cannot join or reorder letters, so it serves only the scripts that need neither. */
const standsAlone =
  /^[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Hang}\p{sc=Bopo}\p{sc=Yi}\p{sc=Ethi}\p{sc=Cher}\p{sc=Cans}\p{sc=Latn}\p{sc=Grek}\p{sc=Cyrl}\p{sc=Geor}\p{sc=Armn}\p{sc=Zyyy}]$/u;

/** Whether a text has anything that one DejaVu font, set from left to right, would get wrong. */
export const needsAnyScript = (text: string): boolean =>
  /[^\n\t\r -~\u00a0-\u017f\u0391-\u03a1\u03a3-\u03ce\u0400-\u045f\u1ea0-\u1ef9‘’“”–—•…€]/.test(text);

const codePointsOf = (text: string): number[] => [...text].map((character) => character.codePointAt(0) ?? 0);

function faceFor(cluster: string, bold: boolean): Typeface | null {
  const points = codePointsOf(cluster.replace(invisible, ''));
  if (controls.test(String.fromCodePoint(...points))) return null;
  const covers = (face: Typeface): Typeface | null => (points.every(face.has) ? face : null);
  return (
    (bold ? covers(typeface('bold')) : null) ??
    covers(typeface('regular')) ??
    (standsAlone.test(String.fromCodePoint(...points)) ? covers(typeface('fallback')) : null)
  );
}

const spelled = (cluster: string): string =>
  codePointsOf(cluster)
    .map((point) => `[U+${point.toString(16).toUpperCase().padStart(4, '0')}]`)
    .join('');

/** The text as it will be seen, with code points for what no font here can show. */
export function showable(text: string): string {
  const lines = text
    .normalize('NFC')
    .replaceAll('\t', ' ')
    .split(/\r\n?|\n/);
  const show = (line: string): string[] =>
    [...clusters.segment(line)].map(({ segment }) => (faceFor(segment, false) ? segment : spelled(segment)));
  return lines.map((line) => show(line).join('')).join('\n');
}

/** Rule L2 of Unicode's bidirectional algorithm. */
function inVisualOrder(runs: Run[]): Run[] {
  const ordered = [...runs];
  for (let level = Math.max(0, ...runs.map((run) => run.level)); level > 0; level -= 1) {
    for (let from = 0; from < ordered.length; from += 1) {
      let until = from;
      while ((ordered[until]?.level ?? -1) >= level) until += 1;
      ordered.splice(from, until - from, ...ordered.slice(from, until).reverse());
      from = until;
    }
  }
  return ordered;
}

function runsOf(line: string, bold: boolean): Run[] {
  const levels = rightToLeft.test(line) ? bidi().getEmbeddingLevels(line, 'ltr').levels : [];
  const runs: Run[] = [];
  for (const { segment, index } of clusters.segment(line)) {
    const level = levels[index] ?? 0;
    const face = faceFor(segment, bold) ?? typeface('regular');
    const joins = (text: string): boolean => level % 2 === 0 || rightToLeft.test(text);
    const visible = rightToLeft.test(segment) ? segment : segment.replace(invisible, '');
    const text = joins(segment) ? visible : (bidi().getMirroredCharacter(visible) ?? visible);
    // The font turns a run of right-to-left letters by itself; spaces and signs among them are placed one by one.
    const last = runs.at(-1);
    if (last?.face === face && last.level === level && joins(text) && joins(last.text)) last.text += text;
    else runs.push({ text, face, level });
  }
  return inVisualOrder(runs).map(keepDigitsInOrder);
}

/** The font also turns a run of Arabic digits, which read from left to right. */
const keepDigitsInOrder = (run: Run): Run =>
  run.level % 2 === 0 && rightToLeft.test(run.text) ? { ...run, text: [...run.text].reverse().join('') } : run;

function setIn(pdf: Pdf, { name, bytes }: Typeface, size: number): Pdf {
  return pdf.registerFont(name, bytes).font(name).fontSize(size);
}

/** The width of one line. It leaves the document in one of its own fonts. */
export function widthOfLine(pdf: Pdf, line: string, { size, bold }: Lettering): number {
  return runsOf(showable(line), bold).reduce((sum, run) => sum + setIn(pdf, run.face, size).widthOfString(run.text), 0);
}

/** Draws one line from `x` on a baseline, in the current colour, and gives its width. */
export function drawLine(pdf: Pdf, line: string, x: number, baseline: number, { size, bold }: Lettering): number {
  let left = x;
  for (const { text, face } of runsOf(showable(line), bold)) {
    setIn(pdf, face, size).text(text, left, baseline, { lineBreak: false, baseline: 'alphabetic' });
    left += pdf.widthOfString(text);
  }
  return left - x;
}

/** Breaks at spaces, and inside a word only when it is wider than a line. */
export function wrapLines(pdf: Pdf, text: string, width: number, lettering: Lettering): string[] {
  const fits = (line: string): boolean => widthOfLine(pdf, line.trimEnd(), lettering) <= width;
  const piecesOf = (word: string): string[] =>
    fits(word) ? [word] : (word.match(/\[U\+\w+\]|\P{M}\p{M}*|\p{M}+/gu) ?? []);
  return showable(text)
    .split('\n')
    .flatMap((paragraph) => {
      const lines: string[] = [];
      let line = '';
      for (const piece of paragraph.split(/(?<= )/).flatMap(piecesOf)) {
        if (line && !fits(line + piece)) {
          lines.push(line.trimEnd());
          line = '';
        }
        line += piece;
      }
      return [...lines, line.trimEnd()];
    });
}
