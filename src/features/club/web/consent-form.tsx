import { Checkbox, Text, TextInput } from '@mantine/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { client } from '../../../platform/web/api/client.ts';
import type { ResponseOf } from '../../../platform/web/api/types.ts';
import { showSuccess } from '../../../platform/web/feedback/toast.ts';
import { Form, FormActions } from '../../../platform/web/form/form.tsx';
import { useZodForm } from '../../../platform/web/form/use-zod-form.ts';
import { PhoneInput } from '../../../platform/web/inputs/identity-inputs.tsx';
import { consentInput } from '../schemas.ts';

export type OwnClubs = ResponseOf<'get', '/api/v1/me/clubs'>;
export type OwnClub = OwnClubs['clubs'][number];

interface ConsentFormProps {
  club: OwnClub;
  contacts: OwnClubs['contacts'];
  onDone: () => void;
}

export function ConsentForm({ club, contacts, onDone }: ConsentFormProps): ReactElement {
  const { t } = useTranslation('club');
  const { email, cellPhone } = club.consent ?? contacts;
  const form = useZodForm({
    schema: consentInput,
    initialValues: { clubId: club.id, email: email ?? '', cellPhone: cellPhone ?? '', agrees: club.consent !== null },
    prepare: (values) => ({ ...values, agrees: values.agrees || null }),
    onSubmit: async (body) => {
      await client.POST('/api/v1/me/club-consents', { body });
      showSuccess(t(club.consent ? 'consent.corrected' : 'consent.given'));
      onDone();
    },
  });
  return (
    <Form form={form}>
      <Text size="sm">{t('consent.terms')}</Text>
      <TextInput
        label={t('consent.email')}
        type="email"
        autoComplete="email"
        size="md"
        required
        {...form.getInputProps('email')}
      />
      <PhoneInput label={t('consent.cellPhone')} size="md" required {...form.getInputProps('cellPhone')} />
      <Checkbox label={t('consent.agrees')} size="md" {...form.getInputProps('agrees', { type: 'checkbox' })} />
      <FormActions form={form} size="md" submitLabel={club.consent ? undefined : t('consent.join')} onCancel={onDone} />
    </Form>
  );
}
