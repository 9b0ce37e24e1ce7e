import { VisuallyHidden } from '@mantine/core';
import { type CSSProperties, type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { openDialogStore } from '../dialogs/use-dialog.ts';
import { useStore } from '../store.ts';
import { usePhone } from '../theme/use-phone.ts';
import type { Column, RowsProps } from './columns.ts';
import classes from './list.module.css';
import { AllCheckbox, openRow, RowCheckbox, RowTitle } from './row-parts.tsx';

/** Records as a dense table, or as cards on a phone. For a paged list, use `DataTable`. */
export function Rows<Item extends { id: string }>(rows: RowsProps<Item>): ReactElement {
  const phone = usePhone();
  const [asCards, setAsCards] = useState(phone);
  // A row may own the open dialog. Changing shape, as when a phone is turned, would close it and lose what was typed.
  const dialogIsOpen = useStore(openDialogStore) !== null;
  if (asCards !== phone && !dialogIsOpen) setAsCards(phone);
  return asCards ? <Cards {...rows} /> : <Table {...rows} />;
}

function styleOf<Item>({ align, nowrap, width }: Column<Item>): CSSProperties {
  return { width, textAlign: align, whiteSpace: nowrap ? 'nowrap' : undefined };
}

function Table<Item extends { id: string }>(rows: RowsProps<Item>): ReactElement {
  const { t } = useTranslation();
  const { label, items, columns, selection, rowActions } = rows;
  const [first, ...others] = columns;
  return (
    <div className={classes.scroller}>
      <table className={classes.table} aria-label={label}>
        <thead>
          <tr>
            {selection && (
              <td data-controls>
                <AllCheckbox rows={rows} />
              </td>
            )}
            {columns.map((column) => (
              <th key={column.header} scope="col" style={styleOf(column)}>
                {column.header}
              </th>
            ))}
            {rowActions && (
              <th scope="col" data-controls>
                <VisuallyHidden>{t('list.actions')}</VisuallyHidden>
              </th>
            )}
          </tr>
        </thead>
        <tbody>
          {items.map((item) => (
            <tr
              key={item.id}
              className={classes.row}
              data-selected={selection?.has(item) || undefined}
              onClick={openRow}
            >
              {selection && (
                <td data-controls>
                  <RowCheckbox item={item} rows={rows} />
                </td>
              )}
              <td style={styleOf(first)}>
                <RowTitle item={item} rows={rows} />
              </td>
              {others.map((column) => (
                <td key={column.header} style={styleOf(column)}>
                  {column.cell(item) ?? '—'}
                </td>
              ))}
              {rowActions && <td data-controls>{rowActions(item)}</td>}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function Cards<Item extends { id: string }>(rows: RowsProps<Item>): ReactElement {
  const { label, items, columns, selection, rowActions } = rows;
  const details = columns.slice(1).filter((column) => column.phone !== 'hidden');
  return (
    <>
      {selection && (
        <div className={classes.selectAll}>
          <AllCheckbox rows={rows} labelled />
        </div>
      )}
      <ul className={classes.cards} aria-label={label}>
        {items.map((item) => (
          // biome-ignore lint/a11y/useKeyWithClickEvents: the keyboard opens the card through its title
          <li key={item.id} className={classes.row} data-selected={selection?.has(item) || undefined} onClick={openRow}>
            <div className={classes.cardHead}>
              {selection && (
                <div data-controls>
                  <RowCheckbox item={item} rows={rows} />
                </div>
              )}
              <div className={classes.cardTitle}>
                <RowTitle item={item} rows={rows} />
              </div>
              {rowActions && <div data-controls>{rowActions(item)}</div>}
            </div>
            <dl>
              {details.map((column) => (
                <div key={column.header} data-phone={column.phone}>
                  <dt>{column.header}</dt>
                  <dd>{column.cell(item) ?? '—'}</dd>
                </div>
              ))}
            </dl>
          </li>
        ))}
      </ul>
    </>
  );
}
