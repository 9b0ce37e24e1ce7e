import { Select, TextInput } from '@mantine/core';
import type { GetInputPropsReturnType } from '@mantine/form';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { FieldRow } from '../../../platform/web/form/form.tsx';
import { ZipInput } from '../../../platform/web/inputs/identity-inputs.tsx';
import { states } from '../../../rules/worker.ts';

type Part = 'zip' | 'street' | 'streetNumber' | 'complement' | 'district' | 'city' | 'state';

interface PayerAddressFieldsProps {
  form: { getInputProps: (path: `address.${Part}`) => GetInputPropsReturnType };
}

export function PayerAddressFields({ form }: PayerAddressFieldsProps): ReactElement {
  const { t } = useTranslation('boletos');
  const fieldOf = (part: Part): GetInputPropsReturnType & { label: string } => ({
    label: t(`address.${part}`),
    ...form.getInputProps(`address.${part}`),
  });
  return (
    <FieldRow>
      <ZipInput required {...fieldOf('zip')} />
      <TextInput required {...fieldOf('street')} />
      <TextInput required {...fieldOf('streetNumber')} />
      <TextInput {...fieldOf('complement')} />
      <TextInput required {...fieldOf('district')} />
      <TextInput required {...fieldOf('city')} />
      <Select required searchable data={states} {...fieldOf('state')} />
    </FieldRow>
  );
}
