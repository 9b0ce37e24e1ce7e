import { Textarea, TextInput } from '@mantine/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { client } from '../../../platform/web/api/client.ts';
import { showSuccess } from '../../../platform/web/feedback/toast.ts';
import { FieldRow, Form, FormActions } from '../../../platform/web/form/form.tsx';
import { useZodForm } from '../../../platform/web/form/use-zod-form.ts';
import { CpfInput } from '../../../platform/web/inputs/identity-inputs.tsx';
import type { Attachment } from '../../attachments/schemas.ts';
import { AttachmentsInput } from '../../attachments/web/attachments-input.tsx';
import { type NamedSigner, paperCopyInput, refusalInput, replacementInput } from '../schemas.ts';
import { blankSigners, NamedSignerFields } from './named-signer-fields.tsx';

interface PanelFormProps {
  id: string;
  onDone: () => void;
}

const noFiles: Attachment[] = [];

function withAttachmentIds({ attachments, ...values }: { attachments: Attachment[] }): object {
  return { ...values, attachmentIds: attachments.map(({ id }) => id) };
}

export function PaperCopyForm({ id, onDone }: PanelFormProps): ReactElement {
  const { t } = useTranslation('signatures');
  const form = useZodForm({
    schema: paperCopyInput,
    initialValues: { attachments: noFiles, note: '' },
    prepare: (values) => withAttachmentIds(values),
    async onSubmit(body) {
      await client.POST('/api/v1/signature-requests/{id}/paper-copy', { params: { path: { id } }, body });
      showSuccess(t('paper.done'));
      onDone();
    },
  });
  return (
    <Form form={form}>
      <AttachmentsInput
        label={t('paper.files')}
        required
        {...form.getInputProps('attachments')}
        data-path="attachmentIds"
        error={form.values.attachments.length === 0 && form.errors.attachmentIds}
      />
      <Textarea label={t('paper.note')} rows={2} {...form.getInputProps('note')} />
      <FormActions form={form} submitLabel={t('paper.title')} onCancel={onDone} />
    </Form>
  );
}

export function RefusalForm({ id, onDone }: PanelFormProps): ReactElement {
  const { t } = useTranslation('signatures');
  const places = [0, 1];
  const form = useZodForm({
    schema: refusalInput,
    initialValues: { witnesses: places.map(() => ({ name: '', cpf: '' })), reason: '', attachments: noFiles },
    prepare: (values) => withAttachmentIds(values),
    async onSubmit(body) {
      await client.POST('/api/v1/signature-requests/{id}/refusal', { params: { path: { id } }, body });
      showSuccess(t('refusal.done'));
      onDone();
    },
  });
  return (
    <Form form={form}>
      {places.map((place) => (
        <FieldRow key={place}>
          <TextInput
            label={t('refusal.name', { number: place + 1 })}
            required
            autoComplete="off"
            {...form.getInputProps(`witnesses.${place}.name`)}
          />
          <CpfInput
            label={t('refusal.cpf', { number: place + 1 })}
            required
            {...form.getInputProps(`witnesses.${place}.cpf`)}
          />
        </FieldRow>
      ))}
      <Textarea
        label={t('refusal.what')}
        description={t('reasonHint')}
        rows={3}
        required
        {...form.getInputProps('reason')}
      />
      <AttachmentsInput label={t('refusal.files')} {...form.getInputProps('attachments')} />
      <FormActions form={form} submitLabel={t('refusal.title')} onCancel={onDone} danger />
    </Form>
  );
}

export function ReplacementForm({ id, signerId, onDone }: PanelFormProps & { signerId: string }): ReactElement {
  const { t } = useTranslation('signatures');
  const initialValues: { signer: NamedSigner; reason: string } = { signer: blankSigners.person, reason: '' };
  const form = useZodForm({
    schema: replacementInput,
    initialValues,
    prepare: (values) => ({ ...values, signerId }),
    async onSubmit(body) {
      await client.POST('/api/v1/signature-requests/{id}/replacements', { params: { path: { id } }, body });
      showSuccess(t('replace.done'));
      onDone();
    },
  });
  return (
    <Form form={form}>
      <NamedSignerFields path="signer" value={form.values.signer} onChange={(signer) => form.setValues({ signer })} />
      <Textarea label={t('reason')} description={t('reasonHint')} rows={3} required {...form.getInputProps('reason')} />
      <FormActions form={form} submitLabel={t('replace.action')} onCancel={onDone} />
    </Form>
  );
}
