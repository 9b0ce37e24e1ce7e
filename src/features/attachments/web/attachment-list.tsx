import { Button, UnstyledButton } from '@mantine/core';
import { IconDownload } from '@tabler/icons-react';
import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { fetchFile, saveFile, useDownload } from '../../../platform/web/api/files.ts';
import { Dialog } from '../../../platform/web/dialogs/dialog.tsx';
import { ErrorState } from '../../../platform/web/feedback/error-state.tsx';
import { Loading } from '../../../platform/web/feedback/loaded.tsx';
import { Notice } from '../../../platform/web/feedback/notice.tsx';
import { PdfViewer } from '../../../platform/web/pdf/pdf-viewer.tsx';
import { attachmentFormats } from '../file-names.ts';
import type { Attachment } from '../schemas.ts';
import classes from './attachments.module.css';
import { isPictureType, NameAndSize, Thumbnail, useObjectUrl } from './file-parts.tsx';

/** Larger pictures are fetched only when opened. */
const largestThumbnail = 2 * 1024 ** 2;

interface AttachmentListProps {
  attachments: readonly Attachment[];
  /** The owner's call that serves them, without the attachment's id: `/api/v1/requests/${id}/attachments`. */
  path: string;
  /** Off for what should not appear on a screen unasked, such as a medical note. */
  thumbnails?: boolean;
  /** Each picture whole and as wide as the list, to be read without opening it. */
  large?: boolean;
}

/** Under the key of `PdfViewer`, so that a file is fetched once for its thumbnail, its preview and its download. */
function useFile(path: string, enabled: boolean): UseQueryResult<File> {
  return useQuery({
    queryKey: ['file', path],
    queryFn: ({ signal }) => fetchFile({ path, signal }),
    staleTime: 'static',
    gcTime: 60_000,
    enabled,
  });
}

/** A record's attachments. Pictures and PDFs open in place; the others are saved. */
export function AttachmentList(props: AttachmentListProps): ReactElement | null {
  const { attachments, path, thumbnails = true, large } = props;
  const { t } = useTranslation('attachments');
  if (attachments.length === 0) return null;
  return (
    <ul className={classes.files} data-large={large || undefined} aria-label={t('list')}>
      {attachments.map((one) => (
        <Item key={one.id} attachment={one} path={`${path}/${one.id}`} thumbnail={thumbnails} />
      ))}
    </ul>
  );
}

interface ItemProps {
  attachment: Attachment;
  path: string;
}

function Item({ attachment, path, thumbnail }: ItemProps & { thumbnail: boolean }): ReactElement {
  const { t } = useTranslation('attachments');
  const { name, size, contentType } = attachment;
  // Its own state and not `useDialog`, which would close a dialog that this list stands in.
  const [opened, setOpened] = useState(false);
  const download = useDownload();
  const isShown = thumbnail && isPictureType(contentType) && contentType !== 'image/heic' && size <= largestThumbnail;
  const file = useFile(path, isShown);
  const opens = isPictureType(contentType) || contentType === attachmentFormats.PDF.contentType;

  return (
    <li>
      <UnstyledButton
        className={classes.file}
        data-picture={isShown || undefined}
        aria-label={t(opens ? 'open' : 'download', { name })}
        disabled={download.isPending}
        onClick={() => (opens ? setOpened(true) : download.mutate({ path }))}
      >
        <Thumbnail contentType={contentType} file={isShown ? file.data : undefined} />
        <NameAndSize name={name} size={size} />
        {!opens && <IconDownload size={18} aria-hidden />}
      </UnstyledButton>
      {opens && (
        <Dialog dialog={{ opened, close: () => setOpened(false) }} title={name} size="xl">
          <Preview attachment={attachment} path={path} />
        </Dialog>
      )}
    </li>
  );
}

function Preview({ attachment: { name, contentType }, path }: ItemProps): ReactElement {
  const { t } = useTranslation(['attachments', 'common']);
  const { data: file, error, refetch } = useFile(path, true);
  const url = useObjectUrl(file);
  const [undrawable, setUndrawable] = useState(false);
  if (error) return <ErrorState error={error} onRetry={() => refetch()} />;
  if (!file) return <Loading rows={1} height={320} />;

  return (
    <>
      {!isPictureType(contentType) && <PdfViewer path={path} label={name} maxHeight="60dvh" />}
      {isPictureType(contentType) && url && !undrawable && (
        <img className={classes.preview} src={url} alt={name} onError={() => setUndrawable(true)} />
      )}
      {undrawable && <Notice tone="info">{t('undrawable')}</Notice>}
      <Button
        variant="default"
        ml="auto"
        leftSection={<IconDownload size={18} aria-hidden />}
        onClick={() => saveFile(file)}
      >
        {t('common:action.download')}
      </Button>
    </>
  );
}
