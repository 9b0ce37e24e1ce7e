import { Checkbox, NumberInput, Select, Textarea } from '@mantine/core';
import type { UseFormReturnType } from '@mantine/form';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { FieldRow } from '../../../platform/web/form/form.tsx';
import { DayInput } from '../../../platform/web/inputs/date-inputs.tsx';
import { lastDueDay, type ShownContract } from '../schemas.ts';
import { indexOptions } from './words.ts';

export type InputProps = ReturnType<UseFormReturnType<Record<string, unknown>>['getInputProps']>;

export type SettingsValues = Pick<ShownContract, 'dueDay' | 'priceIndex' | 'neverLower' | 'adjustsAutomatically'> &
  Record<'endsOn' | 'nextAdjustmentOn' | 'notes', string>;

export const settingsValues = (contract?: ShownContract): SettingsValues => ({
  endsOn: contract?.endsOn ?? '',
  dueDay: contract?.dueDay ?? 10,
  priceIndex: contract ? contract.priceIndex : 'ipca',
  neverLower: contract?.neverLower ?? false,
  adjustsAutomatically: contract?.adjustsAutomatically ?? false,
  nextAdjustmentOn: contract?.nextAdjustmentOn ?? '',
  notes: contract?.notes ?? '',
});

interface SettingsFieldsProps {
  form: { values: SettingsValues; getInputProps(path: string, options?: { type: 'checkbox' }): InputProps };
}

const hintBelow: ('label' | 'input' | 'description' | 'error')[] = ['label', 'input', 'description', 'error'];

export function SettingsFields({ form }: SettingsFieldsProps): ReactElement {
  const { t } = useTranslation('service-contracts');
  const adjusts = form.values.priceIndex !== null;
  return (
    <>
      <FieldRow>
        <NumberInput
          label={t('dueDay')}
          required
          min={1}
          max={lastDueDay}
          allowDecimal={false}
          hideControls
          {...form.getInputProps('dueDay')}
        />
        <DayInput
          label={t('endsOn')}
          description={t('endsOnHint')}
          inputWrapperOrder={hintBelow}
          {...form.getInputProps('endsOn')}
        />
      </FieldRow>
      <FieldRow>
        <Select
          label={t('index')}
          placeholder={t('noIndex')}
          data={indexOptions}
          clearable
          {...form.getInputProps('priceIndex')}
        />
        {adjusts && (
          <DayInput
            label={t('nextAdjustment')}
            description={t('nextAdjustmentHint')}
            inputWrapperOrder={hintBelow}
            {...form.getInputProps('nextAdjustmentOn')}
          />
        )}
      </FieldRow>
      {adjusts && (
        <>
          <Checkbox label={t('neverLower')} {...form.getInputProps('neverLower', { type: 'checkbox' })} />
          <Checkbox label={t('automatic')} {...form.getInputProps('adjustsAutomatically', { type: 'checkbox' })} />
        </>
      )}
      <Textarea label={t('notes')} {...form.getInputProps('notes')} />
    </>
  );
}
