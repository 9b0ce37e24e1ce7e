import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useLanguage } from '../../../platform/web/i18n/language.ts';
import type { Column } from '../../../platform/web/list/columns.ts';
import { Rows } from '../../../platform/web/list/rows.tsx';
import { monthTitle } from '../../deliveries/web/month-title.ts';
import { layouts, type Measure } from '../catalogue.ts';
import type { Indicator } from '../schemas.ts';
import { formatValue } from './format.ts';

export function useMeasureColumns(measures: readonly Measure[]): Column<{ values: Indicator['overall'] }>[] {
  const { t } = useTranslation('indicators');
  const language = useLanguage();
  return measures.map((measure) => ({
    header: t(`measure.${measure}`),
    cell: ({ values }) => <span className="tabular">{formatValue(measure, values[measure], language)}</span>,
    align: 'right',
  }));
}

interface MonthsTableProps {
  indicator: Indicator;
  onOpen: (period: string) => void;
}

/** The chart as a table, latest month first, with the terms of its formula. It begins where the records do. */
export function MonthsTable({ indicator: { id, months }, onOpen }: MonthsTableProps): ReactElement {
  const { t } = useTranslation('indicators');
  const language = useLanguage();
  const measures = useMeasureColumns([...layouts[id].charted, ...layouts[id].terms]);
  const first = months.findIndex(({ values }) => Object.values(values).some((value) => value !== null));
  return (
    <Rows
      label={t('table')}
      items={months
        .slice(Math.max(first, 0))
        .map((month) => ({ ...month, id: month.period }))
        .reverse()}
      columns={[{ header: t('month'), cell: ({ period }) => monthTitle(period, language), nowrap: true }, ...measures]}
      onRowClick={({ period }) => onOpen(period)}
    />
  );
}
