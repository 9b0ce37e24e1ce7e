import { api } from '../../../platform/web/api/client.ts';
import type { SignatureRequestView } from '../schemas.ts';

interface RequestQuery {
  data: SignatureRequestView | undefined;
  error: unknown;
  refetch: () => unknown;
}

/** It is read again while the seal is being made. */
export function useSignatureRequest(id: string): RequestQuery {
  return api.useQuery(
    'get',
    '/api/v1/signature-requests/{id}',
    { params: { path: { id } } },
    { refetchInterval: ({ state }) => (state.data?.seal === 'sealing' ? 2000 : false) },
  );
}
