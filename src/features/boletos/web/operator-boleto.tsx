import { Button, Textarea } from '@mantine/core';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { api, client } from '../../../platform/web/api/client.ts';
import { Loaded } from '../../../platform/web/feedback/loaded.tsx';
import { showSuccess } from '../../../platform/web/feedback/toast.ts';
import { Form, FormActions } from '../../../platform/web/form/form.tsx';
import { useZodForm } from '../../../platform/web/form/use-zod-form.ts';
import { type BoletoDetail, reviewInput } from '../schemas.ts';
import { BoletoView } from './boleto-view.tsx';
import { ReceiptForm } from './receipt-form.tsx';

interface FormProps {
  boleto: BoletoDetail;
  onDone: () => void;
}

function ReviewForm({ boleto: { id }, onDone }: FormProps): ReactElement {
  const { t } = useTranslation('boletos');
  const form = useZodForm({
    schema: reviewInput,
    initialValues: { note: '' },
    onSubmit: async (body) => {
      await client.POST('/api/v1/boletos/{id}/review', { params: { path: { id } }, body });
      showSuccess(t('review.done'));
      onDone();
    },
  });
  return (
    <Form form={form}>
      <Textarea label={t('review.note')} required autoFocus {...form.getInputProps('note')} />
      <FormActions form={form} submitLabel={t('review.open')} onCancel={onDone} />
    </Form>
  );
}

export function OperatorBoleto({ id }: { id: string }): ReactElement {
  const { t } = useTranslation('boletos');
  const params = { path: { id } };
  const query = api.useQuery('get', '/api/v1/boletos/{id}', { params });
  const [act, setAct] = useState<'confirm' | 'review' | null>(null);
  return (
    <Loaded query={query}>
      {(boleto) => {
        if (act === 'confirm')
          return (
            <ReceiptForm
              boleto={boleto}
              send={(body) => client.POST('/api/v1/boletos/{id}/receipts', { params, body })}
              onDone={() => setAct(null)}
            />
          );
        if (act === 'review') return <ReviewForm boleto={boleto} onDone={() => setAct(null)} />;
        return (
          <BoletoView
            boleto={boleto}
            pdfPath={`/api/v1/boletos/${id}/pdf`}
            cancel={() => client.POST('/api/v1/boletos/{id}/cancellation', { params })}
            changeDueDate={(body) => client.PUT('/api/v1/boletos/{id}/due-date', { params, body })}
          >
            {boleto.can.review && <Button onClick={() => setAct('review')}>{t('review.open')}</Button>}
            {boleto.can.confirm.length > 0 && (
              <Button variant={boleto.state === 'paid' ? 'default' : 'filled'} onClick={() => setAct('confirm')}>
                {t('confirm.open')}
              </Button>
            )}
          </BoletoView>
        );
      }}
    </Loaded>
  );
}
