import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Bar, CartesianGrid, ComposedChart, Line, ResponsiveContainer, Tooltip, XAxis, YAxis } from 'recharts';
import { useLanguage } from '../../../platform/web/i18n/language.ts';
import { monthTitle } from '../../deliveries/web/month-title.ts';
import { layouts, units } from '../catalogue.ts';
import type { Indicator } from '../schemas.ts';
import { axisScale, formatMark, formatValue, shortMonth } from './format.ts';
import { strokeOf } from './series.ts';

const axis = { axisLine: false, tickLine: false, tick: { fill: 'var(--mantine-color-dimmed)', fontSize: 12 } };
const tooltip = {
  background: 'var(--surface)',
  border: '1px solid var(--line)',
  borderRadius: 8,
  fontSize: 13,
  whiteSpace: 'normal',
  maxWidth: 220,
} as const;

/** Only the picture: its words, and the keyboard's way to each figure, are around it. */
export default function Plot({ indicator, height }: { indicator: Indicator; height: number }): ReactElement {
  const { t } = useTranslation('indicators');
  const language = useLanguage();
  const { charted, chart } = layouts[indicator.id];
  const unit = units[charted[0]];
  const scaled = (value: number | null = null): number | null => (value === null ? null : value / axisScale[unit]);
  const data = indicator.months.map(({ period, values }) => ({
    period,
    ...Object.fromEntries(charted.map((measure) => [measure, scaled(values[measure])])),
  }));
  const unscaled = (value: number): number => (axisScale[unit] === 1 ? value : Math.round(value * axisScale[unit]));

  return (
    <ResponsiveContainer width="100%" height={height} initialDimension={{ width: 280, height }}>
      <ComposedChart data={data} accessibilityLayer={false} margin={{ top: 8, right: 8, bottom: 0, left: 0 }}>
        <CartesianGrid vertical={false} stroke="var(--line)" />
        <XAxis {...axis} dataKey="period" tickFormatter={shortMonth} minTickGap={12} />
        <YAxis
          {...axis}
          width={unit === 'money' ? 76 : 52}
          allowDecimals={unit === 'percent'}
          niceTicks="snap125"
          tickFormatter={(mark: number) => formatMark(unit, mark, language)}
        />
        <Tooltip
          isAnimationActive={false}
          cursor={{ stroke: 'var(--field-line)' }}
          contentStyle={tooltip}
          itemStyle={{ color: 'var(--mantine-color-text)' }}
          separator=": "
          labelFormatter={(period) => monthTitle(String(period), language)}
          formatter={(value) => formatValue(charted[0], unscaled(Number(value)), language)}
        />
        {charted.map((measure, at) => {
          const series = { dataKey: measure, name: t(`measure.${measure}`), isAnimationActive: false };
          const { stroke } = strokeOf(at);
          return chart === 'bars' ? (
            <Bar key={measure} {...series} fill={stroke} maxBarSize={36} radius={[3, 3, 0, 0]} />
          ) : (
            <Line key={measure} {...series} {...strokeOf(at)} dot={{ r: 3, fill: stroke, strokeWidth: 0 }} />
          );
        })}
      </ComposedChart>
    </ResponsiveContainer>
  );
}
