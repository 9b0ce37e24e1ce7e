import { Checkbox, Radio, Select, Stack, Text, Textarea, TextInput } from '@mantine/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { bodyOf, client } from '../../../platform/web/api/client.ts';
import { Notice } from '../../../platform/web/feedback/notice.tsx';
import { showSuccess } from '../../../platform/web/feedback/toast.ts';
import { FieldRow, Form, FormActions } from '../../../platform/web/form/form.tsx';
import { useZodForm } from '../../../platform/web/form/use-zod-form.ts';
import { DayInput } from '../../../platform/web/inputs/date-inputs.tsx';
import { useArea, useGo } from '../../../platform/web/navigation/use-location.ts';
import { Section } from '../../../platform/web/page/section.tsx';
import { usePermission } from '../../../platform/web/session/use-me.ts';
import type { Attachment } from '../../attachments/schemas.ts';
import { AttachmentsInput } from '../../attachments/web/attachments-input.tsx';
import { noSigners, SignersInput } from '../../signatures/web/signers-input.tsx';
import { documentPath, documentsPath, sendingPath } from '../paths.ts';
import { documentCategories, documentModes, sendingInput, supersessionInput } from '../schemas.ts';
import { type DocumentDetail, useDocumentTypes } from './document.ts';
import { DocumentTypeSelect } from './document-type-select.tsx';
import { type ChosenRecipients, noRecipients, RecipientsInput, recipientsOf } from './recipients-input.tsx';

interface PaperFormProps {
  /** The document that the new one renews or, with `superseding`, replaces. It fills in the form. */
  after?: DocumentDetail;
  superseding?: boolean;
  recipients?: ChosenRecipients;
}

const itsWorker = ({ contractId, workerName }: DocumentDetail): ChosenRecipients => ({
  kind: 'contracts',
  members: [{ value: contractId, label: workerName }],
});

export function PaperForm({ after, superseding = false, recipients = noRecipients }: PaperFormProps): ReactElement {
  // The signers' words load now, or choosing to sign would suspend the form.
  const { t } = useTranslation(['documents', 'signatures']);
  const [area, go, types] = [useArea(), useGo(), useDocumentTypes()];
  const maySign = usePermission('signatures.follow');
  const seesPay = usePermission('teams.pay') || area !== 'gestor';
  const typeOf = (id: string | null) => types.find((type) => type.id === id);

  const form = useZodForm({
    schema: superseding ? supersessionInput : sendingInput,
    initialValues: {
      title: after?.title ?? '',
      typeId: after?.type.id ?? null,
      category: after?.category ?? 'other',
      attachmentIds: [] as Attachment[],
      mode: after?.mode ?? 'read',
      signers: noSigners,
      message: '',
      expiresOn: superseding ? (after?.expiresOn ?? '') : '',
      visible: after?.visible ?? true,
      showsPay: after?.showsPay ?? false,
      recipients: after ? itsWorker(after) : recipients,
      reason: '',
    },
    prepare: (values) => ({
      ...values,
      attachmentIds: values.attachmentIds.map(({ id }) => id),
      recipients: recipientsOf(values.recipients),
      signers: values.mode === 'sign' ? values.signers : null,
      visible: values.mode === 'sign' || values.visible,
      expiresOn: typeOf(values.typeId)?.expires ? values.expiresOn : null,
    }),
    onSubmit: async (body) => {
      const params = { path: { id: after?.id ?? '' } };
      const { id, documents, documentId } = await ('reason' in body
        ? bodyOf(client.POST('/api/v1/worker-documents/{id}/supersession', { params, body }))
        : bodyOf(client.POST('/api/v1/document-sendings', { body })));
      showSuccess(superseding ? t('supersede.done') : t('send.done', { count: documents }));
      go(documentId ? documentPath(area, documentId) : sendingPath(area, id), { replace: true });
    },
  });
  const { mode, typeId } = form.values;
  const type = typeOf(typeId);

  function chooseType(id: string | null): void {
    form.setFieldValue('typeId', id);
    form.setFieldValue('visible', typeOf(id)?.visibleByDefault ?? true);
  }

  return (
    <Form form={form}>
      <Section title={t('send.what')}>
        <TextInput label={t('field.title')} required maxLength={160} {...form.getInputProps('title')} />
        <FieldRow>
          <DocumentTypeSelect required {...form.getInputProps('typeId')} onChange={chooseType} />
          <Select
            label={t('field.category')}
            allowDeselect={false}
            data={documentCategories.map((value) => ({ value, label: t(`category.${value}`) }))}
            {...form.getInputProps('category')}
          />
        </FieldRow>
        {type?.sensitive && <Notice tone="info">{t('send.sensitive')}</Notice>}
        {type?.expires && <DayInput label={t('field.expiresOn')} required {...form.getInputProps('expiresOn')} />}
        <AttachmentsInput
          label={t('send.files')}
          description={mode === 'acknowledge' ? t('send.readable') : undefined}
          rules={mode === 'sign' ? t('send.onePdf') : undefined}
          required
          {...form.getInputProps('attachmentIds')}
        />
        <Textarea label={t('send.message')} autosize minRows={2} maxLength={2000} {...form.getInputProps('message')} />
        {superseding && (
          <Textarea
            label={t('supersede.reason')}
            description={t('supersede.reasonHint')}
            required
            autosize
            minRows={2}
            maxLength={500}
            {...form.getInputProps('reason')}
          />
        )}
      </Section>
      {!superseding && (
        <Section title={t('send.who')}>
          <RecipientsInput {...form.getInputProps('recipients')} error={form.errors['recipients.ids']} />
        </Section>
      )}
      <Section title={t('send.how')}>
        <Radio.Group label={t('field.mode')} {...form.getInputProps('mode')}>
          <Stack gap="sm" mt={6}>
            {documentModes
              .filter((one) => one !== 'sign' || maySign)
              .map((one) => (
                <Radio key={one} value={one} label={t(`mode.${one}`)} description={t(`modeHint.${one}`)} />
              ))}
          </Stack>
        </Radio.Group>
        {mode === 'sign' ? (
          <>
            <SignersInput {...form.getInputProps('signers')} />
            <Text size="sm" c="dimmed">
              {t('send.signatureLimit')}
            </Text>
          </>
        ) : (
          <Checkbox
            label={t('send.visible')}
            description={t('send.visibleHint')}
            {...form.getInputProps('visible', { type: 'checkbox' })}
          />
        )}
        {seesPay && (
          <Checkbox
            label={t('field.showsPay')}
            description={t('send.showsPayHint')}
            {...form.getInputProps('showsPay', { type: 'checkbox' })}
          />
        )}
      </Section>
      <FormActions
        form={form}
        submitLabel={t(superseding ? 'supersede.action' : mode === 'filed' ? 'send.file' : 'send.submit')}
        onCancel={() => go(after ? documentPath(area, after.id) : documentsPath(area))}
      />
    </Form>
  );
}
