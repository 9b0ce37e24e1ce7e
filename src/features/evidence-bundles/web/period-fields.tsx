import { Stack, Text } from '@mantine/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { FieldRow } from '../../../platform/web/form/form.tsx';
import type { ZodForm } from '../../../platform/web/form/use-zod-form.ts';
import { DayInput } from '../../../platform/web/inputs/date-inputs.tsx';

interface PeriodFieldsProps<Values> {
  form: ZodForm<Values>;
  size?: 'sm' | 'md';
}

export function PeriodFields<Values extends { from: string; to: string }>({
  form,
  size,
}: PeriodFieldsProps<Values>): ReactElement {
  const { t } = useTranslation('evidence-bundles');
  return (
    <Stack gap={4}>
      <FieldRow>
        <DayInput label={t('form.from')} size={size} {...form.getInputProps('from')} />
        <DayInput label={t('form.to')} size={size} {...form.getInputProps('to')} />
      </FieldRow>
      <Text fz={13} c="dimmed">
        {t('form.periodHint')}
      </Text>
    </Stack>
  );
}
