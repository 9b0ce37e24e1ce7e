import { Button, Checkbox, Group, SimpleGrid, Text, Textarea } from '@mantine/core';
import { IconHeartHandshake } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { client } from '../../../platform/web/api/client.ts';
import type { ItemOf } from '../../../platform/web/api/types.ts';
import { Dialog } from '../../../platform/web/dialogs/dialog.tsx';
import { useDialog } from '../../../platform/web/dialogs/use-dialog.ts';
import { StatusBadge } from '../../../platform/web/display/status-badge.tsx';
import { showSuccess } from '../../../platform/web/feedback/toast.ts';
import { Form, FormActions } from '../../../platform/web/form/form.tsx';
import { useZodForm } from '../../../platform/web/form/use-zod-form.ts';
import { ListFrame } from '../../../platform/web/list/list-frame.tsx';
import { useList } from '../../../platform/web/list/use-list.ts';
import { Section } from '../../../platform/web/page/section.tsx';
import { formatMoney } from '../../../rules/money.ts';
import { serviceRequestInput } from '../schemas.ts';

type Service = ItemOf<'/api/v1/me/member-services'>;

export function OwnServices({ balance }: { balance: number }): ReactElement {
  const { t } = useTranslation('member-benefits');
  const list = useList('/api/v1/me/member-services');
  const asking = useDialog<Service>();
  return (
    <>
      <ListFrame
        list={list}
        empty={{ icon: IconHeartHandshake, title: t('service.empty'), description: t('own.later') }}
      >
        <SimpleGrid cols={{ base: 1, sm: 2 }} p="md" style={{ overflowWrap: 'anywhere' }}>
          {list.items.map((service) => (
            <Section
              key={service.id}
              title={service.name}
              description={service.price ? formatMoney(service.price) : t('service.free')}
            >
              <Text style={{ whiteSpace: 'pre-line' }}>{service.description}</Text>
              <Group>
                {service.can.request ? (
                  <Button size="md" variant="light" onClick={() => asking.open(service)}>
                    {t('service.ask')}
                  </Button>
                ) : (
                  <StatusBadge tone="warning">{t('service.asked')}</StatusBadge>
                )}
              </Group>
            </Section>
          ))}
        </SimpleGrid>
      </ListFrame>
      <Dialog dialog={asking} title={asking.subject?.name ?? ''}>
        {asking.subject && <AskForm service={asking.subject} balance={balance} onDone={asking.close} />}
      </Dialog>
    </>
  );
}

function AskForm({
  service,
  balance,
  onDone,
}: {
  service: Service;
  balance: number;
  onDone: () => void;
}): ReactElement {
  const { t } = useTranslation('member-benefits');
  const price = service.price ?? 0;
  const usable = Math.min(price, balance);
  const form = useZodForm({
    schema: serviceRequestInput,
    initialValues: { serviceId: service.id, message: '', cashback: false },
    prepare: (values) => ({ ...values, cashback: values.cashback ? usable : 0 }),
    onSubmit: async (body) => {
      await client.POST('/api/v1/me/member-service-requests', { body });
      showSuccess(t('request.sent'));
      onDone();
    },
  });
  const left = price - (form.getValues().cashback ? usable : 0);
  return (
    <Form form={form}>
      <Textarea
        label={t('request.message')}
        size="md"
        autosize
        minRows={2}
        data-autofocus
        {...form.getInputProps('message')}
      />
      {usable > 0 && (
        <Checkbox
          label={t('service.useCashback', { amount: formatMoney(usable) })}
          size="md"
          {...form.getInputProps('cashback', { type: 'checkbox' })}
        />
      )}
      {left > 0 && <Text size="sm">{t('service.leftToPay', { amount: formatMoney(left) })}</Text>}
      <FormActions form={form} size="md" submitLabel={t('service.ask')} onCancel={onDone} />
    </Form>
  );
}
