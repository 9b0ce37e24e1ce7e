import type { PayslipItem } from '../../rules/payslip.ts';
import type { Side } from './heading.ts';
import type { ItemLine } from './item-line.ts';

/** An item as printed, before the totals have had their say on its side. */
export interface PrintedItem extends Pick<PayslipItem, 'code' | 'description' | 'reference'> {
  amount: number;
  side: Side | null;
  kind: string | null;
}

const codeThenWords = /^(\/?[A-Z]?\d[\d.]*)(?: ?[-–] ?| )(?=\S*\p{L}|\d)(.+)$/u;
/** In ems: lines further apart than this are not one description. */
const widestLeading = 1.9;

export function printedItemsOf(lists: ItemLine[][]): PrintedItem[] {
  const items = lists.flatMap(joinWrappedLines).flatMap(({ code, description, reference, kind, amounts }) => {
    if (description === '' && code === null) return [];
    const filled = amounts.filter(({ amount }) => amount !== 0);
    const paid = filled.filter(({ side }) => side !== 'informative');
    const kept = [paid, filled].find((some) => some.length > 0) ?? amounts.slice(0, 1);
    return kept.map((entry) => ({ code, description, reference, kind, ...entry }));
  });
  // With no column for codes, a number before every description is one; before only some, it is a word.
  const coded = items.map((item) => codeThenWords.exec(item.description));
  if (items.some((item) => item.code !== null) || coded.includes(null)) return items;
  return items.map((item, at) => ({ ...item, code: coded[at]?.[1] ?? null, description: coded[at]?.[2] ?? '' }));
}

const leading = (upper: ItemLine | undefined, lower: ItemLine | undefined): number =>
  upper && lower ? (lower.baseline - upper.baseline) / lower.size : Number.POSITIVE_INFINITY;

/** A long description takes several lines, and its figures may stand on the first, the last or between them. */
function joinWrappedLines(lines: ItemLine[]): ItemLine[] {
  const joined: ItemLine[] = [];
  let begun: ItemLine | null = null;
  for (const [at, line] of lines.entries()) {
    const [above, below, last] = [lines[at - 1], lines[at + 1], joined.at(-1)];
    const isClose = leading(above, line) < widestLeading;
    const start: ItemLine | null = isClose && (line.code === null || begun?.code === null) ? begun : null;
    const whole: ItemLine = start ? continued(start, line) : { ...line };
    begun = null;

    if (line.amounts.length > 0) joined.push(whole);
    else if (whole.code !== null || start || leadsInto(line, above, below)) begun = whole;
    else if (last && isClose && trails(line, last)) last.description = `${last.description} ${line.description}`.trim();
  }
  return joined;
}

function continued(start: ItemLine, line: ItemLine): ItemLine {
  const description = `${start.description} ${line.description}`.trim();
  return {
    ...line,
    code: start.code ?? line.code,
    reference: line.reference ?? start.reference,
    description,
    left: start.left,
  };
}

function leadsInto(line: ItemLine, above: ItemLine | undefined, below: ItemLine | undefined): boolean {
  const gap = leading(line, below);
  if (line.reference !== null || gap >= leading(above, line) - 0.1) return false;
  return gap < 1.3 || below?.code === null || below?.description === '';
}

const trails = (line: ItemLine, item: ItemLine): boolean =>
  line.reference === null && Math.abs(line.left - item.left) < 2 * line.size && leading(item, line) < 4;
