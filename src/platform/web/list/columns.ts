import type { ReactNode } from 'react';
import type { Selection } from './use-selection.ts';

export interface Column<Item> {
  header: string;
  cell: (item: Item) => ReactNode;
  /** `right` for amounts and counts. */
  align?: 'right';
  /** For a CPF, a date or anything else that must stay on one line. */
  nowrap?: boolean;
  width?: number | string;
  /** On a phone's card: `wide` takes a whole line, `hidden` is left out. */
  phone?: 'wide' | 'hidden';
}

export interface RowsProps<Item> {
  /** Names the table for a screen reader. */
  label: string;
  items: Item[];
  /** The first column names the record: it holds the link, and heads the card on a phone. */
  columns: [Column<Item>, ...Column<Item>[]];
  /** Where a click on the row leads. */
  rowLink?: (item: Item) => string | undefined;
  /** What a click on the row does, where it leads to no other screen. */
  onRowClick?: (item: Item) => void;
  /** A `RowMenu` or a button at the end of the row. */
  rowActions?: (item: Item) => ReactNode;
  selection?: Selection<Item> | undefined;
  /** Names the row's checkbox. By default it is the record's `name`. */
  rowLabel?: (item: Item) => string;
}
