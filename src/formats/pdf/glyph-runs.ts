import { type Box, type Turn, turnBox, type Word } from './page.ts';
import type { Engine } from './pdfium.ts';

/** Glyphs drawn one after another with no space between: a word, or a piece of one. */
export interface GlyphRun extends Word {
  /** Null for slanted text. */
  turn: Turn | null;
  invisible: boolean;
  /** A space character follows, however narrow it is drawn. */
  spaced: boolean;
}

type Style = Pick<GlyphRun, 'turn' | 'invisible' | 'size' | 'font'>;

const invisibleModes = new Set([3, 7]);
// Text reports draw their boxes with these, right against the words.
const isUpright = (code: number): boolean => code === 0x7c || code === 0xa6 || code === 0x2502 || code === 0x2551;
const isBoxDrawing = (code: number): boolean => code >= 0x2500 && code <= 0x259f;
const isSpace = (code: number): boolean =>
  code === 32 || code === 0xa0 || code === 9 || code === 10 || code === 13 || (code >= 0x2000 && code <= 0x200b);
const isUnmapped = (code: number): boolean => code < 32 || code === 0xfffd || (code >= 0xe000 && code <= 0xf8ff);

export function readGlyphRuns(engine: Engine, textPage: number): { runs: GlyphRun[]; unmapped: number } {
  const { pdfium, scratch } = engine;
  const { FPDFText_GetUnicode, FPDFText_GetTextObject, FPDFText_GetLooseCharBox, FPDFText_GetCharOrigin } = pdfium;
  const runs: GlyphRun[] = [];
  let view = new DataView(pdfium.memory.buffer);
  let probe = new Uint8Array(pdfium.memory.buffer);
  let unmapped = 0;
  let object = -1;
  let style: Style = { turn: 0, invisible: false, size: 1, font: 0 };
  let run: GlyphRun | null = null;

  for (let index = 0, count = pdfium.FPDFText_CountChars(textPage); index < count; index++) {
    let code = FPDFText_GetUnicode(textPage, index);
    // PDFium reports a hyphen that ends a line as 2.
    if (code === 2 || code === 0xad || code === 0x2212) code = 45;
    if (isUpright(code)) code = 0x7c;
    if (isSpace(code) || isBoxDrawing(code)) {
      if (run && !pdfium.FPDFText_IsGenerated(textPage, index)) run.spaced = true;
      run = null;
      continue;
    }
    if (isUnmapped(code) || code > 0x10ffff) {
      unmapped++;
      continue;
    }
    const owner = FPDFText_GetTextObject(textPage, index);
    const restyled = owner !== object;
    if (restyled) pdfium.FPDFText_GetMatrix(textPage, index, scratch + 32);
    FPDFText_GetLooseCharBox(textPage, index, scratch);
    FPDFText_GetCharOrigin(textPage, index, scratch + 16, scratch + 24);
    // Memory that has grown leaves its old views empty.
    if (probe.length === 0) {
      probe = new Uint8Array(pdfium.memory.buffer);
      view = new DataView(pdfium.memory.buffer);
    }
    const box = turnBox(
      view.getFloat32(scratch, true),
      view.getFloat32(scratch + 12, true),
      view.getFloat32(scratch + 8, true),
      view.getFloat32(scratch + 4, true),
      0,
    );
    if (restyled) {
      style = styleOf(engine, view, owner, pdfium.FPDFText_GetFontSize(textPage, index), box);
      object = owner;
      run = null;
    }
    const x = view.getFloat64(scratch + 16, true);
    const y = view.getFloat64(scratch + 24, true);
    const turn = style.turn ?? 0;
    const { left, top: baseline } = turnBox(x, y, x, y, turn);
    const { right } = turn === 0 ? box : turnBox(box.left, -box.bottom, box.right, -box.top, turn);
    const glyph = String.fromCodePoint(code);

    if (code === 0x7c || run?.text === '|') run = null;
    if (run && (style.turn === null || (left - run.right < 0.16 * style.size && left >= run.left))) {
      run.text += glyph;
      run.right = Math.max(run.right, right);
    } else {
      const { size, font, invisible } = style;
      run = {
        text: glyph,
        left,
        right,
        baseline,
        size,
        font,
        turn: style.turn,
        invisible,
        spaced: false,
        fenced: false,
      };
      runs.push(run);
    }
  }
  return { runs, unmapped };
}

function styleOf({ pdfium, scratch }: Engine, view: DataView, object: number, fontSize: number, glyph: Box): Style {
  const sign = Math.sign(fontSize) || 1;
  const a = sign * view.getFloat32(scratch + 32, true);
  const b = sign * view.getFloat32(scratch + 36, true);
  const scale = Math.hypot(view.getFloat32(scratch + 40, true), view.getFloat32(scratch + 44, true));
  const quarters = Math.atan2(b, a) / (Math.PI / 2);
  const turn = Math.abs(quarters - Math.round(quarters)) < 0.03 ? (((Math.round(quarters) + 4) % 4) as Turn) : null;
  const nominal = Math.abs(fontSize) * scale;
  // A Type 3 font carries its scale in a matrix of its own, so only its glyphs tell its size.
  const drawn = turn === 1 || turn === 3 ? glyph.right - glyph.left : glyph.bottom - glyph.top;
  return {
    turn,
    size: nominal < drawn / 3 ? drawn : nominal,
    font: pdfium.FPDFTextObj_GetFont(object),
    invisible: invisibleModes.has(pdfium.FPDFTextObj_GetTextRenderMode(object)),
  };
}
