import { Button } from '@mantine/core';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { api, client } from '../../../platform/web/api/client.ts';
import { Loaded } from '../../../platform/web/feedback/loaded.tsx';
import { BoletoView } from '../../boletos/web/boleto-view.tsx';
import { ReceiptForm } from '../../boletos/web/receipt-form.tsx';

export function ChargeDetails({ id }: { id: string }): ReactElement {
  const { t } = useTranslation('boletos');
  const params = { path: { id } };
  const query = api.useQuery('get', '/api/v1/loan-charges/{id}', { params });
  const [confirming, setConfirming] = useState(false);
  return (
    <Loaded query={query}>
      {(boleto) =>
        confirming ? (
          <ReceiptForm
            boleto={boleto}
            send={(body) => client.POST('/api/v1/loan-charges/{id}/receipts', { params, body })}
            onDone={() => setConfirming(false)}
          />
        ) : (
          <BoletoView
            boleto={boleto}
            pdfPath={`/api/v1/loan-charges/${id}/pdf`}
            cancel={() => client.POST('/api/v1/loan-charges/{id}/cancellation', { params })}
          >
            {boleto.can.confirm.length > 0 && (
              <Button variant={boleto.state === 'paid' ? 'default' : 'filled'} onClick={() => setConfirming(true)}>
                {t('confirm.open')}
              </Button>
            )}
          </BoletoView>
        )
      }
    </Loaded>
  );
}
