import { Menu, Stack, TextInput } from '@mantine/core';
import { IconCoins } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { client } from '../../../platform/web/api/client.ts';
import type { ItemOf } from '../../../platform/web/api/types.ts';
import { Dialog } from '../../../platform/web/dialogs/dialog.tsx';
import { useDialog } from '../../../platform/web/dialogs/use-dialog.ts';
import { Money } from '../../../platform/web/display/money.tsx';
import { StatusBadge } from '../../../platform/web/display/status-badge.tsx';
import { showSuccess } from '../../../platform/web/feedback/toast.ts';
import { Form, FormActions } from '../../../platform/web/form/form.tsx';
import { useZodForm } from '../../../platform/web/form/use-zod-form.ts';
import { DataTable } from '../../../platform/web/list/data-table.tsx';
import { ListToolbar } from '../../../platform/web/list/list-toolbar.tsx';
import { RowMenu } from '../../../platform/web/list/row-menu.tsx';
import { useList } from '../../../platform/web/list/use-list.ts';
import { formatDay } from '../../../rules/calendar.ts';
import { formatMoney } from '../../../rules/money.ts';
import { reversalInput } from '../schemas.ts';

type Earning = ItemOf<'/api/v1/cashback-earnings'>;

export function EarningsPanel(): ReactElement {
  const { t } = useTranslation('member-benefits');
  const list = useList('/api/v1/cashback-earnings');
  const reversing = useDialog<Earning>();
  const chosen = reversing.subject;
  return (
    <Stack>
      <ListToolbar list={list} search={t('earning.search')} />
      <DataTable
        label={t('earning.title')}
        list={list}
        columns={[
          { header: t('member'), cell: (earning) => earning.memberName },
          {
            header: t('earning.source'),
            cell: ({ agreementName, receipt, event }) =>
              agreementName ? `${agreementName} · ${receipt}` : t(`event.${event}`),
            phone: 'wide',
          },
          { header: t('earning.day'), cell: ({ day }) => formatDay(day), nowrap: true },
          {
            header: t('earning.purchaseAmount'),
            cell: (earning) => <Money value={earning.purchaseAmount} />,
            align: 'right',
          },
          { header: t('cashback.title'), cell: ({ amount }) => <Money value={amount} fw={560} />, align: 'right' },
          {
            header: t('situation'),
            cell: ({ reversalReason }) =>
              reversalReason ? (
                t('earning.reversed', { reason: reversalReason })
              ) : (
                <StatusBadge tone="success">{t('earning.standing')}</StatusBadge>
              ),
          },
        ]}
        rowActions={(earning) => (
          <RowMenu name={earning.memberName}>
            {earning.can.reverse && (
              <Menu.Item color="red" onClick={() => reversing.open(earning)}>
                {t('earning.reverse')}
              </Menu.Item>
            )}
          </RowMenu>
        )}
        empty={{ icon: IconCoins, title: t('earning.empty'), description: t('earning.emptyNext') }}
      />
      <Dialog
        dialog={reversing}
        title={t('earning.reverse')}
        description={
          chosen && t('earning.reverseHint', { amount: formatMoney(chosen.amount), name: chosen.memberName })
        }
      >
        {chosen && <ReversalForm id={chosen.id} onDone={reversing.close} />}
      </Dialog>
    </Stack>
  );
}

function ReversalForm({ id, onDone }: { id: string; onDone: () => void }): ReactElement {
  const { t } = useTranslation('member-benefits');
  const form = useZodForm({
    schema: reversalInput,
    initialValues: { reason: '' },
    onSubmit: async (body) => {
      await client.POST('/api/v1/cashback-earnings/{id}/reversal', { params: { path: { id } }, body });
      showSuccess(t('earning.reversalDone'));
      onDone();
    },
  });
  return (
    <Form form={form}>
      <TextInput label={t('earning.reason')} required data-autofocus {...form.getInputProps('reason')} />
      <FormActions form={form} danger submitLabel={t('earning.reverse')} onCancel={onDone} />
    </Form>
  );
}
