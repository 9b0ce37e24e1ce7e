import { smallestGroup } from '../catalogue.ts';

export interface Disclosure<Group> {
  shown: Map<Group, number>;
  /** Everyone else, as one number. */
  hidden: number;
}

/**
 * Pools the groups that are too small. The total is no secret, so a pool that is itself too small would be found by
 * subtraction: it then takes in the next smallest group, `kept` only if no other is left. While anyone is hidden, so are the empty groups.
 */
export function hideSmallGroups<Group>(counts: ReadonlyMap<Group, number>, kept: Group): Disclosure<Group> {
  const isTooFew = (people: number): boolean => people > 0 && people < smallestGroup;
  if (![...counts.values()].some(isTooFew)) return { shown: new Map(counts), hidden: 0 };

  const shown = new Map([...counts].filter(([, people]) => people >= smallestGroup));
  let hidden = [...counts.values()].filter(isTooFew).reduce((sum, people) => sum + people, 0);
  const [next] = [...shown].sort(
    ([one, ofOne], [other, ofOther]) => Number(one === kept) - Number(other === kept) || ofOne - ofOther,
  );
  if (next && isTooFew(hidden)) {
    shown.delete(next[0]);
    hidden += next[1];
  }
  return { shown, hidden };
}
