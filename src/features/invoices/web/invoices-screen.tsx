import { Button } from '@mantine/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Dialog } from '../../../platform/web/dialogs/dialog.tsx';
import { useDialog } from '../../../platform/web/dialogs/use-dialog.ts';
import { MonthFilter, SelectFilter } from '../../../platform/web/list/filters.tsx';
import { ListToolbar } from '../../../platform/web/list/list-toolbar.tsx';
import { useList } from '../../../platform/web/list/use-list.ts';
import { Link } from '../../../platform/web/navigation/link.tsx';
import { Page } from '../../../platform/web/page/page.tsx';
import { usePermission } from '../../../platform/web/session/use-me.ts';
import { invoiceStates } from '../schemas.ts';
import { BillMonth } from './bill-month.tsx';
import { InvoiceTable } from './invoice-table.tsx';
import { RevenueFigures } from './revenue-figures.tsx';

export default function InvoicesScreen(): ReactElement {
  const { t } = useTranslation('invoices');
  const list = useList('/api/v1/invoices', { filters: ['state', 'period', 'accountId'] });
  const billing = useDialog();
  const states = ([...invoiceStates, 'overdue'] as const).map((value) => ({ value, label: t(`states.${value}`) }));
  const actions = (
    <>
      {usePermission('boletos.view') && (
        <Button variant="default" component={Link} to="/administrador/boletos">
          {t('charge.settings')}
        </Button>
      )}
      {usePermission('invoices.manage') && <Button onClick={() => billing.open()}>{t('run.open')}</Button>}
    </>
  );

  return (
    <Page title={t('title')} description={t('description')} actions={actions}>
      <RevenueFigures />
      <ListToolbar list={list} search={t('searchHint')}>
        <SelectFilter list={list} name="state" label={t('state')} options={states} width={210} />
        <MonthFilter list={list} name="period" label={t('period')} />
      </ListToolbar>
      <InvoiceTable list={list} address="/admin/faturas" next={t('empty.all')} withCustomer />
      <Dialog dialog={billing} title={t('run.open')} description={t('run.description')} size="xl">
        <BillMonth onDone={billing.close} />
      </Dialog>
    </Page>
  );
}
