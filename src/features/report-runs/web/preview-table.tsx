import { Text } from '@mantine/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { ResponseOf } from '../../../platform/web/api/types.ts';
import { formatCell } from '../../reports/cells.ts';
import { isNumeric } from '../../reports/schemas.ts';
import classes from './reports.module.css';

type Preview = ResponseOf<'post', '/api/v1/report-previews'>;

export function PreviewTable({ preview: { columns, rows, totals, rowCount } }: { preview: Preview }): ReactElement {
  const { t } = useTranslation('report-runs');
  if (rowCount === 0) return <Text role="status">{t('preview.none')}</Text>;
  const cellsOf = (row: Preview['rows'][number], labelAt = -1): ReactElement[] =>
    columns.map((column, at) => (
      <td key={column.id} data-numeric={isNumeric(column.type) || undefined}>
        {at === labelAt ? t('preview.total') : formatCell(column, row[at] ?? null)}
      </td>
    ));

  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard has to reach what scrolls sideways */}
      <section className={classes.scroller} tabIndex={0} aria-label={t('preview.table')}>
        <table className={classes.preview}>
          <thead>
            <tr>
              {columns.map(({ id, header, type }) => (
                <th key={id} scope="col" data-numeric={isNumeric(type) || undefined}>
                  {header}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((row, at) => (
              <tr key={at}>{cellsOf(row)}</tr>
            ))}
          </tbody>
          {totals && (
            <tfoot>
              <tr>{cellsOf(totals, totals.indexOf(null))}</tr>
            </tfoot>
          )}
        </table>
      </section>
      <Text size="sm" c="dimmed" role="status">
        {t('rows', { count: rowCount })}
      </Text>
    </>
  );
}
