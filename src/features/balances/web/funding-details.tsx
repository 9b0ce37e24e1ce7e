import type { ReactElement } from 'react';
import { api, client } from '../../../platform/web/api/client.ts';
import { Loaded } from '../../../platform/web/feedback/loaded.tsx';
import { BoletoView } from '../../boletos/web/boleto-view.tsx';

export function FundingDetails({ id }: { id: string }): ReactElement {
  const params = { path: { id } };
  const query = api.useQuery('get', '/api/v1/fundings/{id}', { params });
  return (
    <Loaded query={query}>
      {(boleto) => (
        <BoletoView
          boleto={boleto}
          pdfPath={`/api/v1/fundings/${id}/pdf`}
          cancel={() => client.POST('/api/v1/fundings/{id}/cancellation', { params })}
          changeDueDate={(body) => client.PUT('/api/v1/fundings/{id}/due-date', { params, body })}
        />
      )}
    </Loaded>
  );
}
