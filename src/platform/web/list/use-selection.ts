import { useState } from 'react';

export interface Selection<Item> {
  items: Item[];
  ids: string[];
  /** Whether every row that can be chosen is. */
  isWhole: boolean;
  has: (item: Item) => boolean;
  allows: (item: Item) => boolean;
  toggle: (item: Item) => void;
  toggleAll: () => void;
  clear: () => void;
}

/** Only rows on show count as chosen, so a batch action never reaches one that a filter has hidden. */
export function useSelection<Item extends { id: string }>(
  rows: Item[],
  allows: (item: Item) => boolean = () => true,
): Selection<Item> {
  const [ticked, setTicked] = useState<ReadonlySet<string>>(new Set());
  const allowed = rows.filter(allows);
  const items = allowed.filter(({ id }) => ticked.has(id));
  const ids = items.map(({ id }) => id);
  const isWhole = items.length > 0 && items.length === allowed.length;
  return {
    items,
    ids,
    isWhole,
    allows,
    has: (item) => ticked.has(item.id) && allows(item),
    toggle: ({ id }) => setTicked(new Set(ticked.has(id) ? ids.filter((other) => other !== id) : [...ids, id])),
    toggleAll: () => setTicked(new Set(isWhole ? [] : allowed.map(({ id }) => id))),
    clear: () => setTicked(new Set()),
  };
}
