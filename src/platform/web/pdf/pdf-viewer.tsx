import { useQuery } from '@tanstack/react-query';
import { lazy, type ReactElement, Suspense } from 'react';
import { fetchFile } from '../api/files.ts';
import { ErrorState } from '../feedback/error-state.tsx';
import { Loading } from '../feedback/loaded.tsx';
import type { Reading } from './reading.ts';

const PdfPages = lazy(() => import('./pdf-pages.tsx'));
const PdfReading = lazy(() => import('./pdf-reading.tsx'));

interface PdfViewerProps {
  /** The call that gives the PDF, with any query string. */
  path: string;
  label: string;
  /** Any CSS height. The pages scroll inside it. */
  maxHeight?: string;
  /** For a document that has to be read: its pages follow each other, and none can be skipped. */
  reading?: Reading | undefined;
}

/** The reader is large, so it is fetched only when a PDF is shown. */
export function PdfViewer({ path, label, maxHeight = '78dvh', reading }: PdfViewerProps): ReactElement {
  // A file is not fetched again when something else is written: it has not changed, and a download may be counted.
  const file = useQuery({
    queryKey: ['file', path],
    queryFn: ({ signal }) => fetchFile({ path, signal }),
    staleTime: 'static',
    gcTime: 10_000,
  });
  const waiting = <Loading rows={1} height={420} />;
  if (file.error) return <ErrorState error={file.error} onRetry={() => file.refetch()} />;
  if (!file.data) return waiting;
  const shown = { file: file.data, label, maxHeight };
  return (
    <Suspense fallback={waiting}>
      {reading ? <PdfReading key={path} {...shown} {...reading} /> : <PdfPages key={path} {...shown} />}
    </Suspense>
  );
}
