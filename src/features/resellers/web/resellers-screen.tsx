import { Button } from '@mantine/core';
import { IconBuildingStore } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Dialog } from '../../../platform/web/dialogs/dialog.tsx';
import { useDialog } from '../../../platform/web/dialogs/use-dialog.ts';
import { DataTable } from '../../../platform/web/list/data-table.tsx';
import { ListToolbar } from '../../../platform/web/list/list-toolbar.tsx';
import { useList } from '../../../platform/web/list/use-list.ts';
import { useGo } from '../../../platform/web/navigation/use-location.ts';
import { Page } from '../../../platform/web/page/page.tsx';
import { usePermission } from '../../../platform/web/session/use-me.ts';
import { formatTaxId } from '../../../rules/identity.ts';
import { formatCommission } from './reseller.ts';
import { ResellerBadge } from './reseller-badge.tsx';
import { ResellerForm } from './reseller-form.tsx';

export default function ResellersScreen(): ReactElement {
  const { t } = useTranslation('resellers');
  const go = useGo();
  const list = useList('/api/v1/resellers');
  const creating = useDialog();
  const create = usePermission('resellers.manage') && <Button onClick={() => creating.open()}>{t('create')}</Button>;

  return (
    <Page title={t('title')} description={t('description')} actions={create}>
      <ListToolbar list={list} search={t('name')} />
      <DataTable
        label={t('title')}
        list={list}
        rowLink={({ id }) => `/admin/revendedores/${id}`}
        columns={[
          { header: t('name'), cell: ({ name }) => name },
          { header: t('taxId'), cell: ({ taxId }) => formatTaxId(taxId), nowrap: true, phone: 'wide' },
          {
            header: t('people'),
            cell: ({ people }) => people.map(({ name }) => name).join(', ') || '—',
            phone: 'wide',
          },
          {
            header: t('commission'),
            cell: (reseller) => formatCommission(reseller.commissionBasisPoints),
            align: 'right',
          },
          { header: t('state'), cell: ({ active }) => <ResellerBadge active={active} /> },
        ]}
        empty={{ icon: IconBuildingStore, title: t('empty'), description: t('next'), action: create }}
      />
      <Dialog dialog={creating} size="lg" title={t('create')}>
        <ResellerForm onSaved={(id) => go(`/admin/revendedores/${id}`)} onCancel={creating.close} />
      </Dialog>
    </Page>
  );
}
