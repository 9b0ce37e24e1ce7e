import { Text } from '@mantine/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { fetchFile, saveFile } from '../../../platform/web/api/files.ts';
import { FieldRow, Form, FormActions } from '../../../platform/web/form/form.tsx';
import { useZodForm } from '../../../platform/web/form/use-zod-form.ts';
import { DayInput } from '../../../platform/web/inputs/date-inputs.tsx';
import { Section } from '../../../platform/web/page/section.tsx';
import { usePermission } from '../../../platform/web/session/use-me.ts';
import { dayOf, firstDayOf } from '../../../rules/calendar.ts';
import { afdQuery } from '../schemas.ts';

/** A whole section, or nothing for a profile that may not use it. */
export function AfdExport({ companyId }: { companyId: string }): ReactElement | null {
  const { t } = useTranslation('punching');
  const today = dayOf(new Date());
  const form = useZodForm({
    schema: afdQuery,
    initialValues: { companyId, from: firstDayOf(today.slice(0, 7)), to: today },
    onSubmit: async (query) => saveFile(await fetchFile({ path: '/api/v1/punch-receipts/afd', query })),
  });
  if (!usePermission(['punch-receipts.export', 'companies.view'])) return null;
  return (
    <Section title={t('afd.title')} description={t('afd.about')}>
      <Form form={form}>
        <FieldRow>
          <DayInput label={t('afd.from')} required {...form.getInputProps('from')} />
          <DayInput label={t('afd.to')} required {...form.getInputProps('to')} />
        </FieldRow>
        <Text size="sm" c="dimmed">
          {t('afd.unsigned')}
        </Text>
        <FormActions form={form} submitLabel={t('afd.download')} />
      </Form>
    </Section>
  );
}
