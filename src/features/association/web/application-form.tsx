import { Checkbox, Stack } from '@mantine/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { bodyOf, client } from '../../../platform/web/api/client.ts';
import { DescriptionList } from '../../../platform/web/display/description-list.tsx';
import { Notice } from '../../../platform/web/feedback/notice.tsx';
import { Form, FormActions } from '../../../platform/web/form/form.tsx';
import { useZodForm } from '../../../platform/web/form/use-zod-form.ts';
import { useLanguage } from '../../../platform/web/i18n/language.ts';
import { useGo } from '../../../platform/web/navigation/use-location.ts';
import { Section } from '../../../platform/web/page/section.tsx';
import { signatureLinks } from '../../signatures/links.ts';
import { consentTexts } from '../locales/consents.ts';
import { applicationInput, type ConsentKind, consentKinds, type MemberForm } from '../schemas.ts';
import { DetailsFields, detailsValues } from './details-fields.tsx';
import { RecordFacts } from './form-view.tsx';
import { TermsText } from './terms-text.tsx';

interface ApplicationFormProps {
  filled: MemberForm & { contractId: string };
  terms: { id: string; dues: number; body: string };
}

export function ApplicationForm({ filled, terms }: ApplicationFormProps): ReactElement {
  const { t } = useTranslation('association');
  const language = useLanguage();
  const go = useGo();
  const form = useZodForm({
    schema: applicationInput,
    initialValues: { details: detailsValues(filled.details), consents: [] as ConsentKind[] },
    prepare: ({ details, consents }) => ({
      ...{ contractId: filled.contractId, termsId: terms.id, details },
      consents: consents.length === consentKinds.length ? consents : undefined,
    }),
    onSubmit: async (body) => {
      const { signatureRequestId } = await bodyOf(client.POST('/api/v1/me/membership', { body }));
      go(signatureLinks.one('trabalhador', signatureRequestId));
    },
  });
  return (
    <Form form={form}>
      <Section title={t('form.record')} description={t('form.recordHint')}>
        <DescriptionList>
          <RecordFacts form={filled} />
        </DescriptionList>
      </Section>
      <Section title={t('form.personal')} description={t('form.personalHint')}>
        <DetailsFields inputProps={(field) => form.getInputProps(`details.${field}`)} />
      </Section>
      <Section title={t('form.terms')}>
        <TermsText terms={terms} />
        <Checkbox.Group label={t('form.consents')} size="md" required {...form.getInputProps('consents')}>
          <Stack gap="sm" my="xs">
            {consentKinds.map((kind) => (
              <Checkbox key={kind} value={kind} label={consentTexts[kind][language]} />
            ))}
          </Stack>
        </Checkbox.Group>
      </Section>
      <Notice tone="info">{t('own.privacy')}</Notice>
      <FormActions form={form} submitLabel={t('form.submit')} size="md" />
    </Form>
  );
}
