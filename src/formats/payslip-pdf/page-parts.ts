import { fold, namesAgree } from '../../rules/names.ts';
import { areaOf, type PdfPage } from '../pdf/page.ts';
import { panelsOf } from './panels.ts';
import { type Part, readPart } from './part.ts';
import type { Row } from './rows.ts';
import { splitRows } from './split.ts';
import { overlap, parseAmount } from './tokens.ts';
import { wordings } from './vocabulary.ts';

export type PageKind = 'text' | 'blank' | 'scanned' | 'garbled' | 'overprinted' | 'income-report' | 'damaged';

export interface PageParts {
  number: number;
  kind: PageKind;
  parts: Part[];
  /** It holds something that the parts do not account for, which may be anybody's. */
  unaccounted: boolean;
  sideText: string[];
}

export function readPageParts(page: PdfPage | null, number: number): PageParts {
  const without = (kind: PageKind): PageParts => ({ number, kind, parts: [], unaccounted: true, sideText: [] });
  if (!page) return without('damaged');
  const words = page.lines.reduce((count, line) => count + line.words.length, 0);
  if (isScan(page, words)) return without('scanned');
  if (words < 12 && page.opaque) return without('garbled');
  if (words === 0) return without('blank');
  // One payslip printed over another cannot be pulled apart: its items would be a mixture of two people's.
  if (isPrintedOver(page)) return without('overprinted');

  const panels = panelsOf(page.lines);
  if (panels[0]?.slice(0, 8).some((row) => wordings.incomeReport.test(row.folded))) return without('income-report');
  const placed = panels.flatMap((rows) => partsOf(rows, number));
  if (panels.length > 1) placed.sort((one, other) => (Math.abs(one.top - other.top) < 40 ? 0 : one.top - other.top));
  const parts = placed.map(({ part }) => part);
  const unaccounted = page.opaque || page.overprinted.length > 0 || hidesText(page) || hasTextlessPicture(page);
  return { number, kind: 'text', parts, unaccounted, sideText: page.sideText };
}

/** A scanner may stamp a few words on its picture, and a print driver may turn every letter into a drawing. */
function isScan(page: PdfPage, words: number): boolean {
  const covered = page.pictures.reduce((area, picture) => area + areaOf(picture), 0) / areaOf(page.box);
  const hasNoText = words === 0 && page.unseenText.length === 0 && !page.opaque;
  return (words < 12 && covered > 0.2) || (hasNoText && (page.pictures.length > 0 || page.objectCount > 200));
}

interface PlacedPart {
  part: Part;
  rows: Row[];
  top: number;
}

function partsOf(rows: Row[], page: number): PlacedPart[] {
  const placed: PlacedPart[] = [];
  for (const stretch of splitRows(rows)) {
    const last = placed.at(-1);
    const part = last && isReprint(last.rows, stretch) ? { ...last.part } : readPart(stretch, page);
    if (last && isFootOf(last.part, part)) {
      last.rows.push(...stretch);
      last.part = readPart(last.rows, page);
    } else placed.push({ part, rows: stretch, top: stretch[0]?.baseline ?? 0 });
  }
  // A report that lists several workers prints the employer and the month once, at the top.
  const top = placed[0]?.part.header.fields;
  for (const { fields } of top ? placed.slice(1).map(({ part }) => part.header) : []) {
    if (!top || (fields.companyCnpj ?? top.companyCnpj) !== top.companyCnpj) continue;
    if (fields.companyCnpj === null)
      Object.assign(fields, { companyCnpj: top.companyCnpj, companyName: top.companyName });
    if (fields.period === null)
      Object.assign(fields, { period: top.period, sheetType: fields.sheetType ?? top.sheetType });
  }
  return placed;
}

/** A receipt stub or a footer repeats a title or the worker's name, but has no items and names nobody new. */
function isFootOf(payslip: Part, next: Part): boolean {
  const [own, other] = [payslip.header.fields, next.header.fields];
  if (next.items.length > 0 || next.isReport || next.text === payslip.text || own.name === null) return false;
  if (next.totals.net !== null && payslip.totals.net !== null && next.totals.net !== payslip.totals.net) return false;
  const differs = (field: 'cpf' | 'registration' | 'period' | 'sheetType'): boolean =>
    own[field] !== null && other[field] !== null && own[field] !== other[field];
  if (differs('cpf') || differs('registration') || (next.hasAmounts && (differs('period') || differs('sheetType'))))
    return false;
  if (other.name === null) return payslip.items.length > 0 || !next.hasAmounts;
  return namesAgree(other.name, own.name) || (next.header.guessed && other.registration === null && !next.isPayslip);
}

/** Unseen words are harmless only when the page also shows them. */
function hidesText(page: PdfPage): boolean {
  if (page.unseenText.length === 0) return false;
  const shown = new Set([
    ...page.lines.flatMap((line) => line.words.map((word) => word.text)),
    ...page.sideText.flatMap((line) => line.split(' ')),
  ]);
  return page.unseenText.some((word) => !shown.has(word) && (fold(word) !== '' || word === '\ufffd'));
}

/** A logo is small and a form's background lies under its text; any other picture may be a scanned payslip. */
function hasTextlessPicture({ pictures, box, lines }: PdfPage): boolean {
  if (pictures.some((picture) => overlap(picture, box) < 0 || picture.top > box.bottom || picture.bottom < box.top))
    return true;
  const bare = pictures.filter((picture) => {
    const margin = 0.05 * (box.bottom - box.top);
    if (
      picture.top < box.top - margin ||
      picture.bottom > box.bottom + margin ||
      picture.left < box.left - margin ||
      picture.right > box.right + margin
    )
      return true;
    return (
      lines.filter(
        (line) =>
          line.baseline > picture.top &&
          line.baseline < picture.bottom &&
          line.words.some((word) => word.right > picture.left && word.left < picture.right),
      ).length < 3
    );
  });
  return bare.reduce((area, picture) => area + areaOf(picture), 0) > 0.08 * areaOf(box);
}

/** A long description may run into the next column; amounts, or much of one line, collide only with another payslip. */
function isPrintedOver({ overprinted }: PdfPage): boolean {
  const perLine = new Map<number, number>();
  for (const { baseline } of overprinted)
    perLine.set(Math.round(baseline), (perLine.get(Math.round(baseline)) ?? 0) + 1);
  const amounts = overprinted.filter((word) => parseAmount(word.text) !== null);
  return amounts.length >= 3 || [...perLine.values()].some((count) => count >= 4);
}

/** The second copy on a page needs no second reading. */
function isReprint(rows: Row[], others: Row[]): boolean {
  const isSame = ({ tokens }: Row, other: Row | undefined): boolean =>
    tokens.length === other?.tokens.length &&
    tokens.every(({ text, left }, at) => text === other.tokens[at]?.text && Math.abs(left - other.tokens[at].left) < 1);
  return rows.length === others.length && rows.every((row, at) => isSame(row, others[at]));
}
