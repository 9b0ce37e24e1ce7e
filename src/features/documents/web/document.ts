import { api } from '../../../platform/web/api/client.ts';
import type { ItemOf, QueryOf, ResponseOf } from '../../../platform/web/api/types.ts';

export type WorkerDocument = ItemOf<'/api/v1/worker-documents'>;
export type DocumentDetail = ResponseOf<'get', '/api/v1/worker-documents/{id}'>;
export type DocumentType = ItemOf<'/api/v1/document-types'>;
export type Sending = ItemOf<'/api/v1/document-sendings'>;

/** The filters of `GET /worker-documents`, for a screen to fix. */
export type DocumentFilters = Omit<Partial<QueryOf<'/api/v1/worker-documents'>>, 'limit' | 'cursor'>;

export const filesPath = (id: string): string => `/api/v1/worker-documents/${id}/files`;
export const pdfPath = (id: string): string => `/api/v1/worker-documents/${id}/pdf`;

/** All of them, disabled ones too; none while they load. */
export function useDocumentTypes(): DocumentType[] {
  return api.useQuery('get', '/api/v1/document-types').data?.items ?? [];
}
