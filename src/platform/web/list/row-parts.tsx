import { Checkbox, UnstyledButton } from '@mantine/core';
import type { MouseEvent, ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from '../navigation/link.tsx';
import type { RowsProps } from './columns.ts';
import classes from './list.module.css';

interface RowPartProps<Item> {
  item: Item;
  rows: RowsProps<Item>;
}

/** The keyboard and screen readers reach a row through this; a pointer may also click anywhere in the row. */
export function RowTitle<Item>({ item, rows }: RowPartProps<Item>): ReactNode {
  const content = rows.columns[0].cell(item);
  const link = rows.rowLink?.(item);
  if (link) {
    return (
      <Link to={link} className={classes.opener} data-opener>
        {content}
      </Link>
    );
  }
  if (!rows.onRowClick) return content;
  return (
    <UnstyledButton className={classes.opener} data-opener onClick={() => rows.onRowClick?.(item)}>
      {content}
    </UnstyledButton>
  );
}

export function openRow({ target, currentTarget }: MouseEvent<HTMLElement>): void {
  // React also passes up clicks from a menu that the row opened elsewhere on the page.
  if (!(target instanceof Element) || !currentTarget.contains(target)) return;
  if (target.closest('a, button, input, label, [data-controls]') || getSelection()?.toString()) return;
  currentTarget.querySelector<HTMLElement>('[data-opener]')?.click();
}

export function RowCheckbox<Item extends object>({ item, rows }: RowPartProps<Item>): ReactElement {
  const { t } = useTranslation();
  const name = rows.rowLabel?.(item) ?? ('name' in item ? String(item.name) : rows.items.indexOf(item) + 1);
  return (
    <Checkbox
      size="xs"
      aria-label={t('list.select', { name })}
      checked={rows.selection?.has(item)}
      disabled={!rows.selection?.allows(item)}
      onChange={() => rows.selection?.toggle(item)}
    />
  );
}

export function AllCheckbox<Item>({ rows, labelled }: { rows: RowsProps<Item>; labelled?: boolean }): ReactElement {
  const { t } = useTranslation();
  const { selection } = rows;
  return (
    <Checkbox
      size="xs"
      {...{ [labelled ? 'label' : 'aria-label']: t('list.selectAll') }}
      checked={selection?.isWhole}
      indeterminate={!selection?.isWhole && Boolean(selection?.ids.length)}
      onChange={selection?.toggleAll}
    />
  );
}
