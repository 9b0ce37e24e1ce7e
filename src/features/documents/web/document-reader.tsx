import { useQuery } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { fetchFile } from '../../../platform/web/api/files.ts';
import { ErrorState } from '../../../platform/web/feedback/error-state.tsx';
import { Loading } from '../../../platform/web/feedback/loaded.tsx';
import { Notice } from '../../../platform/web/feedback/notice.tsx';
import { PdfViewer } from '../../../platform/web/pdf/pdf-viewer.tsx';
import { isPictureType, useObjectUrl } from '../../attachments/web/file-parts.tsx';
import { type DocumentDetail, filesPath } from './document.ts';
import classes from './documents.module.css';

interface DocumentReaderProps {
  document: DocumentDetail;
  /** The reader has come to the end of this file. */
  onEnd?: (fileId: string) => void;
}

/** A document's PDFs and pictures, one under the other. */
export function DocumentReader({ document: { id, files }, onEnd }: DocumentReaderProps): ReactElement {
  return (
    <>
      {files.map(({ id: fileId, name, contentType }) => {
        const shown = { path: `${filesPath(id)}/${fileId}`, label: name };
        const reading = onEnd && { onOpened: () => undefined, onEnd: () => onEnd(fileId) };
        if (contentType === 'application/pdf') return <PdfViewer key={fileId} {...shown} reading={reading} />;
        return isPictureType(contentType) && <Picture key={fileId} {...shown} onEnd={reading?.onEnd} />;
      })}
    </>
  );
}

function Picture({ path, label, onEnd }: { path: string; label: string; onEnd?: () => void }): ReactElement {
  const { t } = useTranslation('attachments');
  const file = useQuery({
    queryKey: ['file', path],
    queryFn: ({ signal }) => fetchFile({ path, signal }),
    staleTime: 'static',
  });
  const url = useObjectUrl(file.data);
  const [undrawable, setUndrawable] = useState(false);
  if (file.error) return <ErrorState error={file.error} onRetry={() => file.refetch()} />;
  if (undrawable) return <Notice tone="info">{t('undrawable')}</Notice>;
  if (!url) return <Loading rows={1} height={320} />;
  return <img className={classes.picture} src={url} alt={label} onLoad={onEnd} onError={() => setUndrawable(true)} />;
}
