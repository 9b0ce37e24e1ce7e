import { type Block, holdsMoney, type Side } from './heading.ts';
import type { Row } from './rows.ts';
import type { Span, Token } from './tokens.ts';

const listOf = (side: Side, left: number, value: Span): Block => ({
  side,
  columns: [
    { role: 'description', left, right: left + 8 },
    { role: 'value', left: value.left, right: value.right },
  ],
});

/** `Proventos` and `Descontos` alone may head two money columns, or two whole lists; the first row tells. */
export function listsUnder(blocks: Block[], firstRow: Row | undefined): Block[] {
  const [earning, deduction, ...others] = blocks.flatMap((block) => block.columns);
  const tokens = firstRow?.tokens ?? [];
  const [start] = tokens;
  if (!start || others.length > 0 || earning?.role !== 'earning' || deduction?.role !== 'deduction') return blocks;

  const amounts = tokens.filter((token) => token.amount !== null);
  const secondText = tokens.find(
    (token) => token.amount === null && token.key.length > 2 && token.left > (amounts[0]?.left ?? token.left),
  );
  const earned = amounts.findLast((token) => token.right < (secondText ?? deduction).left);
  const deducted = secondText && amounts.findLast((token) => token.left > secondText.left);
  if (!earned || (!deducted && start.right < earning.left - 12 * start.size)) return blocks;

  const shift = deduction.left - earning.left;
  return [
    listOf('earning', start.left, earned),
    listOf(
      'deduction',
      secondText?.left ?? start.left + shift,
      deducted ?? { left: earned.left + shift, right: earned.right + shift },
    ),
  ];
}

/** Gives each list its part of a row: the next list starts with the first text past the last money column. */
export function shareOut(tokens: Token[], blocks: Block[]): Token[][] {
  let rest = tokens;
  return blocks.map((block, index) => {
    const money = block.columns.findLast(holdsMoney);
    const next = blocks[index + 1]?.columns[0];
    if (!money || !next) return rest;
    const startsNext = (token: Token): boolean =>
      token.left >= next.left || (token.left > money.right && token.amount === null && !/^[pdcv]?$/.test(token.key));
    const cut = rest.some(startsNext) ? rest.findIndex(startsNext) : rest.length;
    const share = rest.slice(0, cut);
    rest = rest.slice(cut).map((token, at) => (at === 0 ? { ...token, opensCell: true } : token));
    return share;
  });
}
