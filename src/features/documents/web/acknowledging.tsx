import { Button, Checkbox, Group, Text } from '@mantine/core';
import { IconCheck } from '@tabler/icons-react';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { api, client } from '../../../platform/web/api/client.ts';
import { Dialog } from '../../../platform/web/dialogs/dialog.tsx';
import { useDialog } from '../../../platform/web/dialogs/use-dialog.ts';
import { showSuccess } from '../../../platform/web/feedback/toast.ts';
import { useLanguage } from '../../../platform/web/i18n/language.ts';
import { Section } from '../../../platform/web/page/section.tsx';
import { acknowledgementWords } from '../schemas.ts';
import type { DocumentDetail } from './document.ts';
import { MessageForm } from './document-parts.tsx';
import { DocumentReader } from './document-reader.tsx';

/** The files, and under them the acknowledgement, which opens once the end of each has been reached. */
export function Acknowledging({ document }: { document: DocumentDetail }): ReactElement {
  const { t } = useTranslation('documents');
  const language = useLanguage();
  const { id, sha256, files, can } = document;
  const [finished, setFinished] = useState<string[]>([]);
  const [accepted, setAccepted] = useState(false);
  const asking = useDialog();
  const acknowledgement = api.useMutation('post', '/api/v1/worker-documents/{id}/acknowledgement', {
    onSuccess: () => showSuccess(t('own.acknowledged')),
  });
  const readToEnd = files.every((file) => finished.includes(file.id));
  const params = { path: { id } };

  async function ask(body: { message: string }): Promise<void> {
    await client.POST('/api/v1/worker-documents/{id}/questions', { params, body });
    showSuccess(t('own.questioned'));
    asking.close();
  }

  return (
    <>
      <DocumentReader
        document={document}
        onEnd={(fileId) => setFinished((ids) => (ids.includes(fileId) ? ids : [...ids, fileId]))}
      />
      <Section title={t('own.ask')} description={t('own.askHint')}>
        <Text role="status" size="sm" fw={560}>
          {t(readToEnd ? 'own.reachedEnd' : 'own.readFirst')}
        </Text>
        <Checkbox
          size="md"
          label={acknowledgementWords[language]}
          disabled={!readToEnd}
          checked={accepted}
          onChange={(event) => setAccepted(event.currentTarget.checked)}
        />
        <Group gap="sm">
          <Button
            size="md"
            leftSection={<IconCheck size={20} aria-hidden />}
            disabled={!accepted}
            loading={acknowledgement.isPending || acknowledgement.isSuccess}
            onClick={() => acknowledgement.mutate({ params, body: { sha256, readToEnd } })}
          >
            {t('own.acknowledge')}
          </Button>
          {can.question && (
            <Button size="md" variant="default" onClick={() => asking.open()}>
              {t('own.question')}
            </Button>
          )}
        </Group>
      </Section>
      <Dialog dialog={asking} title={t('own.question')}>
        <MessageForm
          label={t('own.questionLabel')}
          submitLabel={t('own.sendQuestion')}
          size="md"
          onSubmit={ask}
          onCancel={asking.close}
        />
      </Dialog>
    </>
  );
}
