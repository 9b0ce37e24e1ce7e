import { Text, Textarea } from '@mantine/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { z } from 'zod';
import { dayField } from '../../../platform/shared/fields.ts';
import { client } from '../../../platform/web/api/client.ts';
import { showSuccess } from '../../../platform/web/feedback/toast.ts';
import { Form, FormActions } from '../../../platform/web/form/form.tsx';
import { useZodForm } from '../../../platform/web/form/use-zod-form.ts';
import { DayInput } from '../../../platform/web/inputs/date-inputs.tsx';
import { type HandInView, reasonField } from '../schemas.ts';

interface DecisionFormProps {
  items: HandInView[];
  onDone: () => void;
  onCancel?: () => void;
}

export function ApprovalForm({ items, onDone, onCancel }: DecisionFormProps): ReactElement {
  const { t } = useTranslation('hand-ins');
  const expiring = items.filter(({ type }) => type.expires);
  const form = useZodForm({
    schema: z.object({ days: z.record(z.string(), dayField) }),
    initialValues: { days: Object.fromEntries(expiring.map(({ id }) => [id, ''])) },
    async onSubmit({ days }) {
      const approvals = items.map(({ id, version }) => ({ id, version, expiresOn: days[id] ?? null }));
      await client.POST('/api/v1/hand-in-approvals', { body: { items: approvals } });
      showSuccess(t('approve.done', { count: items.length }));
      onDone();
    },
  });
  return (
    <Form form={form}>
      <Text size="sm" c="dimmed">
        {t('approve.effect')}
      </Text>
      {expiring.map(({ id, type, workerName }) => (
        <DayInput
          key={id}
          label={t('approve.expiresOn')}
          description={items.length > 1 ? `${workerName} · ${type.name}` : undefined}
          required
          {...form.getInputProps(`days.${id}`)}
        />
      ))}
      <FormActions form={form} submitLabel={t('approve.action')} onCancel={onCancel} />
    </Form>
  );
}

export function ReasonForm({
  act,
  items,
  onDone,
  onCancel,
}: DecisionFormProps & { act: 'return' | 'cancel' }): ReactElement {
  const { t } = useTranslation('hand-ins');
  const form = useZodForm({
    schema: z.object({ reason: reasonField }),
    initialValues: { reason: '' },
    async onSubmit({ reason }) {
      const seen = items.map(({ id, version }) => ({ id, version }));
      if (act === 'return') await client.POST('/api/v1/hand-in-returns', { body: { items: seen, reason } });
      else await client.POST('/api/v1/hand-in-cancellations', { body: { ids: seen.map(({ id }) => id), reason } });
      showSuccess(t(`${act}.done`, { count: items.length }));
      onDone();
    },
  });
  return (
    <Form form={form}>
      <Textarea
        label={t('reason')}
        description={t('reasonHint')}
        rows={3}
        required
        data-autofocus
        {...form.getInputProps('reason')}
      />
      <FormActions form={form} submitLabel={t(`${act}.action`)} danger={act === 'cancel'} onCancel={onCancel} />
    </Form>
  );
}
