import { Checkbox } from '@mantine/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { z } from 'zod';
import { client } from '../../../../platform/web/api/client.ts';
import { showSuccess } from '../../../../platform/web/feedback/toast.ts';
import { Form, FormActions } from '../../../../platform/web/form/form.tsx';
import { useZodForm } from '../../../../platform/web/form/use-zod-form.ts';
import { formatMoney } from '../../../../rules/money.ts';
import { SixDigitsInput } from '../../../identity/web/code-inputs.tsx';
import { approvalInput, type Batch } from '../../schemas.ts';
import { CheckNotices } from '../checks.tsx';
import { BatchFacts } from './batch-facts.tsx';

const checkedApproval = approvalInput.extend({ code: z.string().length(6), checked: z.literal(true) });

const usualPath = '/api/v1/payment-batches/{id}/approval';

interface ApprovalFormProps {
  batch: Batch;
  path?: typeof usualPath | '/api/v1/loan-payouts/{id}/approval';
  onDone: () => void;
}

export function ApprovalForm({ batch, path = usualPath, onDone }: ApprovalFormProps): ReactElement {
  const { t } = useTranslation('payments');
  const form = useZodForm({
    schema: checkedApproval,
    secret: true,
    initialValues: { code: '', checked: batch.warnings === 0 },
    prepare: ({ code, checked }) => ({ code, checked: checked || undefined, digest: batch.digest }),
    async onSubmit({ code, digest }) {
      await client.POST(path, {
        params: { path: { id: batch.id } },
        body: { code, digest },
      });
      showSuccess(t('approval.done'));
      onDone();
    },
  });
  return (
    <Form form={form}>
      <BatchFacts batch={batch} />
      <CheckNotices checks={batch.checks} />
      {batch.warnings > 0 && (
        <Checkbox
          label={t('approval.checked', { count: batch.warnings })}
          {...form.getInputProps('checked', { type: 'checkbox' })}
        />
      )}
      <SixDigitsInput
        label={t('approval.code')}
        description={t('approval.codeHint')}
        required
        {...form.getInputProps('code')}
      />
      <FormActions
        form={form}
        submitLabel={t('approval.submit', { amount: formatMoney(batch.total.amount) })}
        onCancel={onDone}
      />
    </Form>
  );
}
