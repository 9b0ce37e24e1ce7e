import { Button, Group, Text } from '@mantine/core';
import { IconDownload } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { client } from '../../../platform/web/api/client.ts';
import { useDownload } from '../../../platform/web/api/files.ts';
import { useUpload } from '../../../platform/web/api/upload.ts';
import { confirm } from '../../../platform/web/dialogs/confirm.ts';
import { showSuccess } from '../../../platform/web/feedback/toast.ts';
import { FileDropzone } from '../../../platform/web/inputs/file-dropzone.tsx';
import { Section } from '../../../platform/web/page/section.tsx';
import { type InvoiceDetail, taxNoteFormats, taxNoteMegabytes } from '../schemas.ts';

export function TaxNotes({
  invoice: { id, state, taxNotes, can },
  path,
}: {
  invoice: InvoiceDetail;
  path: string;
}): ReactElement | null {
  const { t } = useTranslation('invoices');
  const download = useDownload();
  const upload = useUpload();
  const attach = (files: File[]): void =>
    upload.mutate({ path: `${path}/tax-notes`, files }, { onSuccess: () => showSuccess(t('taxNote.attached')) });
  const remove = ({ format, name }: InvoiceDetail['taxNotes'][number]): Promise<boolean> =>
    confirm({
      title: t('taxNote.removeTitle', { name }),
      message: t('taxNote.removeMessage'),
      confirmLabel: t('taxNote.remove', { format: format.toUpperCase() }),
      danger: true,
      action: () => client.DELETE('/api/v1/invoices/{id}/tax-notes/{format}', { params: { path: { id, format } } }),
    });

  if (state === 'cancelled' && taxNotes.length === 0) return null;
  return (
    <Section title={t('taxNote.title')} description={t('taxNote.description')}>
      {taxNotes.length === 0 && <Text c="dimmed">{t('taxNote.none')}</Text>}
      {taxNotes.map((note) => (
        <Group key={note.format} gap="xs">
          <Button
            variant="default"
            leftSection={<IconDownload size={16} aria-hidden />}
            onClick={() => download.mutate({ path: `${path}/tax-notes/${note.format}` })}
          >
            {t('taxNote.download', { format: note.format.toUpperCase() })}
          </Button>
          {can.attach && (
            <Button variant="subtle" color="red" onClick={() => remove(note)}>
              {t('taxNote.remove', { format: note.format.toUpperCase() })}
            </Button>
          )}
        </Group>
      ))}
      {can.attach && taxNotes.length < taxNoteFormats.length && (
        <FileDropzone
          label={t('taxNote.drop')}
          extensions={['.pdf', '.xml']}
          maxFiles={1}
          maxMegabytes={taxNoteMegabytes}
          disabled={upload.isPending}
          onChange={attach}
        />
      )}
    </Section>
  );
}
