import { Checkbox, NumberInput, Select, TextInput } from '@mantine/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { z } from 'zod';
import { bodyOf, client } from '../../../platform/web/api/client.ts';
import { reportProblem } from '../../../platform/web/feedback/report-problem.ts';
import { showSuccess } from '../../../platform/web/feedback/toast.ts';
import { Form, FormActions } from '../../../platform/web/form/form.tsx';
import { useZodForm } from '../../../platform/web/form/use-zod-form.ts';
import { useLanguage } from '../../../platform/web/i18n/language.ts';
import { formatMoney } from '../../../rules/money.ts';
import type { ExportFormat } from '../../reports/schemas.ts';
import { type Definition, frequencies, type Schedule, savedReportInput } from '../schemas.ts';
import type { Saved } from './draft.ts';

interface SaveFormProps {
  definition: Definition;
  format: ExportFormat;
  saved: Saved | undefined;
  usualName: string;
  price: number | null;
  generateNow: boolean;
  onCancel: () => void;
  onSaved: (generated: boolean) => void;
}

/** 1 January 2024 was a Monday. */
const weekdayName = (day: number, language: string): string =>
  new Intl.DateTimeFormat(language, { weekday: 'long', timeZone: 'UTC' }).format(Date.UTC(2024, 0, day));

export function SaveForm({
  definition,
  format,
  saved,
  usualName,
  price,
  generateNow,
  onCancel,
  onSaved,
}: SaveFormProps): ReactElement {
  const { t } = useTranslation('report-runs');
  const language = useLanguage();
  const fixedDates = definition.period !== null && typeof definition.period === 'object';
  const schedule = fixedDates ? null : saved?.schedule;
  const form = useZodForm({
    schema: z.object({
      name: savedReportInput.shape.name,
      frequency: z.enum(['none', ...frequencies]),
      weekday: z.coerce.number(),
      monthDay: z.int().min(1).max(31),
      now: z.boolean(),
      accepted: z.boolean().refine((accepted) => accepted || price === null),
    }),
    initialValues: {
      name: saved?.name ?? usualName,
      frequency: schedule?.frequency ?? 'none',
      weekday: schedule?.frequency === 'weekly' ? String(schedule.day) : '1',
      monthDay: schedule?.frequency === 'monthly' ? schedule.day : 1,
      now: generateNow,
      accepted: false,
    },
    prepare: (values) => (values.frequency === 'monthly' ? values : { ...values, monthDay: 1 }),
    async onSubmit({ name, frequency, weekday, monthDay, now }) {
      const schedules: Record<typeof frequency, Schedule | null> = {
        none: null,
        daily: { frequency: 'daily' },
        weekly: { frequency: 'weekly', day: weekday },
        monthly: { frequency: 'monthly', day: monthDay },
      };
      const body = { ...definition, name, format, schedule: schedules[frequency] };
      const { id } = await bodyOf(
        saved
          ? client.PUT('/api/v1/saved-reports/{id}', { params: { path: { id: saved.id } }, body })
          : client.POST('/api/v1/saved-reports', { body: { ...body, acceptedPrice: price } }),
      );
      showSuccess(t('save.done'));
      // It is saved by now, so a full queue must not leave the form open to be sent again.
      const run =
        now && (await client.POST('/api/v1/report-runs', { body: { savedReportId: id } }).catch(reportProblem));
      onSaved(Boolean(run));
    },
  });
  const { frequency } = form.values;

  return (
    <Form form={form}>
      <TextInput label={t('name')} required data-autofocus {...form.getInputProps('name')} />
      <Select
        label={t('schedule.label')}
        description={fixedDates ? t('schedule.fixed') : frequency !== 'none' && t('schedule.hint')}
        disabled={fixedDates}
        allowDeselect={false}
        data={(['none', ...frequencies] as const).map((value) => ({ value, label: t(`schedule.${value}`) }))}
        {...form.getInputProps('frequency')}
      />
      {frequency === 'weekly' && (
        <Select
          label={t('schedule.weekday')}
          allowDeselect={false}
          data={[1, 2, 3, 4, 5, 6, 7].map((day) => ({ value: String(day), label: weekdayName(day, language) }))}
          {...form.getInputProps('weekday')}
        />
      )}
      {frequency === 'monthly' && (
        <NumberInput
          label={t('schedule.monthDay')}
          required
          hideControls
          allowDecimal={false}
          min={1}
          max={31}
          {...form.getInputProps('monthDay')}
        />
      )}
      <Checkbox label={t('save.now')} {...form.getInputProps('now', { type: 'checkbox' })} />
      {price !== null && (
        <Checkbox
          label={t('save.accept', { amount: formatMoney(price) })}
          {...form.getInputProps('accepted', { type: 'checkbox' })}
        />
      )}
      <FormActions form={form} onCancel={onCancel} />
    </Form>
  );
}
