import { Checkbox, Textarea, TextInput } from '@mantine/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { bodyOf, client } from '../../../../platform/web/api/client.ts';
import { showSuccess } from '../../../../platform/web/feedback/toast.ts';
import { Form, FormActions } from '../../../../platform/web/form/form.tsx';
import { useZodForm } from '../../../../platform/web/form/use-zod-form.ts';
import { useGo } from '../../../../platform/web/navigation/use-location.ts';
import { usePermission } from '../../../../platform/web/session/use-me.ts';
import { supportRequestInput } from '../../schemas.ts';
import { HoursInput } from '../hours-input.tsx';
import { SupportLimits } from '../support-limits.tsx';

export function RequestForm({ onCancel }: { onCancel: () => void }): ReactElement {
  const { t } = useTranslation(['desk', 'support']);
  const go = useGo();
  const mayLetIn = usePermission('support.grant');
  const form = useZodForm({
    schema: supportRequestInput,
    initialValues: { subject: '', message: '', letsIn: false, accessHours: 24 },
    // Left blank, the hours would be sent as no access at all.
    prepare: ({ letsIn, accessHours, ...request }) => ({ ...request, accessHours: letsIn ? accessHours || 0 : null }),
    async onSubmit(body) {
      const { id } = await bodyOf(client.POST('/api/v1/support-requests', { body }));
      showSuccess(t('open.done'));
      go(`/rh/suporte/${id}`);
    },
  });
  return (
    <Form form={form}>
      <TextInput label={t('subject')} maxLength={120} required data-autofocus {...form.getInputProps('subject')} />
      <Textarea
        label={t('open.message')}
        description={t('open.messageHint')}
        maxLength={4000}
        rows={5}
        required
        {...form.getInputProps('message')}
      />
      {mayLetIn && <Checkbox label={t('open.letsIn')} {...form.getInputProps('letsIn', { type: 'checkbox' })} />}
      {form.values.letsIn && (
        <>
          <HoursInput {...form.getInputProps('accessHours')} />
          <SupportLimits reader="giver" />
        </>
      )}
      <FormActions form={form} submitLabel={t('open.confirm')} onCancel={onCancel} />
    </Form>
  );
}
