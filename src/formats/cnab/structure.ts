import type { Problem } from '../problem.ts';
import { numberAt, recordLength, textAt, UnreadableField } from './codec.ts';
import { batchTrailer, fileTrailer, recordTypes, start } from './layouts.ts';
import { cnabProblems } from './problems.ts';

export interface Line {
  /** From 1, as an editor shows it. */
  number: number;
  text: string;
  /** Its length shows that its fields are out of place. */
  damaged: boolean;
}

export interface Batch {
  header: Line;
  details: Line[];
  trailer: Line | null;
}

/** Where the codes of a payment end, when it has only one. */
const endOfFirstCode = 232;

/** Banks and editors cut the blanks off the end of lines, or add some. Neither moves a field. */
export function splitLines(content: string): Line[] {
  // Old systems end a file with Ctrl-Z, and some write no line breaks at all.
  const whole = content.replaceAll('\x1a', '');
  const isUnbroken = whole.length > 2 * recordLength && !/[\r\n]./.test(whole);
  const texts = isUnbroken ? (whole.match(/.{1,240}/g) ?? []) : whole.split(/\r*\n|\r/);
  const lines = texts.map((text, at) => ({ number: at + 1, text })).filter(({ text }) => text.trim() !== '');
  const keepsBlanks = lines.filter(({ text }) => text.endsWith(' ')).length > lines.length / 2;
  return lines.map(({ number, text }) => {
    const isShort = text.length < recordLength && (text.endsWith(' ') || (keepsBlanks && text.length < endOfFirstCode));
    const isDetail = textAt(text, start.type) === recordTypes.detail;
    return { number, text, damaged: text.trimEnd().length > recordLength || (isDetail && isShort) };
  });
}

/** Reads a line's fields, or says why they cannot be trusted and gives null. */
export function readLine<Read>(line: Line, problems: Problem[], read: (text: string) => Read): Read | null {
  const place = { line: line.number };
  const wrongLength = (): Problem => cnabProblems.error('LINE_LENGTH', place, { length: line.text.length });
  try {
    if (!line.damaged) return read(line.text);
    problems.push(wrongLength());
  } catch (error) {
    if (!(error instanceof UnreadableField)) throw error;
    const values = { from: error.field.from, to: error.field.to, value: error.value };
    problems.push(
      line.text.length === recordLength ? cnabProblems.error('UNREADABLE_FIELD', place, values) : wrongLength(),
    );
  }
  return null;
}

/** The batches of a file, checked against the counts in its trailers. Several files joined end to end read as one. */
export function findBatches(lines: readonly Line[], problems: Problem[]): Batch[] {
  const batches: Batch[] = [];
  let open: Batch | null = null;
  let file = { firstLine: 0, firstBatch: 0 };

  function compare(code: 'WRONG_LINE_COUNT' | 'WRONG_BATCH_COUNT', line: Line, stated: number, found: number): void {
    if (stated !== found) problems.push(cnabProblems.error(code, { line: line.number }, { stated, found }));
  }

  for (const [at, line] of lines.entries()) {
    const type = textAt(line.text, start.type);
    const isLast = at === lines.length - 1;
    if (isLast && type !== recordTypes.fileTrailer) {
      problems.push(cnabProblems.error('TRUNCATED_FILE', { line: line.number }));
      if (line.text.length < recordLength) break;
    }
    if (open && [recordTypes.fileHeader, recordTypes.batchHeader, recordTypes.fileTrailer].includes(type)) {
      problems.push(cnabProblems.error('UNCLOSED_BATCH', { line: open.header.number }));
      open = null;
    }

    if (type === recordTypes.fileHeader) {
      file = { firstLine: at, firstBatch: batches.length };
      readLine(line, problems, () => null);
    } else if (type === recordTypes.batchHeader) {
      open = { header: line, details: [], trailer: null };
      batches.push(open);
    } else if (type === recordTypes.detail && open) {
      open.details.push(line);
    } else if (type === recordTypes.batchTrailer && open) {
      const stated = readLine(line, problems, (text) => numberAt(text, batchTrailer.lines));
      if (stated !== null) {
        open.trailer = line;
        compare('WRONG_LINE_COUNT', line, stated, open.details.length + 2);
      }
      open = null;
    } else if (type === recordTypes.fileTrailer) {
      readLine(line, problems, (text) => {
        compare('WRONG_BATCH_COUNT', line, numberAt(text, fileTrailer.batches), batches.length - file.firstBatch);
        compare('WRONG_LINE_COUNT', line, numberAt(text, fileTrailer.lines), at + 1 - file.firstLine);
      });
    } else {
      problems.push(cnabProblems.error('MISPLACED_LINE', { line: line.number }));
    }
  }
  return batches;
}
