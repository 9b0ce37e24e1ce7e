import { lazy, type ReactElement, Suspense } from 'react';
import { useTranslation } from 'react-i18next';
import { useLanguage } from '../../../platform/web/i18n/language.ts';
import { formatPeriod } from '../../../rules/calendar.ts';
import { layouts } from '../catalogue.ts';
import type { Indicator } from '../schemas.ts';
import { formatValue } from './format.ts';
import classes from './indicators.module.css';
import { strokeOf } from './series.ts';

const Plot = lazy(() => import('./plot.tsx'));

/** A line can run along nought, but bars of nought are an empty grid. */
function hasData({ id, months }: Indicator): boolean {
  const { charted, chart } = layouts[id];
  const shows = (value?: number | null): boolean => (chart === 'bars' ? Boolean(value) : typeof value === 'number');
  return months.some(({ values }) => charted.some((measure) => shows(values[measure])));
}

/** Which months the overall figure is of. */
export function useSpanWords({ id, months }: Indicator): string {
  const { t } = useTranslation('indicators');
  const language = useLanguage();
  const periods = months.map(({ period }) => formatPeriod(period, language));
  const [first, last] = [periods[0], periods.at(-1)];
  return layouts[id].isLevel ? t('atEndOf', { month: last }) : t('between', { first, last });
}

/** The overall figures, which are also the legend, over the chart. */
export function Figure({ indicator, height }: { indicator: Indicator; height: number }): ReactElement {
  const { t } = useTranslation('indicators');
  const language = useLanguage();
  const { id, overall, months } = indicator;
  const { charted, chart, isSensitive } = layouts[id];
  const spoken = months.map(({ period, values }) => {
    const figures = charted.map((measure) => formatValue(measure, values[measure], language));
    return `${formatPeriod(period, language)}: ${figures.join(' / ')}`;
  });
  const name = charted.map((measure) => t(`measure.${measure}`)).join(' / ');

  return (
    <div className={classes.figure}>
      <dl className={classes.headline}>
        {charted.map((measure, at) => (
          <div key={measure}>
            <dt>
              {charted.length > 1 && (
                <svg width={chart === 'bars' ? 10 : 18} height={10} aria-hidden="true">
                  {chart === 'bars' ? (
                    <rect width={10} height={10} rx={2} fill={strokeOf(at).stroke} />
                  ) : (
                    <line x2={18} y1={5} y2={5} {...strokeOf(at)} />
                  )}
                </svg>
              )}
              {t(`measure.${measure}`)}
            </dt>
            <dd className="tabular">{formatValue(measure, overall[measure], language)}</dd>
          </div>
        ))}
      </dl>
      {hasData(indicator) ? (
        <div
          className={classes.plot}
          style={{ height }}
          role="img"
          aria-label={t('chart', { name, values: spoken.join('; ') })}
        >
          <Suspense>
            <Plot indicator={indicator} height={height} />
          </Suspense>
        </div>
      ) : (
        <div className={classes.blank} style={{ height }}>
          {t(isSensitive ? 'tooFew' : 'noData')}
        </div>
      )}
    </div>
  );
}
