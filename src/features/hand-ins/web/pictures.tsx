import { useQuery } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import { fetchFile } from '../../../platform/web/api/files.ts';
import { Loaded } from '../../../platform/web/feedback/loaded.tsx';
import { PdfViewer } from '../../../platform/web/pdf/pdf-viewer.tsx';
import { AttachmentList } from '../../attachments/web/attachment-list.tsx';
import { isPictureType, useObjectUrl } from '../../attachments/web/file-parts.tsx';
import type { HandInDetail } from '../schemas.ts';
import classes from './hand-ins.module.css';

export const filesPath = (id: string): string => `/api/v1/hand-ins/${id}/attachments`;

/** One that the browser cannot draw is left to the list below, which offers its download. */
function Picture({ path, name }: { path: string; name: string }): ReactElement | null {
  const file = useQuery({
    queryKey: ['file', path],
    queryFn: ({ signal }) => fetchFile({ path, signal }),
    staleTime: 'static',
    gcTime: 60_000,
  });
  const url = useObjectUrl(file.data);
  const [undrawable, setUndrawable] = useState(false);
  if (undrawable) return null;
  return (
    <Loaded query={file}>
      {() => url && <img className={classes.picture} src={url} alt={name} onError={() => setUndrawable(true)} />}
    </Loaded>
  );
}

/** Every picture and PDF already open, large enough to read. */
export function Pictures({ handIn: { id, attachments } }: { handIn: HandInDetail }): ReactElement {
  return (
    <>
      {attachments.map(({ id: file, name, contentType }) => {
        const path = `${filesPath(id)}/${file}`;
        if (isPictureType(contentType)) return <Picture key={file} path={path} name={name} />;
        return contentType === 'application/pdf' && <PdfViewer key={file} path={path} label={name} maxHeight="70dvh" />;
      })}
      <AttachmentList attachments={attachments} path={filesPath(id)} thumbnails={false} />
    </>
  );
}
