import { drawLine, widthOfLine } from '../../../../platform/server/pdf/any-script.ts';
import { ink, type Pdf } from '../../../../platform/server/pdf/drawing.ts';
import type { Alignment } from '../../body.ts';

// Breaks and draws lines of mixed styles. pdfkit's own wrapping can neither justify nor centre such a line.

export interface Style {
  size: number;
  bold?: boolean;
  italic?: boolean;
  underline?: boolean;
  highlight?: boolean;
  color?: string;
  href?: string | undefined;
}

export interface Span {
  text: string;
  style: Style;
}

type Piece = Span & { width: number };

/** No line breaks inside it, even where its style changes. */
interface Word {
  pieces: Piece[];
  /** The width of the spaces that follow. */
  gap: number;
}

export interface Line {
  words: Word[];
  /** The text ends here or breaks here, so it is not stretched. */
  last: boolean;
  /** It holds part of a word that was wider than a line. */
  splitsWord: boolean;
}

export const highlight = '#ffe8a3';
const beyondHelvetica = /[^ -~\u00a0-\u00ff‘’“”–—•…€]/;
const rightToLeft = '[\\p{scx=Arabic}\\p{scx=Hebrew}\\p{scx=Nko}]';
/** Words that read from right to left stay together, or they would be set in the wrong order. */
const separators = new RegExp(`(\\n|(?<!${rightToLeft}) +| +(?!${rightToLeft}))`, 'u');
const clusters = new Intl.Segmenter('und', { granularity: 'grapheme' });

function inHelvetica(pdf: Pdf, { size, bold, italic }: Style): Pdf {
  const variant = `${bold ? 'Bold' : ''}${italic ? 'Oblique' : ''}`;
  return pdf.font(variant ? `Helvetica-${variant}` : 'Helvetica').fontSize(size);
}

function pieceOf(pdf: Pdf, text: string, style: Style): Piece {
  const width = beyondHelvetica.test(text)
    ? widthOfLine(pdf, text, { size: style.size, bold: style.bold ?? false })
    : inHelvetica(pdf, style).widthOfString(text);
  return { text, style, width };
}

const widthOf = ({ pieces }: Word): number => pieces.reduce((sum, { width }) => sum + width, 0);

/** The words of each stretch between line breaks. */
function wordsOf(pdf: Pdf, spans: readonly Span[]): Word[][] {
  let word: Word = { pieces: [], gap: 0 };
  const stretches = [[word]];
  for (const { text, style } of spans) {
    const tidy = text.normalize('NFC').replace(/\r\n?/g, '\n').replaceAll('\t', '    ').replaceAll('\u00ad', '');
    for (const token of tidy.split(separators).filter(Boolean)) {
      if (token === '\n') {
        word = { pieces: [], gap: 0 };
        stretches.push([word]);
      } else if (/^ +$/.test(token)) word.gap += pieceOf(pdf, token, style).width;
      else {
        if (word.gap > 0) {
          word = { pieces: [], gap: 0 };
          stretches.at(-1)?.push(word);
        }
        word.pieces.push(pieceOf(pdf, token, style));
      }
    }
  }
  return stretches;
}

function splitWord(pdf: Pdf, word: Word, width: number): Word[] {
  let part: Word = { pieces: [], gap: 0 };
  const parts = [part];
  for (const { text, style } of word.pieces) {
    const units = text
      .split(/(?<= )/)
      .flatMap((unit) =>
        pieceOf(pdf, unit, style).width <= width ? unit : [...clusters.segment(unit)].map(({ segment }) => segment),
      );
    for (const unit of units.map((one) => pieceOf(pdf, one, style))) {
      if (part.pieces.length > 0 && widthOf(part) + unit.width > width) {
        part = { pieces: [], gap: 0 };
        parts.push(part);
      }
      const last = part.pieces.at(-1);
      if (last?.style === style) Object.assign(last, { text: last.text + unit.text, width: last.width + unit.width });
      else part.pieces.push(unit);
    }
  }
  part.gap = word.gap;
  return parts;
}

/** There is always at least one line. */
export function breakLines(pdf: Pdf, spans: readonly Span[], width: number): Line[] {
  return wordsOf(pdf, spans).flatMap((words) => {
    let line: Line = { words: [], last: false, splitsWord: false };
    const lines = [line];
    let used = 0;
    for (const whole of words) {
      const tooWide = widthOf(whole) > width;
      for (const word of tooWide ? splitWord(pdf, whole, width) : [whole]) {
        if (line.words.length > 0 && used + widthOf(word) > width) {
          line = { words: [], last: false, splitsWord: false };
          lines.push(line);
          used = 0;
        }
        line.words.push(word);
        line.splitsWord ||= tooWide;
        used += widthOf(word) + word.gap;
      }
    }
    line.last = true;
    return lines;
  });
}

function drawPiece(pdf: Pdf, { text, style, width }: Piece, x: number, baseline: number, reach: number): void {
  const { size, bold = false, color = ink.text } = style;
  const box = [x, baseline - 0.85 * size, width + reach, 1.15 * size] as const;
  if (style.highlight) pdf.rect(...box).fill(highlight);
  if (style.underline) pdf.rect(x, baseline + 0.12 * size, width + reach, 0.05 * size).fill(color);
  if (style.href) pdf.link(...box, style.href);
  pdf.fillColor(color);
  if (!beyondHelvetica.test(text)) {
    inHelvetica(pdf, style).text(text, x, baseline, { lineBreak: false, baseline: 'alphabetic' });
    return;
  }
  // The fonts for other scripts have no italic, so theirs is slanted.
  const slant = style.italic ? 0.2 : 0;
  pdf.save().transform(1, 0, -slant, 1, slant * baseline, 0);
  drawLine(pdf, text, x, baseline, { size, bold });
  pdf.restore();
}

const indents: Record<Alignment, number> = { left: 0, justify: 0, center: 0.5, right: 1 };

export function setLine(
  pdf: Pdf,
  line: Line,
  at: { x: number; baseline: number; width: number; align: Alignment },
): void {
  const { words } = line;
  const spare = words.reduce((rest, word) => rest - widthOf(word) - word.gap, at.width + (words.at(-1)?.gap ?? 0));
  const stretch = at.align === 'justify' && !line.last && words.length > 1 ? spare / (words.length - 1) : 0;
  let x = at.x + spare * indents[at.align];
  for (const [place, { pieces, gap }] of words.entries()) {
    for (const piece of pieces) {
      // An underline runs on across the space to a next word of the same style.
      const runsOn = piece === pieces.at(-1) && words[place + 1]?.pieces[0]?.style === piece.style;
      drawPiece(pdf, piece, x, at.baseline, runsOn ? gap + stretch : 0);
      x += piece.width;
    }
    x += gap + stretch;
  }
}
