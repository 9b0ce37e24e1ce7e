import { Button, Checkbox, TextInput } from '@mantine/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { bodyOf, client } from '../../../platform/web/api/client.ts';
import { Form } from '../../../platform/web/form/form.tsx';
import { useZodForm } from '../../../platform/web/form/use-zod-form.ts';
import { withConfirmation } from '../../../platform/web/form/with-confirmation.ts';
import { CpfInput } from '../../../platform/web/inputs/identity-inputs.tsx';
import { NewPasswordFields, PasswordField } from '../../../platform/web/inputs/password-inputs.tsx';
import { redemptionInput } from '../schemas.ts';
import { EntranceActions } from './entrance-actions.tsx';
import { beginSession } from './session.ts';

const schema = withConfirmation(redemptionInput, 'newPassword');

export function FirstAccessForm({ code, onDone }: { code: string; onDone: () => void }): ReactElement {
  const { t } = useTranslation('identity');
  const form = useZodForm({
    schema,
    initialValues: {
      cpf: '',
      code,
      links: false,
      existingLogin: { password: '' },
      newPassword: '',
      passwordConfirmation: '',
    },
    // Only a login of the same CPF can be linked, so the CPF names it.
    prepare: ({ links, existingLogin, ...values }) =>
      links ? { ...values, existingLogin: { ...existingLogin, login: values.cpf } } : values,
    onSubmit: async (body) => {
      await beginSession(await bodyOf(client.POST('/api/v1/invitations/redemption', { body })));
      onDone();
    },
  });

  return (
    <Form form={form}>
      <CpfInput label={t('firstAccess.cpf')} size="md" autoComplete="username" {...form.getInputProps('cpf')} />
      <TextInput
        label={t('firstAccess.code')}
        size="md"
        autoComplete="one-time-code"
        autoCapitalize="characters"
        spellCheck={false}
        styles={{ input: { letterSpacing: '0.06em' } }}
        {...form.getInputProps('code')}
      />
      <NewPasswordFields
        size="md"
        password={form.getInputProps('newPassword')}
        confirmation={form.getInputProps('passwordConfirmation')}
      />
      <Checkbox label={t('firstAccess.link')} {...form.getInputProps('links', { type: 'checkbox' })} />
      {form.values.links && (
        <PasswordField
          label={t('firstAccess.linkPassword')}
          description={t('firstAccess.linkAdvice')}
          size="md"
          {...form.getInputProps('existingLogin.password')}
        />
      )}
      <EntranceActions form={form} label={t('firstAccess.submit')}>
        <Button variant="subtle" color="gray" size="md" onClick={onDone}>
          {t('firstAccess.toLogin')}
        </Button>
      </EntranceActions>
    </Form>
  );
}
