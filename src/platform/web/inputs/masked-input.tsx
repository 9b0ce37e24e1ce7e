import { TextInput, type TextInputProps } from '@mantine/core';
import type { ChangeEvent, ReactElement } from 'react';
import { caretAfterMask } from './masks.ts';

export interface TextValueProps extends Omit<TextInputProps, 'value' | 'onChange'> {
  value?: string | null | undefined;
  onChange?: (value: string) => void;
}

interface MaskedInputProps extends TextValueProps {
  mask: (text: string) => string;
}

export function MaskedInput({ mask, value, onChange, ...props }: MaskedInputProps): ReactElement {
  function change({ currentTarget: input }: ChangeEvent<HTMLInputElement>): void {
    const masked = mask(input.value);
    const caret = caretAfterMask(input.value, input.selectionStart ?? input.value.length, masked);
    // With the field already showing what React is about to set, the caret stays where it is put.
    input.value = masked;
    input.setSelectionRange(caret, caret);
    onChange?.(masked);
  }

  return <TextInput inputMode="numeric" autoComplete="off" {...props} value={mask(value ?? '')} onChange={change} />;
}
