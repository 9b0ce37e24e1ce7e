import { NumberInput, type NumberInputProps } from '@mantine/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';

export function HoursInput(props: NumberInputProps): ReactElement {
  const { t } = useTranslation('support');
  return (
    <NumberInput
      label={t('grants.hours')}
      description={t('grants.hoursHint')}
      allowDecimal={false}
      allowNegative={false}
      maxLength={2}
      hideControls
      required
      styles={{ wrapper: { maxWidth: 120 } }}
      {...props}
    />
  );
}
