import { Textarea } from '@mantine/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { bodyOf, client } from '../../../platform/web/api/client.ts';
import type { ResponseOf } from '../../../platform/web/api/types.ts';
import { Form, FormActions } from '../../../platform/web/form/form.tsx';
import { useZodForm } from '../../../platform/web/form/use-zod-form.ts';
import { supportGrantInput } from '../schemas.ts';
import { HoursInput } from './hours-input.tsx';
import { SupportLimits } from './support-limits.tsx';

export type MadeToken = ResponseOf<'post', '/api/v1/support-grants'>;

// Left blank, the call would choose the hours unseen.
const schema = supportGrantInput.extend({ hours: supportGrantInput.shape.hours.unwrap() });

interface SupportGrantFormProps {
  onMade: (made: MadeToken) => void;
  onCancel: () => void;
}

export function SupportGrantForm({ onMade, onCancel }: SupportGrantFormProps): ReactElement {
  const { t } = useTranslation('support');
  const form = useZodForm({
    schema,
    initialValues: { reason: '', hours: 4 },
    onSubmit: async (body) => onMade(await bodyOf(client.POST('/api/v1/support-grants', { body }))),
  });
  return (
    <Form form={form}>
      <Textarea
        label={t('grants.reason')}
        description={t('grants.reasonHint')}
        maxLength={250}
        rows={2}
        required
        data-autofocus
        {...form.getInputProps('reason')}
      />
      <HoursInput {...form.getInputProps('hours')} />
      <SupportLimits reader="giver" />
      <FormActions form={form} submitLabel={t('grants.make')} onCancel={onCancel} />
    </Form>
  );
}
