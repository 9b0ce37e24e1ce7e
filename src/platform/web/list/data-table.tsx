import type { ReactElement } from 'react';
import type { EmptyStateProps } from '../feedback/empty-state.tsx';
import type { RowsProps } from './columns.ts';
import { ListFrame } from './list-frame.tsx';
import { Rows } from './rows.tsx';
import type { List } from './use-list.ts';

interface DataTableProps<Item> extends Omit<RowsProps<Item>, 'items'> {
  list: List<Item, never>;
  empty: EmptyStateProps;
}

export function DataTable<Item extends { id: string }>({ list, empty, ...rows }: DataTableProps<Item>): ReactElement {
  return (
    <ListFrame list={list} empty={empty}>
      <Rows items={list.items} {...rows} />
    </ListFrame>
  );
}
