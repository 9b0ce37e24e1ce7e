import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { fetchFile } from '../../../platform/web/api/files.ts';
import { PdfViewer } from '../../../platform/web/pdf/pdf-viewer.tsx';
import type { DeliveryProps, KindPath } from './delivery.ts';

const pagesPath = (kind: KindPath, id: string): string => `/api/v1/${kind}/${id}/pages`;

/** For a document whose content could not be read. Showing its pages does not count as a download. */
export function OriginalPages({ kind, delivery }: DeliveryProps): ReactElement {
  const { t } = useTranslation('deliveries');
  return <PdfViewer path={pagesPath(kind, delivery.id)} label={t('pages')} />;
}

/** Watches the viewer's own query, so that nobody is said to have read, or asked to confirm, pages that never came. */
export function usePagesArrived(kind: KindPath, id: string): boolean {
  const path = pagesPath(kind, id);
  return useQuery({
    queryKey: ['file', path],
    queryFn: ({ signal }) => fetchFile({ path, signal }),
    staleTime: 'static',
    gcTime: 10_000,
    enabled: false,
  }).isSuccess;
}
