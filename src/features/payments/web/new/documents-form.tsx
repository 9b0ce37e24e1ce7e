import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { bodyOf, client } from '../../../../platform/web/api/client.ts';
import { Form, FormActions } from '../../../../platform/web/form/form.tsx';
import { useZodForm } from '../../../../platform/web/form/use-zod-form.ts';
import { useGo } from '../../../../platform/web/navigation/use-location.ts';
import { paymentLinks } from '../../links.ts';
import { type DocumentGroup, documentBatchInput, type PayableItem } from '../../schemas.ts';
import { usualPaymentDate } from '../days.ts';
import { SendingFields } from '../sending-fields.tsx';

export interface GroupFormProps {
  group: DocumentGroup;
  /** Null for all that are open. */
  chosen: PayableItem[] | null;
  onCancel: () => void;
}

export function DocumentsForm({ group, chosen, onCancel }: GroupFormProps): ReactElement {
  const { t } = useTranslation('payments');
  const go = useGo();
  const form = useZodForm({
    schema: documentBatchInput,
    initialValues: { payingAccountId: '', paymentDate: usualPaymentDate() },
    prepare: (values) => ({ ...group, ...values, documentIds: chosen?.map(({ id }) => id) }),
    onSubmit: async (body) => go(paymentLinks.batch(await bodyOf(client.POST('/api/v1/payment-batches', { body })))),
  });
  const isMonthlyPay = group.kind === 'payslip' && group.variant === 'monthly';
  return (
    <Form form={form}>
      <SendingFields form={form} companyId={group.companyId} salaryPeriod={isMonthlyPay ? group.period : undefined} />
      <FormActions form={form} submitLabel={t('new.create')} onCancel={onCancel} />
    </Form>
  );
}
