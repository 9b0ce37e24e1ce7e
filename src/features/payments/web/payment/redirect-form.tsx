import { Group, Radio } from '@mantine/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { client } from '../../../../platform/web/api/client.ts';
import { Form, FormActions } from '../../../../platform/web/form/form.tsx';
import { useZodForm } from '../../../../platform/web/form/use-zod-form.ts';
import { type DestinationInput, destinationInput } from '../../schemas.ts';
import { blankDestination, DestinationFields } from '../destination-fields.tsx';

export function RedirectForm({ id, onDone }: { id: string; onDone: () => void }): ReactElement {
  const { t } = useTranslation('payments');
  const form = useZodForm({
    schema: destinationInput,
    initialValues: { type: 'account' as DestinationInput['type'], ...blankDestination },
    async onSubmit(body) {
      await client.PUT('/api/v1/payments/{id}/destination', { params: { path: { id } }, body });
      onDone();
    },
  });
  return (
    <Form form={form}>
      <Radio.Group label={t('destination.where')} {...form.getInputProps('type')}>
        <Group mt={6}>
          <Radio value="account" label={t('destination.account')} />
          <Radio value="pix" label={t('destination.pix')} />
        </Group>
      </Radio.Group>
      <DestinationFields type={form.values.type} propsOf={(field) => form.getInputProps(field)} />
      <FormActions form={form} onCancel={onDone} />
    </Form>
  );
}
