import { NumberInput, Radio, Stack } from '@mantine/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { ZodForm } from '../../../platform/web/form/use-zod-form.ts';
import { useLanguage } from '../../../platform/web/i18n/language.ts';
import { volumeMegabytes } from '../schemas.ts';

const layouts = ['files', 'volumes'] as const;

export const usualLayout = { layout: 'files', volumeMegabytes: volumeMegabytes.usual as number | string };
type Layout = typeof usualLayout;

/** The call has only the size, and only for volumes. A blank size is a fault, not a way back to files. */
export const withLayout = <Values extends Layout>({ layout, volumeMegabytes: size, ...rest }: Values): object =>
  layout === 'volumes' ? { ...rest, volumeMegabytes: Number(size) } : rest;

interface LayoutFieldsProps<Values> {
  form: ZodForm<Values>;
  size?: 'sm' | 'md';
}

export function LayoutFields<Values extends Layout>({ form, size }: LayoutFieldsProps<Values>): ReactElement {
  const { t } = useTranslation('evidence-bundles');
  const language = useLanguage();
  return (
    <>
      <Radio.Group label={t('layout.label')} size={size} {...form.getInputProps('layout')}>
        <Stack gap="xs" mt={6}>
          {layouts.map((value) => (
            <Radio key={value} value={value} label={t(`layout.${value}`)} description={t(`layout.${value}Hint`)} />
          ))}
        </Stack>
      </Radio.Group>
      {form.values.layout === 'volumes' && (
        <NumberInput
          label={t('layout.size')}
          description={t('layout.sizeHint', volumeMegabytes)}
          size={size}
          maw={340}
          decimalScale={1}
          decimalSeparator={language === 'en-US' ? '.' : ','}
          allowNegative={false}
          hideControls
          required
          {...form.getInputProps('volumeMegabytes')}
        />
      )}
    </>
  );
}
