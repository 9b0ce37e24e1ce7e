import { Textarea, TextInput } from '@mantine/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { client } from '../../../platform/web/api/client.ts';
import { Notice } from '../../../platform/web/feedback/notice.tsx';
import { showSuccess } from '../../../platform/web/feedback/toast.ts';
import { Form, FormActions } from '../../../platform/web/form/form.tsx';
import { useZodForm } from '../../../platform/web/form/use-zod-form.ts';
import { useGo } from '../../../platform/web/navigation/use-location.ts';
import { useAccountsPath } from '../../customer-accounts/web/account.ts';
import { type MergePreview, mergeInput } from '../schemas.ts';

export function MergeForm({ preview, onClose }: { preview: MergePreview; onClose: () => void }): ReactElement {
  const { t } = useTranslation('customer-merges');
  const { source, target } = preview;
  const go = useGo();
  const accounts = useAccountsPath();
  const form = useZodForm({
    schema: mergeInput,
    initialValues: { targetAccountId: target.accountId, reason: '', confirmation: '' },
    async onSubmit(body) {
      await client.POST('/api/v1/customer-accounts/{id}/merger', { params: { path: { id: source.accountId } }, body });
      showSuccess(t('done'));
      onClose();
      go(`${accounts}/${target.accountId}`);
    },
  });
  return (
    <Form form={form}>
      <Notice tone="warning" title={t('final')}>
        {t('pause')}
      </Notice>
      <Textarea {...form.getInputProps('reason')} label={t('reason')} description={t('reasonHint')} required />
      <TextInput
        {...form.getInputProps('confirmation')}
        label={t('confirmation')}
        description={t('confirmationHint', { name: source.name })}
        autoComplete="off"
        required
      />
      <FormActions form={form} submitLabel={t('submit')} onCancel={onClose} danger />
    </Form>
  );
}
