import { TextInput } from '@mantine/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { periodField } from '../../../platform/shared/fields.ts';
import { client } from '../../../platform/web/api/client.ts';
import { showSuccess } from '../../../platform/web/feedback/toast.ts';
import { FieldRow, Form, FormActions } from '../../../platform/web/form/form.tsx';
import { useZodForm } from '../../../platform/web/form/use-zod-form.ts';
import { MonthInput } from '../../../platform/web/inputs/date-inputs.tsx';
import type { IndexValue, PriceIndexId } from '../../../rules/price-index.ts';
import { valueInput } from '../schemas.ts';

const schema = valueInput.extend({ month: periodField });

interface ValueFormProps {
  index: PriceIndexId;
  value: IndexValue | undefined;
  onDone: () => void;
}

export function ValueForm({ index, value, onDone }: ValueFormProps): ReactElement {
  const { t } = useTranslation('price-indexes');
  const form = useZodForm({
    schema,
    initialValues: { month: value?.month ?? '', percent: value?.percent.replace('.', ',') ?? '' },
    onSubmit: async ({ month, percent }) => {
      const params = { path: { index, month } };
      await client.PUT('/api/v1/price-indexes/{index}/values/{month}', { params, body: { percent } });
      showSuccess(t('type.done'));
      onDone();
    },
  });
  return (
    <Form form={form}>
      <FieldRow>
        <MonthInput label={t('month')} required readOnly={Boolean(value?.percent)} {...form.getInputProps('month')} />
        <TextInput
          label={t('percent')}
          description={t('percentHint')}
          inputWrapperOrder={['label', 'input', 'description', 'error']}
          required
          data-autofocus
          {...form.getInputProps('percent')}
        />
      </FieldRow>
      <FormActions form={form} onCancel={onDone} />
    </Form>
  );
}
