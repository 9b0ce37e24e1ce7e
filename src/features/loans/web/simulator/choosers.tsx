import { NativeSelect, Stack } from '@mantine/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { CurrencyInput } from '../../../../platform/web/inputs/currency-input.tsx';
import type { Choice, Limits } from '../../../../rules/loans/fit.ts';
import { formatMoney } from '../../../../rules/money.ts';
import classes from '../loans.module.css';

interface ChoosersProps {
  choice: Choice;
  limits: Limits;
  onChange: (choice: Choice) => void;
}

/** The browser's own slider and list: they are light, and a phone already knows how to show them. */
export function Choosers({ choice, limits, onChange }: ChoosersProps): ReactElement {
  const { t } = useTranslation('loans');
  const { minAmount, maxAmount, minInstalments, maxInstalments } = limits;
  const counts = Array.from({ length: maxInstalments - minInstalments + 1 }, (_, at) => minInstalments + at);
  return (
    <Stack gap={4}>
      <CurrencyInput
        size="md"
        label={t('simulator.amount')}
        description={t('simulator.range', { least: formatMoney(minAmount), most: formatMoney(maxAmount) })}
        allowNegative={false}
        value={choice.amount || null}
        onChange={(amount) => onChange({ ...choice, amount: amount ?? 0 })}
      />
      <input
        type="range"
        className={classes.range}
        aria-label={t('simulator.slider')}
        aria-valuetext={formatMoney(choice.amount)}
        min={minAmount}
        max={maxAmount}
        step={5000}
        value={choice.amount}
        onChange={({ currentTarget }) => onChange({ ...choice, amount: currentTarget.valueAsNumber })}
      />
      <NativeSelect
        size="md"
        label={t('simulator.instalments')}
        data={counts.map((count) => ({ value: String(count), label: t('simulator.months', { count }) }))}
        value={String(choice.instalments)}
        onChange={({ currentTarget }) => onChange({ ...choice, instalments: Number(currentTarget.value) })}
      />
    </Stack>
  );
}
