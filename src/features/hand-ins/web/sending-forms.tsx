import { Select, Textarea } from '@mantine/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { client } from '../../../platform/web/api/client.ts';
import { Notice } from '../../../platform/web/feedback/notice.tsx';
import { showSuccess } from '../../../platform/web/feedback/toast.ts';
import { Form, FormActions } from '../../../platform/web/form/form.tsx';
import { useZodForm } from '../../../platform/web/form/use-zod-form.ts';
import type { Attachment } from '../../attachments/schemas.ts';
import { AttachmentsInput } from '../../attachments/web/attachments-input.tsx';
import { answerInput, type HandInDetail, type HandInOptions, unaskedInput } from '../schemas.ts';

/** The field holds the files under the name of their ids, so that a refusal lands beside it. */
const withIds = (values: { attachmentIds: Attachment[] }): object => ({
  ...values,
  attachmentIds: values.attachmentIds.map(({ id }) => id),
});

interface FileFieldsProps {
  inputOf: (field: 'attachmentIds' | 'message') => { onChange: (value: unknown) => void };
  sensitive: boolean | undefined;
}

function FileFields({ inputOf, sensitive }: FileFieldsProps): ReactElement {
  const { t } = useTranslation('hand-ins');
  return (
    <>
      {sensitive && <Notice tone="neutral">{t('own.sensitive')}</Notice>}
      <AttachmentsInput
        label={t('own.photos')}
        description={t('own.photosHint')}
        size="md"
        required
        {...inputOf('attachmentIds')}
      />
      <Textarea label={t('own.message')} size="md" rows={2} {...inputOf('message')} />
    </>
  );
}

interface AnswerFormProps {
  handIn: HandInDetail;
  onDone?: () => void;
}

export function AnswerForm({ handIn: { id, state, type, attachments }, onDone }: AnswerFormProps): ReactElement {
  const { t } = useTranslation('hand-ins');
  const form = useZodForm({
    schema: answerInput,
    initialValues: { attachmentIds: attachments, message: '' },
    prepare: withIds,
    async onSubmit(body) {
      await client.POST('/api/v1/hand-ins/{id}/answer', { params: { path: { id } }, body });
      showSuccess(t('own.done'));
      onDone?.();
    },
  });
  return (
    <Form form={form}>
      <FileFields inputOf={(field) => form.getInputProps(field)} sensitive={type.sensitive} />
      <FormActions
        form={form}
        size="md"
        submitLabel={t(state === 'pending' ? 'own.send' : 'own.resend')}
        onCancel={onDone}
      />
    </Form>
  );
}

export function UnaskedForm({ options, onDone }: { options: HandInOptions; onDone: () => void }): ReactElement {
  const { t } = useTranslation('hand-ins');
  const { types, contracts } = options;
  const form = useZodForm({
    schema: unaskedInput,
    initialValues: { typeId: null as string | null, contractId: null, attachmentIds: [] as Attachment[], message: '' },
    prepare: withIds,
    async onSubmit(body) {
      await client.POST('/api/v1/me/hand-ins', { body });
      showSuccess(t('own.done'));
      onDone();
    },
  });
  return (
    <Form form={form}>
      <Select
        label={t('type')}
        size="md"
        required
        data={types.map(({ id, name }) => ({ value: id, label: name }))}
        {...form.getInputProps('typeId')}
      />
      {contracts.length > 1 && (
        <Select
          label={t('own.contract')}
          size="md"
          required
          data={contracts.map(({ id, companyName, registration }) => ({
            value: id,
            label: [companyName, registration].filter(Boolean).join(' · '),
          }))}
          {...form.getInputProps('contractId')}
        />
      )}
      <FileFields
        inputOf={(field) => form.getInputProps(field)}
        sensitive={types.find(({ id }) => id === form.values.typeId)?.sensitive}
      />
      <FormActions form={form} size="md" submitLabel={t('own.send')} onCancel={onDone} />
    </Form>
  );
}
