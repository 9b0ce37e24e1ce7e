import { Button } from '@mantine/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { api, client } from '../../../platform/web/api/client.ts';
import { Dialog } from '../../../platform/web/dialogs/dialog.tsx';
import { useDialog } from '../../../platform/web/dialogs/use-dialog.ts';
import { useRouteId } from '../../../platform/web/navigation/use-location.ts';
import { usePermission } from '../../../platform/web/session/use-me.ts';
import { OperatorBoleto } from '../../boletos/web/operator-boleto.tsx';
import { HowToPay } from './how-to-pay.tsx';
import { InvoiceActs } from './invoice-acts.tsx';
import { InvoicePage } from './invoice-page.tsx';
import { InvoiceView } from './invoice-view.tsx';
import { TaxNotes } from './tax-notes.tsx';

const address = '/admin/faturas';

export default function InvoiceScreen(): ReactElement {
  const { t } = useTranslation('invoices');
  const id = useRouteId();
  const params = { path: { id } };
  const path = `/api/v1/invoices/${id}`;
  const query = api.useQuery('get', '/api/v1/invoices/{id}', { params });
  const managing = useDialog();
  const seesBoletos = usePermission('boletos.view');

  return (
    <InvoicePage
      query={query}
      path={path}
      back={{ to: address, label: t('title') }}
      actions={query.data && <InvoiceActs {...query.data} />}
    >
      {(invoice) => (
        <>
          <InvoiceView invoice={invoice} address={address}>
            <HowToPay
              invoice={invoice}
              path={path}
              charge={() => client.POST('/api/v1/invoices/{id}/boleto', { params })}
            >
              {seesBoletos && invoice.boleto && (
                <Button variant="default" onClick={() => managing.open()}>
                  {t('charge.manage')}
                </Button>
              )}
            </HowToPay>
          </InvoiceView>
          <TaxNotes invoice={invoice} path={path} />
          <Dialog dialog={managing} title={t('charge.boleto')} size="lg">
            {invoice.boleto && <OperatorBoleto id={invoice.boleto.id} />}
          </Dialog>
        </>
      )}
    </InvoicePage>
  );
}
