import { IconUsers } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { api, client } from '../../../platform/web/api/client.ts';
import { DataTable } from '../../../platform/web/list/data-table.tsx';
import { useList } from '../../../platform/web/list/use-list.ts';
import { useRouteId } from '../../../platform/web/navigation/use-location.ts';
import { Section } from '../../../platform/web/page/section.tsx';
import { HowToPay } from './how-to-pay.tsx';
import { InvoicePage } from './invoice-page.tsx';
import { InvoiceView } from './invoice-view.tsx';
import { TaxNotes } from './tax-notes.tsx';

const address = '/rh/invoices';

function CountedWorkers({ id }: { id: string }): ReactElement {
  const { t } = useTranslation('invoices');
  const list = useList('/api/v1/me/invoices/{id}/workers', { path: { id } });
  return (
    <Section title={t('counted.title')} description={t('counted.description')}>
      <DataTable
        label={t('counted.title')}
        list={list}
        rowLink={({ workerId }) => (workerId ? `/rh/trabalhadores/${workerId}` : undefined)}
        columns={[{ header: t('counted.name'), cell: ({ name }) => name ?? t('counted.deleted') }]}
        empty={{ icon: IconUsers, title: t('counted.none') }}
      />
    </Section>
  );
}

export default function OwnInvoiceScreen(): ReactElement {
  const { t } = useTranslation('invoices');
  const id = useRouteId();
  const params = { path: { id } };
  const path = `/api/v1/me/invoices/${id}`;
  const query = api.useQuery('get', '/api/v1/me/invoices/{id}', { params });

  return (
    <InvoicePage query={query} path={path} back={{ to: address, label: t('plan.title') }}>
      {(invoice) => (
        <>
          <InvoiceView invoice={invoice} address={address}>
            <HowToPay
              invoice={invoice}
              path={path}
              charge={() => client.POST('/api/v1/me/invoices/{id}/boleto', { params })}
            />
          </InvoiceView>
          <TaxNotes invoice={invoice} path={path} />
          {invoice.can.seeWorkers && <CountedWorkers id={id} />}
        </>
      )}
    </InvoicePage>
  );
}
