import { NumberInput, Select, TextInput } from '@mantine/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { DayInput } from '../../../../platform/web/inputs/date-inputs.tsx';
import { PhoneInput, PisInput, ZipInput } from '../../../../platform/web/inputs/identity-inputs.tsx';
import { states } from '../../../../rules/worker.ts';
import { BankInput } from '../../../workers/web/bank-input.tsx';
import { choicesOf } from '../../../workers/web/field-text.ts';
import type { RecordKey } from '../../registration-fields.ts';
import type { RequestForm } from '../type-parts.ts';

/** One value of a registration change, with the input that suits it. */
export function RecordInput({ form, name }: { form: RequestForm; name: RecordKey }): ReactElement {
  const { t } = useTranslation(['requests', 'workers', 'common']);
  const input = {
    label: t(`workers:field.${name}`),
    size: 'md',
    required: name !== 'complement',
    ...form.getInputProps(`details.values.${name}`),
  };
  const select = { ...input, value: input.value || null, allowDeselect: false };

  switch (name) {
    case 'zip':
      return <ZipInput {...input} />;
    case 'cellPhone':
      return <PhoneInput {...input} />;
    case 'homePhone':
      return <PhoneInput {...input} placeholder="(00) 0000-0000" />;
    case 'pis':
      return <PisInput {...input} />;
    case 'birthDate':
      return <DayInput {...input} />;
    case 'email':
      return <TextInput {...input} type="email" />;
    case 'dependents':
      return <NumberInput {...input} allowDecimal={false} allowNegative={false} maxLength={2} hideControls />;
    case 'state':
      return <Select {...select} data={states} searchable />;
    case 'sex':
    case 'maritalStatus':
    case 'accountType':
    case 'pixKeyType':
      return (
        <Select {...select} data={choicesOf[name].map((value) => ({ value, label: t(`workers:choice.${value}`) }))} />
      );
    case 'disability':
      return (
        <Select
          {...select}
          data={[
            { value: 'true', label: t('common:yes') },
            { value: 'false', label: t('common:no') },
          ]}
          value={typeof input.value === 'boolean' ? String(input.value) : null}
          onChange={(value) => input.onChange(value === 'true')}
        />
      );
    case 'bankName':
      return <BankInput {...input} onNumber={(number) => form.setFieldValue('details.values.bankNumber', number)} />;
    case 'bankNumber':
      return <TextInput {...input} inputMode="numeric" maxLength={3} placeholder="000" autoComplete="off" />;
    case 'agency':
      return <TextInput {...input} placeholder="0000" autoComplete="off" />;
    case 'account':
      return <TextInput {...input} placeholder="00000-0" autoComplete="off" />;
    case 'pixKey':
      return <TextInput {...input} autoComplete="off" autoCapitalize="none" />;
    default:
      return <TextInput {...input} maxLength={200} />;
  }
}
