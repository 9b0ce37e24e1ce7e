import { centavos } from '../../rules/money.ts';
import { fold } from '../../rules/names.ts';
import { type PayslipItem, totalsOf } from '../../rules/payslip.ts';
import type { Side } from './heading.ts';
import type { PrintedItem } from './items.ts';

export interface StatedTotals {
  earnings: number | null;
  deductions: number | null;
  net: number | null;
}

const base = /^(base|bas|sal\w* (de )?contr\w*|(valor |deposito |dep )?f ?g ?t ?s|margem|liquido$|total)\b/;
const employersShare = /\b(informativ\w*|patronal|empresa)\b/;
const looksInformative = ({ description }: PrintedItem): boolean =>
  [base, employersShare].some((wording) => wording.test(fold(description)));

const mostKinds = 6;
const longestList = 300;

/**
 * Gives each item its side. Where the page leaves that open, the reading that adds up to the stated totals wins;
 * empty when there is none, since a guess could show a deduction as pay.
 */
export function settleItems(printed: PrintedItem[], stated: StatedTotals): PayslipItem[] {
  const bySign = printed.map((item): Side => item.side ?? (item.amount < 0 ? 'deduction' : 'earning'));
  const has = (side: Side | null): boolean => printed.some((item) => item.side === side);
  const signed = printed.some((item) => item.side === null && item.amount < 0);
  const marksOnlyDeductions = has('deduction') && !has('earning');
  const isOpen = has(null) && !signed && !marksOnlyDeductions;

  for (const sides of readings(printed, bySign, has(null) && !signed)) {
    const items = itemsOf(printed, sides);
    if (addsUp(items, stated)) return items;
  }
  return isOpen ? [] : itemsOf(printed, bySign);
}

/** From the plainest to the boldest. */
function* readings(printed: PrintedItem[], bySign: Side[], unsided: boolean): Generator<Side[]> {
  yield bySign;
  const informative = printed.map(looksInformative);
  yield bySign.map((side, at) => (informative[at] ? 'informative' : side));
  yield printed.map((item) => item.side ?? 'informative');
  if (!unsided || printed.length > longestList) return;

  const kinds = [...new Set(printed.flatMap((item) => item.kind ?? []))];
  for (let choice = 0; kinds.length <= mostKinds && choice < 3 ** kinds.length; choice++) {
    const sideOf = (kind: string): Side =>
      (['informative', 'earning', 'deduction'] as const)[Math.floor(choice / 3 ** kinds.indexOf(kind)) % 3] ??
      'informative';
    yield printed.map((item) => item.side ?? (item.kind === null ? 'informative' : sideOf(item.kind)));
  }
  // A plain list has its earnings first.
  for (let cut = 0; cut < printed.length; cut++) {
    yield printed.map((item, at) =>
      informative[at] || item.side === 'informative' ? 'informative' : at > cut ? 'deduction' : 'earning',
    );
  }
}

function itemsOf(printed: PrintedItem[], sides: Side[]): PayslipItem[] {
  // Some systems print every deduction with a minus; a minus among plain ones is a refund.
  const sign = printed.every((item, at) => sides[at] !== 'deduction' || item.amount <= 0) ? -1 : 1;
  return printed.map(({ code, description, reference, amount }, at) => ({
    code,
    description,
    reference,
    percentage: null,
    earning: centavos(sides[at] === 'earning' ? amount : 0),
    deduction: centavos(sides[at] === 'deduction' ? sign * amount : 0),
    informative: sides[at] === 'informative' ? centavos(amount) : null,
  }));
}

/** False also when no total is stated: then nothing vouches for the items. */
export function addsUp(items: readonly PayslipItem[], stated: StatedTotals): boolean {
  const computed = totalsOf(items);
  const totals = (['earnings', 'deductions', 'net'] as const).filter((total) => stated[total] !== null);
  return items.length > 0 && totals.length > 0 && totals.every((total) => stated[total] === computed[total]);
}
