import { Select } from '@mantine/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { DayInput, MonthInput } from '../../../platform/web/inputs/date-inputs.tsx';
import { dayOf, firstDayOf, formatDay, isDay, isPeriod, lastDayOf } from '../../../rules/calendar.ts';
import { rangeOf } from '../../reports/periods.ts';
import { periodPresets } from '../../reports/schemas.ts';
import type { Draft, DraftProps } from './draft.ts';

const choices = [...periodPresets, 'dates'] as const;
const inDays: readonly string[] = ['yesterday', 'last-7-days'];

export function PeriodFields({
  dataset,
  draft,
  change,
  marked,
}: DraftProps & { marked: boolean }): ReactElement | null {
  const { t } = useTranslation('report-runs');
  if (!dataset.period) return null;
  const { unit, label } = dataset.period;
  const { preset } = draft;
  const range = preset === 'dates' ? null : rangeOf(preset, unit, dayOf(new Date()));
  const offered = choices.filter((one) => unit === 'day' || one === preset || !inDays.includes(one));

  function field(end: 'from' | 'to', dayIn: (month: string) => string): ReactElement {
    const value = draft[end];
    const backwards = end === 'from' && isDay(draft.from) && isDay(draft.to) && draft.from > draft.to;
    const error = backwards ? t('filters.backwards') : marked && !isDay(value) && t('filters.missing');
    const set = (day: string): void => change(end === 'from' ? { from: day } : { to: day });
    const shared = { label: t(`filters.${end}`), required: true, error };
    if (unit === 'day') return <DayInput {...shared} value={value} onChange={set} />;
    return (
      <MonthInput
        {...shared}
        value={isDay(value) ? value.slice(0, 7) : value}
        onChange={(month) => set(isPeriod(month) ? dayIn(month) : month)}
      />
    );
  }

  const choose = (next: Draft['preset'] | undefined): void => next && change({ preset: next, ...range });
  return (
    <>
      <Select
        label={label}
        description={range && t('filters.range', { from: formatDay(range.from), to: formatDay(range.to) })}
        inputWrapperOrder={['label', 'input', 'description']}
        allowDeselect={false}
        data={offered.map((value) => ({ value, label: t(`periods.${value}`) }))}
        value={preset}
        onChange={(value) => choose(choices.find((one) => one === value))}
      />
      {!range && field('from', firstDayOf)}
      {!range && field('to', lastDayOf)}
    </>
  );
}
