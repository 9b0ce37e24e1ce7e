import { Checkbox } from '@mantine/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { z } from 'zod';
import { upload } from '../../../platform/web/api/upload.ts';
import { Form, FormActions } from '../../../platform/web/form/form.tsx';
import { useZodForm } from '../../../platform/web/form/use-zod-form.ts';
import { FileDropzone } from '../../../platform/web/inputs/file-dropzone.tsx';
import type { PriceIndexId } from '../../../rules/price-index.ts';
import { indexFileMegabytes, type SavedValues } from '../schemas.ts';

const schema = z.object({ file: z.array(z.instanceof(File)).min(1), replace: z.boolean() });

interface ImportFormProps {
  index: PriceIndexId;
  onSaved: (saved: SavedValues) => void;
  onCancel: () => void;
}

export function ImportForm({ index, onSaved, onCancel }: ImportFormProps): ReactElement {
  const { t } = useTranslation('price-indexes');
  const form = useZodForm({
    schema,
    // A file cannot be kept as a draft.
    secret: true,
    initialValues: { file: [] as File[], replace: false },
    onSubmit: async ({ file: files, replace }) => {
      const path = `/api/v1/price-indexes/${index}/imports`;
      onSaved(await upload<SavedValues>({ path, files, fields: { replace: String(replace) } }));
    },
  });
  return (
    <Form form={form}>
      <FileDropzone
        label={t('import.drop')}
        extensions={['.csv', '.json', '.txt', '.xlsx', '.xls']}
        maxFiles={1}
        maxMegabytes={indexFileMegabytes}
        {...form.getInputProps('file')}
      />
      <Checkbox label={t('import.replace')} {...form.getInputProps('replace', { type: 'checkbox' })} />
      <FormActions form={form} submitLabel={t('import.open')} onCancel={onCancel} />
    </Form>
  );
}
