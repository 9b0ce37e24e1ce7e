import { centavos } from '../../rules/money.ts';
import { fold } from '../../rules/names.ts';
import { type PayslipItem, totalsOf } from '../../rules/payslip.ts';
import type { Side } from './heading.ts';
import type { ItemLine } from './item-line.ts';

export interface StatedTotals {
  earnings: number | null;
  deductions: number | null;
  net: number | null;
}

/** An item as printed, before the totals have had their say on its side. */
export interface PrintedItem extends Pick<PayslipItem, 'code' | 'description' | 'reference'> {
  amount: number;
  side: Side | null;
}

export function printedItemsOf(lists: ItemLine[][]): PrintedItem[] {
  const items = lists.flatMap(joinWrappedLines).flatMap(({ code, description, reference, amounts }) => {
    const paid = amounts.filter(({ amount }) => amount !== 0);
    const moving = paid.filter(({ side }) => side !== 'informative');
    const kept = moving.length > 0 ? moving : paid.length > 0 ? paid : amounts.slice(0, 1);
    return description === '' && code === null ? [] : kept.map((entry) => ({ code, description, reference, ...entry }));
  });
  // With no column for codes, a number before every description is one; before only some, it is a word.
  const coded = items.map((item) => /^(\/?[A-Z]?\d[\d.]*)(?: ?[-–] ?| )(?=\S*\p{L}|\d)(.+)$/u.exec(item.description));
  if (items.some((item) => item.code !== null) || coded.includes(null)) return items;
  return items.map((item, at) => ({ ...item, code: coded[at]?.[1] ?? null, description: coded[at]?.[2] ?? '' }));
}

/** A long description takes several lines, and its figures may stand on the first, the last or between them. */
function joinWrappedLines(lines: ItemLine[]): ItemLine[] {
  const joined: ItemLine[] = [];
  let waiting: ItemLine | null = null;
  lines.forEach((line, at) => {
    const [above, below] = [lines[at - 1], lines[at + 1]];
    const gapAbove = above ? (line.baseline - above.baseline) / line.size : Number.POSITIVE_INFINITY;
    const gapBelow = below ? (below.baseline - line.baseline) / line.size : Number.POSITIVE_INFINITY;
    const opened = waiting && gapAbove < 1.9 && (line.code === null || waiting.code === null) ? waiting : null;
    const whole = opened
      ? {
          ...line,
          code: opened.code ?? line.code,
          reference: line.reference ?? opened.reference,
          description: `${opened.description} ${line.description}`.trim(),
          left: opened.left,
        }
      : { ...line };
    waiting = null;
    const last = joined.at(-1);
    if (line.amounts.length > 0) joined.push(whole);
    else if (whole.code !== null || opened) waiting = whole.reference === null || whole.code !== null ? whole : null;
    else if (gapBelow < gapAbove - 0.1 && (below?.code === null || below?.description === '' || gapBelow < 1.3))
      waiting = whole;
    else if (
      last &&
      gapAbove < 1.9 &&
      line.reference === null &&
      Math.abs(line.left - last.left) < 2 * line.size &&
      line.baseline - last.baseline < 4 * line.size
    ) {
      last.description = `${last.description} ${line.description}`.trim();
    }
  });
  return joined;
}

const looksInformative = (item: PrintedItem): boolean =>
  /^(base|bas|sal\w* contr\w*|(valor |deposito |dep )?f ?g ?t ?s|margem|liquido$|total)\b|\b(informativ\w*|patronal|empresa)\b/.test(
    fold(item.description),
  );

/**
 * Gives each item its side. Where the page leaves that open, the reading that adds up to the stated totals wins;
 * null when there is none, since a guess could show a deduction as pay.
 */
export function settleItems(printed: PrintedItem[], stated: StatedTotals): PayslipItem[] | null {
  const signed = printed.some((item) => item.side === null && item.amount < 0);
  const marksDeductions =
    printed.some((item) => item.side === 'deduction') && !printed.some((item) => item.side === 'earning');
  const unsided = printed.some((item) => item.side === null) && !signed && !marksDeductions;
  const bySign = printed.map(
    (item): PrintedItem => (item.side ? item : { ...item, side: item.amount < 0 ? 'deduction' : 'earning' }),
  );
  const withoutBases = bySign.map(
    (item): PrintedItem => (looksInformative(item) ? { ...item, side: 'informative' } : item),
  );
  const onlyMarked = printed.map((item): PrintedItem => ({ ...item, side: item.side ?? 'informative' }));
  const splits = unsided
    ? printed.map((_item, cut) =>
        withoutBases.map(
          (item, at): PrintedItem =>
            at > cut && printed[at]?.side === null && item.side === 'earning' ? { ...item, side: 'deduction' } : item,
        ),
      )
    : [];

  for (const reading of [bySign, withoutBases, onlyMarked, ...splits]) {
    const items = itemsOf(reading);
    if (addsUp(items, stated)) return items;
  }
  return unsided ? null : itemsOf(bySign);
}

function itemsOf(printed: PrintedItem[]): PayslipItem[] {
  // Some systems print every deduction with a minus; a minus among plain ones is a refund.
  const negated = printed.every((item) => item.side !== 'deduction' || item.amount <= 0);
  return printed.map(({ code, description, reference, amount, side }) => ({
    code,
    description,
    reference,
    percentage: null,
    earning: centavos(side === 'earning' ? amount : 0),
    deduction: centavos(side === 'deduction' ? (negated ? -amount : amount) : 0),
    informative: side === 'informative' ? centavos(amount) : null,
  }));
}

/** False also when no total is stated: then nothing vouches for the items. */
export function addsUp(items: readonly PayslipItem[], stated: StatedTotals): boolean {
  const computed = totalsOf(items);
  const totals = (['earnings', 'deductions', 'net'] as const).filter((total) => stated[total] !== null);
  return items.length > 0 && totals.length > 0 && totals.every((total) => stated[total] === computed[total]);
}
