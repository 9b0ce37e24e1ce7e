import { Radio, Stack, Text } from '@mantine/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { api, bodyOf, client } from '../../../../platform/web/api/client.ts';
import { Loaded } from '../../../../platform/web/feedback/loaded.tsx';
import { Notice } from '../../../../platform/web/feedback/notice.tsx';
import { Form, FormActions } from '../../../../platform/web/form/form.tsx';
import { useZodForm } from '../../../../platform/web/form/use-zod-form.ts';
import { useGo } from '../../../../platform/web/navigation/use-location.ts';
import { paymentLinks } from '../../links.ts';
import {
  type DestinationInput,
  destinationInput,
  type Payment,
  type PaymentSummary,
  reprocessingInput,
} from '../../schemas.ts';
import { Reasons } from '../checks.tsx';
import { usualPaymentDate } from '../days.ts';
import { blankDestination, DestinationFields } from '../destination-fields.tsx';
import { DestinationText } from '../destination-text.tsx';
import { SendingFields } from '../sending-fields.tsx';

export function MendForm({ id, onCancel }: { id: string; onCancel: () => void }): ReactElement {
  const query = api.useQuery('get', '/api/v1/payments/{id}', { params: { path: { id } } });
  return (
    <Loaded query={query}>
      {(payment) => <ReprocessForm failed={[payment]} mended={payment} onCancel={onCancel} />}
    </Loaded>
  );
}

interface ReprocessFormProps {
  /** Of one company and purpose. */
  failed: PaymentSummary[];
  /** One payment alone may be given other bank data. */
  mended?: Payment;
  onCancel: () => void;
}

export function ReprocessForm({ failed, mended, onCancel }: ReprocessFormProps): ReactElement {
  const { t } = useTranslation(['payments', 'banking']);
  const go = useGo();
  const form = useZodForm({
    schema: reprocessingInput.omit({ items: true }).extend({ destination: destinationInput.optional() }),
    initialValues: {
      payingAccountId: '',
      paymentDate: usualPaymentDate(),
      destination: { type: 'record' as DestinationInput['type'] | 'record', ...blankDestination },
    },
    prepare: ({ destination, ...values }) => (destination.type === 'record' ? values : { ...values, destination }),
    async onSubmit({ destination, ...values }) {
      const body = { ...values, items: failed.map(({ id }) => ({ paymentId: id, destination })) };
      go(paymentLinks.batch(await bodyOf(client.POST('/api/v1/payment-batches/reprocessings', { body }))));
    },
  });
  const { type } = form.values.destination;
  const kept = mended && (mended.recordDestination ?? mended.destination);

  return (
    <Form form={form}>
      {mended && (
        <Notice tone="warning" title={t(`state.${mended.state}`)}>
          <Reasons payment={mended} />
          <DestinationText destination={mended.destination} />
        </Notice>
      )}
      {kept && mended.can.changeDestination && (
        <Radio.Group label={t('destination.where')} {...form.getInputProps('destination.type')}>
          <Stack gap="xs" mt={6}>
            <Radio
              value="record"
              label={t(mended.recordDestination ? 'destination.record' : 'destination.same')}
              description={<DestinationText destination={kept} />}
            />
            <Radio value="account" label={t('destination.account')} />
            <Radio value="pix" label={t('destination.pix')} />
          </Stack>
        </Radio.Group>
      )}
      {type !== 'record' && (
        <>
          <DestinationFields type={type} propsOf={(field) => form.getInputProps(`destination.${field}`)} />
          <Text size="sm" c="dimmed">
            {t('destination.typedEffect')}
          </Text>
        </>
      )}
      <SendingFields form={form} companyId={failed[0]?.company.id} />
      <FormActions form={form} submitLabel={t('new.create')} onCancel={onCancel} />
    </Form>
  );
}
