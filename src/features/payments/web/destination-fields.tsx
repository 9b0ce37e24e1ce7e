import { Select, TextInput } from '@mantine/core';
import type { GetInputPropsReturnType } from '@mantine/form';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { FieldRow } from '../../../platform/web/form/form.tsx';
import { bankNames } from '../../../rules/banking/bank-account.ts';
import { accountTypes, pixKeyTypes } from '../../../rules/worker.ts';
import type { DestinationInput } from '../schemas.ts';

export const blankDestination = {
  ...{ bankNumber: '', agency: '', account: '', accountType: 'checking' },
  ...{ pixKeyType: 'cpf', pixKey: '' },
};

interface DestinationFieldsProps {
  type: DestinationInput['type'];
  propsOf: (field: keyof typeof blankDestination) => GetInputPropsReturnType;
}

export function DestinationFields({ type, propsOf }: DestinationFieldsProps): ReactElement {
  const { t } = useTranslation('payments');
  if (type === 'pix')
    return (
      <FieldRow>
        <Select
          label={t('field.pixKeyType')}
          required
          allowDeselect={false}
          data={pixKeyTypes.map((value) => ({ value, label: t(`pixKeyType.${value}`) }))}
          {...propsOf('pixKeyType')}
        />
        <TextInput label={t('field.pixKey')} required autoComplete="off" {...propsOf('pixKey')} />
      </FieldRow>
    );
  const bank = propsOf('bankNumber');
  return (
    <FieldRow>
      <TextInput
        label={t('field.bankNumber')}
        description={bankNames[String(bank.value)] ?? t('destination.bankHint')}
        required
        inputMode="numeric"
        maxLength={3}
        {...bank}
      />
      <TextInput label={t('field.agency')} description={t('destination.agencyHint')} required {...propsOf('agency')} />
      <TextInput label={t('field.account')} placeholder="12345-6" required autoComplete="off" {...propsOf('account')} />
      <Select
        label={t('field.accountType')}
        required
        allowDeselect={false}
        data={accountTypes.map((value) => ({ value, label: t(`accountType.${value}`) }))}
        {...propsOf('accountType')}
      />
    </FieldRow>
  );
}
