import { Button, Stack } from '@mantine/core';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { client } from '../../../../platform/web/api/client.ts';
import { AttachmentsInput } from '../../../attachments/web/attachments-input.tsx';
import { type OwnItem, ownFilesPath } from '../admission.ts';

/** Each file is kept as it arrives, so the button only moves on; as a form's, it waits for one on its way. */
export function PaperForm({ item, onDone }: { item: OwnItem; onDone: () => void }): ReactElement {
  const { t } = useTranslation('admissions');
  const [files, setFiles] = useState(item.files);
  const remove = (attachmentId: string): Promise<unknown> =>
    client.DELETE('/api/v1/guest/admission/papers/{id}/files/{attachmentId}', {
      params: { path: { id: item.id, attachmentId } },
    });
  const isEmpty = files.length === 0;

  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        onDone();
      }}
    >
      <Stack gap="md">
        <AttachmentsInput
          label={t('hire.files')}
          size="md"
          required={item.required}
          value={files}
          onChange={setFiles}
          keeper={{ path: ownFilesPath(item), remove }}
        />
        <Button type="submit" size="md" variant={isEmpty ? 'default' : 'filled'}>
          {t(isEmpty ? (item.required ? 'hire.later' : 'hire.skip') : 'hire.next')}
        </Button>
      </Stack>
    </form>
  );
}
