import { Button } from '@mantine/core';
import { IconDownload } from '@tabler/icons-react';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { z } from 'zod';
import { useDownload } from '../../../../platform/web/api/files.ts';
import { useUpload } from '../../../../platform/web/api/upload.ts';
import { Form, FormActions } from '../../../../platform/web/form/form.tsx';
import { useZodForm } from '../../../../platform/web/form/use-zod-form.ts';
import { MonthInput } from '../../../../platform/web/inputs/date-inputs.tsx';
import { FileDropzone } from '../../../../platform/web/inputs/file-dropzone.tsx';
import { useGo } from '../../../../platform/web/navigation/use-location.ts';
import { Section } from '../../../../platform/web/page/section.tsx';
import { paymentLinks } from '../../links.ts';
import { type Batch, paymentLimits, type SheetBatchFields, sheetBatchFields } from '../../schemas.ts';
import { usualPaymentDate } from '../days.ts';
import { SendingFields } from '../sending-fields.tsx';

const sheetInput = sheetBatchFields.extend({ file: z.instanceof(File) });

export function SheetForm({ purpose }: { purpose: SheetBatchFields['purpose'] }): ReactElement {
  const { t } = useTranslation('payments');
  const go = useGo();
  const [uploading, download] = [useUpload<Batch>(), useDownload()];
  const [files, setFiles] = useState<File[]>([]);
  const form = useZodForm({
    schema: sheetInput,
    initialValues: { payingAccountId: '', paymentDate: usualPaymentDate(), period: '' },
    prepare: (values) => ({ ...values, purpose, file: files[0] }),
    async onSubmit({ file, ...fields }) {
      const path = '/api/v1/payment-batches/spreadsheets';
      go(paymentLinks.batch(await uploading.mutateAsync({ path, files: [file], fields })));
    },
  });

  function choose(chosen: File[]): void {
    setFiles(chosen);
    form.clearFieldError('file');
  }

  return (
    <Section
      title={t('sheet.title')}
      description={t('sheet.description')}
      actions={
        <Button
          variant="default"
          leftSection={<IconDownload size={16} aria-hidden />}
          loading={download.isPending}
          onClick={() => download.mutate({ path: '/api/v1/payment-sheet-template' })}
        >
          {t('sheet.template')}
        </Button>
      }
    >
      <Form form={form}>
        <FileDropzone
          label={t('sheet.drop')}
          extensions={['.xlsx', '.xls', '.csv']}
          maxFiles={1}
          maxMegabytes={paymentLimits.sheetMegabytes}
          data-path="file"
          value={files}
          onChange={choose}
          error={form.errors.file && (files.length === 0 ? t('sheet.missing') : form.errors.file)}
        />
        <MonthInput
          label={t('field.period')}
          description={t('sheet.periodHint')}
          required
          {...form.getInputProps('period')}
        />
        <SendingFields form={form} />
        <FormActions form={form} submitLabel={t('new.create')} />
      </Form>
    </Section>
  );
}
