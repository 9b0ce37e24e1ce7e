import { TextInput, type TextInputProps } from '@mantine/core';
import { type ReactElement, useState } from 'react';
import { formatAmount } from '../../../rules/money.ts';
import { parseTypedAmount } from './masks.ts';

interface CurrencyInputProps extends Omit<TextInputProps, 'value' | 'onChange'> {
  /** Centavos, or null when blank. */
  value?: number | null | undefined;
  onChange?: (value: number | null) => void;
  allowNegative?: boolean;
}

/** Shows what is typed as it is typed, and tidies it on leaving: `1500` becomes `R$ 1.500,00`. */
export function CurrencyInput({
  value,
  onChange,
  onBlur,
  allowNegative = true,
  ...props
}: CurrencyInputProps): ReactElement {
  const [typed, setTyped] = useState<string | null>(null);
  const amount = typeof value === 'number' ? value : null;
  const tidy = amount === null ? '' : formatAmount(amount);

  function change(text: string): void {
    const kept = text.replace(allowNegative ? /[^\d,.-]/g : /[^\d,.]/g, '');
    if (!/^-?[\d.]{0,15}(,\d{0,2})?$/.test(kept)) return;
    setTyped(kept);
    onChange?.(parseTypedAmount(kept));
  }

  return (
    <TextInput
      inputMode="decimal"
      autoComplete="off"
      placeholder="0,00"
      leftSection={<span style={{ fontSize: '0.875rem' }}>R$</span>}
      leftSectionPointerEvents="none"
      {...props}
      value={typed !== null && parseTypedAmount(typed) === amount ? typed : tidy}
      onChange={(event) => change(event.currentTarget.value)}
      onBlur={(event) => {
        setTyped(null);
        onBlur?.(event);
      }}
    />
  );
}
