import { TextInput, type TextInputProps } from '@mantine/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';

/** With no `maxLength`, which would keep the first four digits of a pasted number. */
export function LastFourInput(props: TextInputProps): ReactElement {
  const { t } = useTranslation('cards');
  return <TextInput label={t('lastFour')} required inputMode="numeric" autoComplete="off" {...props} />;
}
