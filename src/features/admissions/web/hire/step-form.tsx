import { NativeSelect, TextInput, type TextInputProps } from '@mantine/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { client } from '../../../../platform/web/api/client.ts';
import { Notice } from '../../../../platform/web/feedback/notice.tsx';
import { Form, FormActions } from '../../../../platform/web/form/form.tsx';
import { useZodForm } from '../../../../platform/web/form/use-zod-form.ts';
import { DayInput } from '../../../../platform/web/inputs/date-inputs.tsx';
import { PhoneInput, PisInput, ZipInput } from '../../../../platform/web/inputs/identity-inputs.tsx';
import { states } from '../../../../rules/worker.ts';
import { BankInput } from '../../../workers/web/bank-input.tsx';
import { choicesOf } from '../../../workers/web/field-text.ts';
import { CountField, type RecordForm, useFieldProps, valuesFor } from '../../../workers/web/form-parts.tsx';
import { fieldsOf, isRequired, type Step, type StepField, stepInputs } from '../../steps.ts';
import type { OwnItem } from '../admission.ts';

export function StepForm({ step, item, onDone }: { step: Step; item: OwnItem; onDone: () => void }): ReactElement {
  const { t } = useTranslation('admissions');
  const form = useZodForm({
    schema: stepInputs[step],
    initialValues: valuesFor(stepInputs[step], item.answers ?? {}),
    secret: true,
    async onSubmit(body) {
      // The client's types cannot pair a path with its body across the six steps; the schema just did.
      await client.PUT(`/api/v1/guest/admission/${step}`, { body: body as never });
      onDone();
    },
  });
  return (
    <Form form={form}>
      {item.withheld && item.state !== 'empty' && <Notice tone="neutral">{t('hire.replaces')}</Notice>}
      {fieldsOf(step).map((field) => (
        <StepInput key={field} form={form} field={field} required={isRequired(step, field)} />
      ))}
      <FormActions form={form} size="md" submitLabel={t('hire.save')} />
    </Form>
  );
}

const typing: Partial<Record<StepField, TextInputProps>> = {
  name: { autoComplete: 'name', autoCapitalize: 'words' },
  motherName: { autoCapitalize: 'words' },
  fatherName: { autoCapitalize: 'words' },
  email: { type: 'email', autoComplete: 'email' },
  city: { autoComplete: 'address-level2' },
  bankNumber: { inputMode: 'numeric', maxLength: 3, placeholder: '000' },
  pixKey: { autoCapitalize: 'none' },
};

/** Lists are the phone's own, which open without the keyboard. */
function StepInput({ form, field, required }: { form: RecordForm; field: StepField; required: boolean }): ReactElement {
  const { t } = useTranslation(['workers', 'common']);
  const input = { ...useFieldProps(form)(field), required, size: 'md' as const };
  const blank = { value: '', label: '' };
  switch (field) {
    case 'birthDate':
      return <DayInput {...input} />;
    case 'pis':
      return <PisInput {...input} />;
    case 'zip':
      return <ZipInput {...input} />;
    case 'cellPhone':
      return <PhoneInput {...input} />;
    case 'homePhone':
      return <PhoneInput {...input} placeholder="(00) 0000-0000" />;
    case 'bankName':
      return <BankInput {...input} onNumber={(number) => form.setFieldValue('bankNumber', number)} />;
    case 'dependents':
      return <CountField {...input} />;
    case 'state':
      return <NativeSelect {...input} data={['', ...states]} />;
    case 'disability':
      return (
        <NativeSelect
          {...input}
          data={[blank, { value: 'true', label: t('common:yes') }, { value: 'false', label: t('common:no') }]}
          value={String(input.value)}
          onChange={({ currentTarget: { value } }) => input.onChange(value && value === 'true')}
        />
      );
    case 'sex':
    case 'maritalStatus':
    case 'race':
    case 'accountType':
    case 'pixKeyType':
      return (
        <NativeSelect
          {...input}
          data={[blank, ...choicesOf[field].map((value) => ({ value, label: t(`choice.${value}`) }))]}
        />
      );
    default:
      return <TextInput autoComplete="off" {...typing[field]} {...input} />;
  }
}
