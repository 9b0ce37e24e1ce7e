import { Text, type TextProps } from '@mantine/core';
import type { ReactElement } from 'react';
import { formatAmount, formatMoney } from '../../../rules/money.ts';

interface MoneyProps extends TextProps {
  /** Centavos. */
  value: number | null | undefined;
  /** Leaves out `R$`, for a column of amounts. */
  bare?: boolean;
}

export function Money({ value, bare, ...props }: MoneyProps): ReactElement {
  const format = bare ? formatAmount : formatMoney;
  return (
    <Text span inherit={!props.size} className="tabular" style={{ whiteSpace: 'nowrap' }} {...props}>
      {value === null || value === undefined ? '—' : format(value)}
    </Text>
  );
}
