import { expect, test } from 'vitest';
import { hideSmallGroups } from './small-groups.ts';

function disclose(counts) {
  const { shown, hidden } = hideSmallGroups(new Map(Object.entries(counts)), 'a');
  return { ...Object.fromEntries(shown), hidden };
}

test.each([
  ['groups of five and empty ones show', { a: 5, b: 9, c: 0 }, { a: 5, b: 9, c: 0, hidden: 0 }],
  ['small groups that add up to five hide each other', { a: 8, b: 3, c: 2, d: 0 }, { a: 8, hidden: 5 }],
  ['one small group takes the next smallest along', { a: 6, b: 20, c: 7, d: 1 }, { a: 6, b: 20, hidden: 8 }],
  ['of two groups, neither shows without the other', { a: 40, b: 4 }, { hidden: 44 }],
  ['a tiny company shows only its total', { a: 2, b: 0 }, { hidden: 2 }],
])('%s', (_name, counts, expected) => {
  expect(disclose(counts)).toEqual(expected);
});

test('no figure, and no total less the figures, is ever from one to four people of a larger company', () => {
  const sizes = [0, 1, 2, 4, 5, 6, 11];
  for (const [a, b, c] of sizes.flatMap((a) => sizes.flatMap((b) => sizes.map((c) => [a, b, c])))) {
    const figures = Object.values(disclose({ a, b, c }));

    expect(figures.reduce((sum, people) => sum + people)).toBe(a + b + c);
    if (a + b + c >= 5) expect(figures.filter((people) => people > 0 && people < 5)).toEqual([]);
  }
});
