import { Button, Stack, Text, Title } from '@mantine/core';
import { IconAlertTriangle, IconCircleCheck } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { inform } from '../../../../platform/web/dialogs/confirm.ts';
import { Dialog } from '../../../../platform/web/dialogs/dialog.tsx';
import { useDialog } from '../../../../platform/web/dialogs/use-dialog.ts';
import { Money } from '../../../../platform/web/display/money.tsx';
import { Person } from '../../../../platform/web/display/person.tsx';
import { Notice } from '../../../../platform/web/feedback/notice.tsx';
import { BatchBar } from '../../../../platform/web/list/batch-bar.tsx';
import type { RowsProps } from '../../../../platform/web/list/columns.ts';
import { DataTable } from '../../../../platform/web/list/data-table.tsx';
import { SelectFilter } from '../../../../platform/web/list/filters.tsx';
import { ListToolbar } from '../../../../platform/web/list/list-toolbar.tsx';
import { useList } from '../../../../platform/web/list/use-list.ts';
import { useSelection } from '../../../../platform/web/list/use-selection.ts';
import { Page } from '../../../../platform/web/page/page.tsx';
import { formatMoney, sum } from '../../../../rules/money.ts';
import { CompanyFilter } from '../../../companies/web/company-filter.tsx';
import { Banner } from '../../../imports/web/banner.tsx';
import { type PaymentSummary, purposes } from '../../schemas.ts';
import { PaymentBadge } from '../badges.tsx';
import { Reasons } from '../checks.tsx';
import { DestinationText } from '../destination-text.tsx';
import { paymentPath } from '../paths.ts';
import { ReprocessForm } from './mend-form.tsx';
import { PaymentMenu } from './payment-menu.tsx';

export default function ReprocessScreen(): ReactElement {
  const { t } = useTranslation(['payments', 'companies']);
  const list = useList('/api/v1/payments', {
    filters: ['purpose', 'companyId', 'batchId'],
    query: { state: 'failed' },
    pageSize: 25,
  });
  const alerted = useList('/api/v1/payments', { prefix: 'alerts-', query: { having: 'alert' } });
  const selection = useSelection(list.items, ({ can }) => can.reprocess);
  const resending = useDialog<PaymentSummary[]>();
  const isMixed = new Set(selection.items.map(({ company, purpose }) => `${company.id} ${purpose}`)).size > 1;
  const failed = resending.subject ?? [];
  const tally = t('group.tally', {
    count: failed.length,
    amount: formatMoney(sum(failed.map(({ amount }) => amount))),
  });

  const columns: RowsProps<PaymentSummary>['columns'] = [
    { header: t('field.payee'), cell: ({ name, title }) => <Person name={name} detail={title} /> },
    { header: t('field.amount'), cell: ({ amount }) => <Money value={amount} />, align: 'right' },
    {
      header: t('reprocess.why'),
      phone: 'wide',
      width: '38%',
      cell: (payment) => (
        <Stack gap={4} align="start">
          <PaymentBadge state={payment.state} />
          <Reasons payment={payment} />
          <Text size="sm" c="dimmed">
            {t('field.destination')}: <DestinationText destination={payment.destination} />
          </Text>
        </Stack>
      ),
    },
  ];
  const rows = {
    columns,
    rowLink: paymentPath,
    rowActions: (payment: PaymentSummary) => <PaymentMenu payment={payment} prominent />,
  };
  const empty = { icon: IconCircleCheck, title: t('reprocess.empty'), description: t('reprocess.emptyNext') };

  function resend(): void {
    if (isMixed) inform({ title: t('reprocess.resend'), message: t('reprocess.mixed') });
    else resending.open(selection.items);
  }

  return (
    <Page title={t('reprocess.title')} description={t('reprocess.description')}>
      {alerted.items.length > 0 && (
        <>
          <Banner icon={IconAlertTriangle} tone="danger" title={t('reprocess.alerts')}>
            {t('reprocess.alertsNext')}
          </Banner>
          <DataTable label={t('reprocess.alerts')} list={alerted} empty={empty} {...rows} />
          <Title order={2}>{t('reprocess.failed')}</Title>
        </>
      )}
      <ListToolbar list={list} search={t('search.hint')}>
        <SelectFilter
          list={list}
          name="purpose"
          label={t('field.purpose')}
          options={purposes.map((value) => ({ value, label: t(`purpose.${value}`) }))}
        />
        <CompanyFilter list={list} />
      </ListToolbar>
      {list.criteria.batchId && list.items[0] && (
        <Notice tone="neutral">{t('reprocess.ofBatch', { number: list.items[0].batchNumber })}</Notice>
      )}
      <DataTable
        label={t('reprocess.failed')}
        list={list}
        empty={empty}
        selection={list.items.some(selection.allows) ? selection : undefined}
        {...rows}
      />
      <BatchBar selection={selection}>
        <Button onClick={resend}>{t('reprocess.resend')}</Button>
      </BatchBar>
      <Dialog
        dialog={resending}
        title={t('reprocess.resend')}
        description={`${tally} ${t('reprocess.fromRecords')} ${t('reprocess.effect')}`}
      >
        <ReprocessForm failed={failed} onCancel={resending.close} />
      </Dialog>
    </Page>
  );
}
