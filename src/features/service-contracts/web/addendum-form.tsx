import { Textarea } from '@mantine/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { client } from '../../../platform/web/api/client.ts';
import { showSuccess } from '../../../platform/web/feedback/toast.ts';
import { Form, FormActions } from '../../../platform/web/form/form.tsx';
import { useZodForm } from '../../../platform/web/form/use-zod-form.ts';
import { DayInput } from '../../../platform/web/inputs/date-inputs.tsx';
import { formatDay } from '../../../rules/calendar.ts';
import { addendumInput, type ShownContract } from '../schemas.ts';
import { TermsFields, type TermsValues, termsValues } from './terms-fields.tsx';

/** The form starts from today's terms, which may not be those of the addendum's day. So only what was altered is sent. */
function alteredIn(values: TermsValues, start: TermsValues): object {
  const terms = { ...values, customReportPrice: values.customReportPrice ?? 0 };
  if (values.planId !== start.planId) return terms;
  const untouched = (['planId', 'moduleIds', 'pricing', 'customReportPrice'] as const).filter(
    (term) => JSON.stringify(values[term]) === JSON.stringify(start[term]),
  );
  return { ...terms, ...Object.fromEntries(untouched.map((term) => [term, undefined])) };
}

export function AddendumForm({ contract, onDone }: { contract: ShownContract; onDone: () => void }): ReactElement {
  const { t } = useTranslation('service-contracts');
  const start = termsValues(contract.terms);
  const form = useZodForm({
    schema: addendumInput,
    initialValues: { effectiveOn: '', description: '', ...start },
    prepare: (values) => alteredIn(values, start),
    onSubmit: async (body) => {
      await client.POST('/api/v1/service-contracts/{id}/addenda', { params: { path: { id: contract.id } }, body });
      showSuccess(t('addenda.done'));
      onDone();
    },
  });
  return (
    <Form form={form}>
      <DayInput
        label={t('addenda.effectiveOn')}
        description={t('addenda.effectiveHint', { day: formatDay(contract.amendableFrom) })}
        required
        data-autofocus
        {...form.getInputProps('effectiveOn')}
      />
      <Textarea label={t('addenda.what')} required {...form.getInputProps('description')} />
      <TermsFields form={form} />
      <FormActions form={form} submitLabel={t('addenda.submit')} onCancel={onDone} />
    </Form>
  );
}
