import { NumberInput, Text, TextInput } from '@mantine/core';
import type { GetInputPropsReturnType } from '@mantine/form';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { showSuccess } from '../../../platform/web/feedback/toast.ts';
import { FieldRow, Form, FormActions } from '../../../platform/web/form/form.tsx';
import { useZodForm } from '../../../platform/web/form/use-zod-form.ts';
import { type PayrollInput, payrollInput } from '../schemas.ts';

export function PayrollFields({
  inputProps,
}: {
  inputProps: (field: keyof PayrollInput) => GetInputPropsReturnType;
}): ReactElement {
  const { t } = useTranslation('association');
  return (
    <>
      <NumberInput
        label={t('partners.cutOffDay')}
        description={t('partners.cutOffHint')}
        required
        hideControls
        allowDecimal={false}
        allowNegative={false}
        {...inputProps('cutOffDay')}
      />
      <FieldRow>
        <TextInput label={t('partners.duesItemCode')} required {...inputProps('duesItemCode')} />
        <TextInput label={t('partners.loanItemCode')} required {...inputProps('loanItemCode')} />
      </FieldRow>
      <Text size="sm" c="dimmed">
        {t('partners.codesHint')}
      </Text>
    </>
  );
}

interface PayrollFormProps {
  partner: PayrollInput;
  submitLabel?: string;
  save: (body: PayrollInput) => Promise<unknown>;
  onDone: () => void;
}

export function PayrollForm({ partner, submitLabel, save, onDone }: PayrollFormProps): ReactElement {
  const { t } = useTranslation('association');
  const { cutOffDay, duesItemCode, loanItemCode } = partner;
  const form = useZodForm({
    schema: payrollInput,
    initialValues: { cutOffDay, duesItemCode, loanItemCode },
    onSubmit: async (body) => {
      await save(body);
      showSuccess(t('partners.saved'));
      onDone();
    },
  });
  return (
    <Form form={form}>
      <PayrollFields inputProps={(field) => form.getInputProps(field)} />
      <FormActions form={form} submitLabel={submitLabel} onCancel={onDone} />
    </Form>
  );
}
