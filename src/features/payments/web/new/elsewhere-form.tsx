import { Textarea } from '@mantine/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { bodyOf, client } from '../../../../platform/web/api/client.ts';
import { Notice } from '../../../../platform/web/feedback/notice.tsx';
import { Form, FormActions } from '../../../../platform/web/form/form.tsx';
import { useZodForm } from '../../../../platform/web/form/use-zod-form.ts';
import { DayInput } from '../../../../platform/web/inputs/date-inputs.tsx';
import { useGo } from '../../../../platform/web/navigation/use-location.ts';
import type { Attachment } from '../../../attachments/schemas.ts';
import { AttachmentsInput } from '../../../attachments/web/attachments-input.tsx';
import { paymentLinks } from '../../links.ts';
import { paidElsewhereInput } from '../../schemas.ts';
import type { GroupFormProps } from './documents-form.tsx';

/** With more people than this, each one's receipt is attached later, on their payment. */
const mostOwnReceipts = 25;

const idsOf = (records: readonly { id: string }[]): string[] => records.map(({ id }) => id);

export function ElsewhereForm({ group, chosen, onCancel }: GroupFormProps): ReactElement {
  const { t } = useTranslation(['payments', 'attachments']);
  const go = useGo();
  const withReceipts = chosen && chosen.length <= mostOwnReceipts ? chosen : [];
  const form = useZodForm({
    schema: paidElsewhereInput,
    initialValues: { paidOn: '', reason: '', attachments: [] as Attachment[], own: {} as Record<string, Attachment[]> },
    prepare: ({ attachments, own, ...values }) => ({
      ...{ ...group, ...values, documentIds: chosen ? idsOf(chosen) : undefined, attachmentIds: idsOf(attachments) },
      receipts: withReceipts
        .map(({ id }) => ({ documentId: id, attachmentIds: idsOf(own[id] ?? []) }))
        .filter(({ attachmentIds }) => attachmentIds.length > 0),
    }),
    onSubmit: async (body) =>
      go(paymentLinks.batch(await bodyOf(client.POST('/api/v1/payment-batches/paid-elsewhere', { body })))),
  });

  return (
    <Form form={form}>
      <DayInput label={t('field.paidOn')} required data-autofocus {...form.getInputProps('paidOn')} />
      <Textarea
        label={t('elsewhere.how')}
        placeholder={t('elsewhere.howHint')}
        required
        rows={2}
        {...form.getInputProps('reason')}
      />
      <AttachmentsInput
        label={t('elsewhere.shared')}
        description={t('elsewhere.sharedHint')}
        {...form.getInputProps('attachments')}
      />
      {withReceipts.map(({ id, name }) => (
        <AttachmentsInput
          key={id}
          label={t('elsewhere.own', { name })}
          description={t('receipts.seenByWorker')}
          {...form.getInputProps(`own.${id}`)}
        />
      ))}
      {withReceipts.length === 0 && (
        <Notice tone="neutral">{t('elsewhere.ownLater', { most: mostOwnReceipts })}</Notice>
      )}
      <FormActions form={form} submitLabel={t('elsewhere.submit')} onCancel={onCancel} />
    </Form>
  );
}
