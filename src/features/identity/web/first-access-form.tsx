import { Button, Checkbox } from '@mantine/core';
import { type ReactElement, useState } from 'react';
import { flushSync } from 'react-dom';
import { useTranslation } from 'react-i18next';
import { bodyOf, client } from '../../../platform/web/api/client.ts';
import { Form } from '../../../platform/web/form/form.tsx';
import { useZodForm } from '../../../platform/web/form/use-zod-form.ts';
import { withConfirmation } from '../../../platform/web/form/with-confirmation.ts';
import { CpfInput } from '../../../platform/web/inputs/identity-inputs.tsx';
import { NewPasswordFields, PasswordField } from '../../../platform/web/inputs/password-inputs.tsx';
import { redemptionInput } from '../schemas.ts';
import { AccessCodeInput } from './code-inputs.tsx';
import { EntranceActions } from './entrance-actions.tsx';
import { isProblem } from './is-problem.ts';
import { beginSession } from './session.ts';
import { useCaptcha } from './use-captcha.tsx';

const schema = withConfirmation(redemptionInput, 'newPassword');

interface FirstAccessFormProps {
  code: string;
  /** Given where the screen already knows the person, who then has no code to type. */
  cpf?: string;
  onDone: () => void;
}

export function FirstAccessForm({ code, cpf = '', onDone }: FirstAccessFormProps): ReactElement {
  const { t } = useTranslation('identity');
  const { withCaptcha, captchaStatus } = useCaptcha();
  const [asksCode, setAsksCode] = useState(false);
  const form = useZodForm({
    schema,
    initialValues: {
      cpf,
      code,
      links: false,
      existingLogin: { password: '', code: '' },
      newPassword: '',
      passwordConfirmation: '',
    },
    // Only a login of the same CPF can be linked, so the CPF names it.
    prepare: ({ links, existingLogin, ...values }) =>
      links ? { ...values, existingLogin: { ...existingLogin, login: values.cpf } } : values,
    onSubmit: async ({ existingLogin, ...rest }) => {
      const session = await withCaptcha((captcha) => {
        const body = { ...rest, existingLogin: existingLogin && { ...existingLogin, captcha } };
        return bodyOf(client.POST('/api/v1/invitations/redemption', { body }));
      }).catch((error: unknown) => {
        // The field has to be on the page before the form looks for where to put the refusal.
        if (isProblem(error, 'CODE_REQUIRED')) flushSync(() => setAsksCode(true));
        throw error;
      });
      await beginSession(session);
      onDone();
    },
  });

  return (
    <Form form={form}>
      <CpfInput label={t('firstAccess.cpf')} size="md" autoComplete="username" {...form.getInputProps('cpf')} />
      {!cpf && <AccessCodeInput label={t('firstAccess.code')} {...form.getInputProps('code')} />}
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
      {form.values.links && asksCode && (
        <AccessCodeInput label={t('firstAccess.linkCode')} {...form.getInputProps('existingLogin.code')} />
      )}
      <EntranceActions form={form} label={t('firstAccess.submit')}>
        {captchaStatus}
        <Button variant="subtle" color="gray" size="md" onClick={onDone}>
          {t('firstAccess.toLogin')}
        </Button>
      </EntranceActions>
    </Form>
  );
}
