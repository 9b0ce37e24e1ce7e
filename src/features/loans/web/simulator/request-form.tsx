import { NativeSelect, Text, Textarea } from '@mantine/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { bodyOf, client } from '../../../../platform/web/api/client.ts';
import { Form, FormActions } from '../../../../platform/web/form/form.tsx';
import { useZodForm } from '../../../../platform/web/form/use-zod-form.ts';
import { useGo } from '../../../../platform/web/navigation/use-location.ts';
import { loanLinks } from '../../links.ts';
import { loanLimits, loanReasons, purposeInput, type SimulationView } from '../../schemas.ts';
import { percent } from '../cost.tsx';
import { Answer } from './answer.tsx';

export function RequestForm({
  simulation,
  onCancel,
}: {
  simulation: SimulationView;
  onCancel: () => void;
}): ReactElement {
  const { t } = useTranslation('loans');
  const go = useGo();
  const { requested: amount, rows, received, total, firstDueOn, cetYearPercent, cetMonthPercent } = simulation;
  const form = useZodForm({
    schema: purposeInput,
    secret: true,
    initialValues: { reason: '', purpose: '' },
    async onSubmit(purpose) {
      const body = {
        ...purpose,
        amount,
        instalments: rows.length,
        seen: { received, total, firstDueOn, cetYearPercent },
      };
      go(loanLinks.own(await bodyOf(client.POST('/api/v1/me/loans', { body }))));
    },
  });
  return (
    <Form form={form}>
      <Answer simulation={simulation} />
      <Text size="sm">{t('cost.cet', { year: percent(cetYearPercent), month: percent(cetMonthPercent) })}</Text>
      <NativeSelect
        size="md"
        label={t('purpose.reason')}
        required
        data={[
          { value: '', label: t('purpose.choose') },
          ...loanReasons.map((value) => ({ value, label: t(`reason.${value}`) })),
        ]}
        {...form.getInputProps('reason')}
      />
      <Textarea
        size="md"
        label={t('purpose.tell')}
        description={`${t('purpose.least', { least: loanLimits.leastPurpose })} ${t('purpose.private')}`}
        required
        rows={3}
        {...form.getInputProps('purpose')}
      />
      <FormActions form={form} size="md" submitLabel={t('simulator.send')} onCancel={onCancel} />
    </Form>
  );
}
