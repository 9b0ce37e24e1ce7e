import { Button, Select, Textarea, TextInput } from '@mantine/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { api, client } from '../../../platform/web/api/client.ts';
import { Dialog } from '../../../platform/web/dialogs/dialog.tsx';
import { useDialog } from '../../../platform/web/dialogs/use-dialog.ts';
import { Loaded } from '../../../platform/web/feedback/loaded.tsx';
import { Form, FormActions } from '../../../platform/web/form/form.tsx';
import { useZodForm } from '../../../platform/web/form/use-zod-form.ts';
import { useRouteId } from '../../../platform/web/navigation/use-location.ts';
import { Page } from '../../../platform/web/page/page.tsx';
import { Section } from '../../../platform/web/page/section.tsx';
import { formatMoney } from '../../../rules/money.ts';
import { acceptanceInput, refusalInput, shipmentInput } from '../schemas.ts';
import { OrderBadge } from './badges.tsx';
import { OrderFacts } from './order-facts.tsx';
import { programmeLinks } from './programme.ts';

interface StepProps {
  params: { path: { id: string } };
  onDone: () => void;
}

export default function OrderScreen(): ReactElement {
  const { t } = useTranslation('card-programme');
  const params = { path: { id: useRouteId() } };
  const query = api.useQuery('get', '/api/v1/card-programme/orders/{id}', { params });
  const accepting = useDialog();
  const refusing = useDialog();
  const shipping = useDialog();
  const order = query.data;
  const actions = order?.can.decide ? (
    <>
      <Button variant="default" onClick={() => refusing.open()}>
        {t('order.refuse')}
      </Button>
      <Button onClick={() => accepting.open()}>{t('order.accept')}</Button>
    </>
  ) : (
    order?.can.ship && <Button onClick={() => shipping.open()}>{t('order.ship')}</Button>
  );

  return (
    <Page
      title={order ? t('order.numbered', { number: order.number }) : t('order.one')}
      description={order?.customerName}
      badge={order && <OrderBadge state={order.state} />}
      actions={actions}
      back={{ to: programmeLinks.orders, label: t('order.customersTitle') }}
    >
      <Loaded query={query}>
        {(loaded) => (
          <Section>
            <OrderFacts order={loaded} />
          </Section>
        )}
      </Loaded>
      <Dialog dialog={accepting} title={t('order.accept')} description={t('order.acceptHint')}>
        <AcceptanceForm params={params} onDone={accepting.close} />
      </Dialog>
      <Dialog dialog={refusing} title={t('order.refuse')} description={t('order.reasonHint')}>
        <RefusalForm params={params} onDone={refusing.close} />
      </Dialog>
      <Dialog
        dialog={shipping}
        title={t('order.ship')}
        description={t('order.shipHint', { fee: formatMoney(order?.fee ?? 0) })}
      >
        <ShipmentForm params={params} onDone={shipping.close} />
      </Dialog>
    </Page>
  );
}

function AcceptanceForm({ params, onDone }: StepProps): ReactElement {
  const { t } = useTranslation('card-programme');
  const ranges = api.useQuery('get', '/api/v1/card-programme/ranges').data?.items ?? [];
  const options = ranges
    .filter(({ inStock }) => inStock > 0)
    .map(({ id, name, inStock }) => ({ value: id, label: t('order.rangeOption', { name, inStock }) }));
  const form = useZodForm({
    schema: acceptanceInput,
    initialValues: { rangeId: null as string | null },
    onSubmit: (body) => client.POST('/api/v1/card-programme/orders/{id}/acceptance', { params, body }).then(onDone),
  });
  return (
    <Form form={form}>
      <Select
        label={t('range.one')}
        placeholder={t('order.anyRange')}
        data={options}
        clearable
        {...form.getInputProps('rangeId')}
      />
      <FormActions form={form} submitLabel={t('order.accept')} onCancel={onDone} />
    </Form>
  );
}

function RefusalForm({ params, onDone }: StepProps): ReactElement {
  const { t } = useTranslation('card-programme');
  const form = useZodForm({
    schema: refusalInput,
    initialValues: { reason: '' },
    onSubmit: (body) => client.POST('/api/v1/card-programme/orders/{id}/refusal', { params, body }).then(onDone),
  });
  return (
    <Form form={form}>
      <Textarea label={t('order.reason')} required rows={3} data-autofocus {...form.getInputProps('reason')} />
      <FormActions form={form} submitLabel={t('order.refuse')} danger onCancel={onDone} />
    </Form>
  );
}

function ShipmentForm({ params, onDone }: StepProps): ReactElement {
  const { t } = useTranslation('card-programme');
  const form = useZodForm({
    schema: shipmentInput,
    initialValues: { tracking: '' },
    onSubmit: (body) => client.POST('/api/v1/card-programme/orders/{id}/shipment', { params, body }).then(onDone),
  });
  return (
    <Form form={form}>
      <TextInput label={t('order.tracking')} data-autofocus {...form.getInputProps('tracking')} />
      <FormActions form={form} submitLabel={t('order.ship')} onCancel={onDone} />
    </Form>
  );
}
