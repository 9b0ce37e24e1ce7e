import { Anchor, Button, Text, Textarea } from '@mantine/core';
import { IconDownload } from '@tabler/icons-react';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useDownload } from '../../../platform/web/api/files.ts';
import { Instant } from '../../../platform/web/display/instant.tsx';
import { Notice } from '../../../platform/web/feedback/notice.tsx';
import { Form, FormActions } from '../../../platform/web/form/form.tsx';
import { useZodForm } from '../../../platform/web/form/use-zod-form.ts';
import { Link } from '../../../platform/web/navigation/link.tsx';
import { Section } from '../../../platform/web/page/section.tsx';
import { Bubble, Thread } from '../../../platform/web/thread/thread.tsx';
import { AttachmentList } from '../../attachments/web/attachment-list.tsx';
import { messageInput } from '../schemas.ts';
import { type DocumentDetail, filesPath, pdfPath } from './document.ts';
import classes from './documents.module.css';

interface PartProps {
  document: DocumentDetail;
}

/** Leads to the document that took its place, or to the one whose place it took. */
export function Versions({ document, pathOf }: PartProps & { pathOf: (id: string) => string }): ReactElement {
  const { t } = useTranslation('documents');
  const { supersededById, supersedesId, supersessionReason } = document;
  return (
    <>
      {supersessionReason !== null && (
        <Notice tone="warning" title={t('supersede.was')}>
          <div className={classes.message}>{supersessionReason}</div>
          {supersededById && (
            <Anchor component={Link} to={pathOf(supersededById)} inherit underline="always">
              {t('supersede.newer')}
            </Anchor>
          )}
        </Notice>
      )}
      {supersedesId && (
        <Notice tone="neutral" title={t('supersede.replaces')}>
          <Anchor component={Link} to={pathOf(supersedesId)} inherit underline="always">
            {t('supersede.older')}
          </Anchor>
        </Notice>
      )}
    </>
  );
}

export function Files({ document: { id, files, sealed, type } }: PartProps): ReactElement {
  const { t } = useTranslation('documents');
  const download = useDownload();
  const signed = sealed && (
    <Button
      variant="default"
      leftSection={<IconDownload size={16} aria-hidden />}
      loading={download.isPending}
      onClick={() => download.mutate({ path: pdfPath(id) })}
    >
      {t('detail.sealed')}
    </Button>
  );
  return (
    <Section title={t('detail.files')} actions={signed}>
      {sealed && (
        <Text size="sm" c="dimmed">
          {t('detail.original')}
        </Text>
      )}
      <AttachmentList attachments={files} path={filesPath(id)} thumbnails={!type.sensitive} />
    </Section>
  );
}

export function Messages(props: PartProps & { forWorker: boolean; children?: ReactNode }): ReactNode {
  const { t } = useTranslation('documents');
  const { document, forWorker, children } = props;
  if (document.messages.length === 0) return null;
  return (
    <Section title={t('detail.messages')}>
      <Thread label={t('detail.messages')}>
        {document.messages.map(({ fromWorker, author, text, at }) => (
          <Bubble
            key={`${at} ${fromWorker}`}
            own={fromWorker === forWorker}
            {...{ author, text }}
            when={<Instant value={at} />}
          />
        ))}
      </Thread>
      {children}
    </Section>
  );
}

interface MessageFormProps {
  label: string;
  submitLabel: string;
  size?: 'sm' | 'md';
  onSubmit: (body: { message: string }) => Promise<void>;
  onCancel?: () => void;
}

export function MessageForm({ label, submitLabel, size, onSubmit, onCancel }: MessageFormProps): ReactElement {
  const form = useZodForm({ schema: messageInput, initialValues: { message: '' }, onSubmit });
  return (
    <Form form={form}>
      <Textarea
        {...{ label, size }}
        required
        autosize
        minRows={3}
        maxLength={2000}
        data-autofocus
        {...form.getInputProps('message')}
      />
      <FormActions form={form} {...{ submitLabel, size, onCancel }} />
    </Form>
  );
}
