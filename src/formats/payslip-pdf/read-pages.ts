import { setImmediate as yieldToOthers } from 'node:timers/promises';
import { type PdfDocument, withPdf } from '../pdf/document.ts';
import { type PageParts, readPageParts } from './page-parts.ts';

export interface PageRange {
  bytes: Uint8Array;
  first: number;
  last: number;
}

/** Runs `readPageRange` on another thread. */
export type PageReader = (range: PageRange) => Promise<PageParts[]>;

export interface PageReadingOptions {
  pageReaders?: readonly PageReader[] | undefined;
  onProgress?: ((done: number, total: number) => void) | undefined;
}

const pagesPerBreath = 20;
/** A file that shows no sign of a payslip in this many pages is refused without reading the rest. */
const patience = 100;
/** Each range opens the file again, which a shorter one would not repay. */
const shortestRange = 30;
const longestRange = 500;

export function readPageRange({ bytes, first, last }: PageRange): Promise<PageParts[]> {
  const numbers = Array.from({ length: last - first + 1 }, (_unused, at) => first + at);
  return withPdf(bytes, (pdf) => numbers.map((number) => readPageParts(pdf.readPage(number), number)));
}

/** This thread reads from the front while the others take ever shorter ranges from the back, until they meet. */
export async function readAllPages(
  pdf: PdfDocument,
  bytes: Uint8Array,
  options: PageReadingOptions,
): Promise<PageParts[]> {
  const total = pdf.pageCount;
  const readers = total > 2 * patience ? (options.pageReaders ?? []) : [];
  const read = new Map<number, PageParts>();
  let [front, back] = [1, total];

  async function assist(reader: PageReader): Promise<void> {
    while (back - Math.max(front, patience) >= 2 * shortestRange) {
      const length = Math.min(
        longestRange,
        Math.max(shortestRange, Math.floor((back - front) / (3 * readers.length + 1))),
      );
      const range = { bytes, first: back - length + 1, last: back };
      back -= length;
      // What another thread fails to read is read here at the end, where its error can be told apart from a bad file.
      const pages = await reader(range).catch(() => null);
      if (!pages) return;
      for (const page of pages) read.set(page.number, page);
    }
  }
  const assisting = Promise.all(readers.map(assist));

  for (; front <= back; front++) {
    read.set(front, readPageParts(pdf.readPage(front), front));
    if (front === patience) {
      const opening = [...read.values()].filter((page) => page.number <= patience);
      if (!opening.some((page) => page.parts.some((part) => part.isPayslip))) {
        back = 0;
        await assisting;
        return opening;
      }
    }
    if (front % pagesPerBreath === 0) {
      options.onProgress?.(read.size, total);
      await yieldToOthers();
    }
  }
  await assisting;
  options.onProgress?.(total, total);
  return Array.from(
    { length: total },
    (_unused, at) => read.get(at + 1) ?? readPageParts(pdf.readPage(at + 1), at + 1),
  );
}
