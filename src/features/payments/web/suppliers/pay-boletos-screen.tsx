import { Button, CloseButton } from '@mantine/core';
import { randomId } from '@mantine/hooks';
import { IconPlus } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { bodyOf, client } from '../../../../platform/web/api/client.ts';
import { Form, FormActions } from '../../../../platform/web/form/form.tsx';
import { useZodForm } from '../../../../platform/web/form/use-zod-form.ts';
import { useGo } from '../../../../platform/web/navigation/use-location.ts';
import { Page } from '../../../../platform/web/page/page.tsx';
import { Section } from '../../../../platform/web/page/section.tsx';
import { paymentLinks } from '../../links.ts';
import { boletoBatchInput, paymentLimits } from '../../schemas.ts';
import { usualPaymentDate } from '../days.ts';
import { batchesPath } from '../paths.ts';
import { SendingFields } from '../sending-fields.tsx';
import { BoletoFields } from './boleto-fields.tsx';

type TypedBoleto = Record<'key' | 'line' | 'name' | 'taxId' | 'description', string> & { amount: number | null };

const blankBoleto = (): TypedBoleto => ({
  key: randomId(),
  line: '',
  name: '',
  taxId: '',
  description: '',
  amount: null,
});

export default function PayBoletosScreen(): ReactElement {
  const { t } = useTranslation(['payments', 'banking']);
  const go = useGo();
  const form = useZodForm({
    schema: boletoBatchInput,
    initialValues: {
      payingAccountId: '',
      paymentDate: usualPaymentDate(),
      boletos: [{ ...blankBoleto(), key: 'first' }],
    },
    onSubmit: async (body) =>
      go(paymentLinks.batch(await bodyOf(client.POST('/api/v1/payment-batches/boletos', { body })))),
  });
  const { boletos, paymentDate } = form.values;

  return (
    <Page
      title={t('boletos.title')}
      description={t('boletos.description')}
      width="narrow"
      back={{ to: batchesPath.supplier, label: t('list.supplier') }}
    >
      <Form form={form}>
        {boletos.map(({ key }, at) => (
          <Section
            key={key}
            title={t('boletos.one', { position: at + 1 })}
            actions={
              boletos.length > 1 && (
                <CloseButton
                  aria-label={t('boletos.remove', { position: at + 1 })}
                  onClick={() => form.removeListItem('boletos', at)}
                />
              )
            }
          >
            <BoletoFields paymentDate={paymentDate} propsOf={(field) => form.getInputProps(`boletos.${at}.${field}`)} />
          </Section>
        ))}
        {boletos.length < paymentLimits.boletos && (
          <Button
            variant="default"
            leftSection={<IconPlus size={16} aria-hidden />}
            onClick={() => form.insertListItem('boletos', blankBoleto())}
          >
            {t('boletos.add')}
          </Button>
        )}
        <Section title={t('payment.one')} description={t('new.effect')}>
          <SendingFields form={form} />
        </Section>
        <FormActions form={form} submitLabel={t('new.create')} />
      </Form>
    </Page>
  );
}
