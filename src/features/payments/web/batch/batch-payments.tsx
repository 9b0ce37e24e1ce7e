import { Button, Stack, Text, Title } from '@mantine/core';
import { IconCash } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '../../../../platform/web/api/client.ts';
import { Money } from '../../../../platform/web/display/money.tsx';
import { Person } from '../../../../platform/web/display/person.tsx';
import { BatchBar } from '../../../../platform/web/list/batch-bar.tsx';
import { DataTable } from '../../../../platform/web/list/data-table.tsx';
import { SelectFilter } from '../../../../platform/web/list/filters.tsx';
import { ListToolbar } from '../../../../platform/web/list/list-toolbar.tsx';
import { useList } from '../../../../platform/web/list/use-list.ts';
import { useSelection } from '../../../../platform/web/list/use-selection.ts';
import { formatTaxId } from '../../../../rules/identity.ts';
import type { Batch } from '../../schemas.ts';
import { PaymentBadge } from '../badges.tsx';
import { CheckLines, Reasons } from '../checks.tsx';
import { DestinationText } from '../destination-text.tsx';
import { paymentPath } from '../paths.ts';
import { PaymentMenu } from '../payment/payment-menu.tsx';
import { countIn } from '../standing.ts';

export function BatchPayments({ batch }: { batch: Batch }): ReactElement {
  const { t } = useTranslation('payments');
  const list = useList('/api/v1/payments', {
    filters: ['state', 'having'],
    query: { batchId: batch.id },
    pageSize: 25,
  });
  const selection = useSelection(list.items, ({ can }) => can.leaveOut);
  const leaveOut = api.useMutation('post', '/api/v1/payment-batches/{id}/exclusions', { onSuccess: selection.clear });
  const skipped = countIn(batch, ['skipped']);
  return (
    <>
      <div>
        <Title order={2}>{t('field.payments')}</Title>
        {skipped > 0 && (
          <Text size="sm" c="dimmed">
            {t('batch.skipped', { count: skipped })}
          </Text>
        )}
      </div>
      <ListToolbar list={list} search={t('search.hint')}>
        <SelectFilter
          list={list}
          name="state"
          label={t('field.state')}
          width={220}
          options={batch.byState.map(({ state }) => ({ value: state, label: t(`state.${state}`) }))}
        />
        <SelectFilter
          list={list}
          name="having"
          label={t('having.label')}
          options={(['errors', 'warnings'] as const).map((value) => ({ value, label: t(`having.${value}`) }))}
        />
      </ListToolbar>
      <DataTable
        label={t('field.payments')}
        list={list}
        rowLink={paymentPath}
        selection={batch.can.edit ? selection : undefined}
        rowActions={(payment) => <PaymentMenu payment={payment} />}
        columns={[
          { header: t('field.payee'), cell: ({ name, taxId }) => <Person name={name} detail={formatTaxId(taxId)} /> },
          {
            header: t('field.destination'),
            cell: ({ destination }) => <DestinationText destination={destination} />,
            phone: 'wide',
          },
          {
            header: t('field.amount'),
            cell: ({ amount, state }) => <Money value={state === 'skipped' ? null : amount} />,
            align: 'right',
          },
          {
            header: t('field.state'),
            phone: 'wide',
            width: '32%',
            cell: (payment) => (
              <Stack gap={4} align="start">
                <PaymentBadge state={payment.state} />
                {(payment.state !== 'paid' || payment.alert) && <Reasons payment={payment} />}
                {payment.state === 'pending' && <CheckLines checks={payment.checks} />}
              </Stack>
            ),
          },
        ]}
        empty={{ icon: IconCash, title: t('search.empty') }}
      />
      <BatchBar selection={selection}>
        <Button
          loading={leaveOut.isPending}
          onClick={() => leaveOut.mutate({ params: { path: { id: batch.id } }, body: { paymentIds: selection.ids } })}
        >
          {t('act.leaveOut')}
        </Button>
      </BatchBar>
    </>
  );
}
