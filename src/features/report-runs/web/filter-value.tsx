import { MultiSelect, NumberInput, TextInput } from '@mantine/core';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { CurrencyInput } from '../../../platform/web/inputs/currency-input.tsx';
import { DayInput, MonthInput } from '../../../platform/web/inputs/date-inputs.tsx';
import { formatMinutes } from '../../../rules/time/wall-clock.ts';
import { type ColumnFilter, isNumeric } from '../../reports/schemas.ts';
import type { Column } from './draft.ts';

interface FilterValueProps {
  column: Column;
  values: ColumnFilter['values'];
  onChange: (values: ColumnFilter['values']) => void;
  error: string | undefined;
}

function parseMinutes(typed: string): number | null {
  const [, sign, hours, minutes = '0'] = /^([-−])?(\d{1,6})(?::([0-5]\d))?$/.exec(typed.trim()) ?? [];
  return hours === undefined ? null : (sign ? -1 : 1) * (Number(hours) * 60 + Number(minutes));
}

function parseNumber(typed: string): number | null {
  const number = Number.parseFloat(typed.replace(',', '.'));
  return Number.isFinite(number) ? number : null;
}

/** Give it the column as its `key`: it keeps what is half typed. */
export function FilterValue({ column: { type, words }, values, onChange, error }: FilterValueProps): ReactElement {
  const { t } = useTranslation('report-runs');
  const [value] = values;
  const [typed, setTyped] = useState<string | number>(
    type === 'minutes' && typeof value === 'number' ? formatMinutes(value) : (value ?? ''),
  );
  const field = { label: t('filters.value'), error };
  const set = (next: string | number | null): void => onChange(next === null || next === '' ? [] : [next]);

  if (words) {
    const data = Object.entries(words).map(([code, label]) => ({ value: code, label }));
    return <MultiSelect {...field} data={data} value={values.map(String)} onChange={onChange} />;
  }
  if (type === 'money')
    return <CurrencyInput {...field} allowNegative value={typeof value === 'number' ? value : null} onChange={set} />;
  if (type === 'day' || type === 'instant') return <DayInput {...field} value={String(value ?? '')} onChange={set} />;
  if (type === 'month') return <MonthInput {...field} value={String(value ?? '')} onChange={set} />;
  if (type === 'minutes')
    return (
      <TextInput
        {...field}
        label={t('filters.hours')}
        placeholder="8:30"
        value={typed}
        onChange={({ currentTarget }) => {
          setTyped(currentTarget.value);
          set(parseMinutes(currentTarget.value));
        }}
      />
    );
  if (isNumeric(type))
    return (
      <NumberInput
        {...field}
        hideControls
        decimalSeparator=","
        decimalScale={type === 'integer' ? 0 : 2}
        value={typed}
        onChange={(next) => {
          setTyped(next);
          set(parseNumber(String(next)));
        }}
      />
    );
  return (
    <TextInput {...field} maxLength={200} value={value ?? ''} onChange={(event) => set(event.currentTarget.value)} />
  );
}
