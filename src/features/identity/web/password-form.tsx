import type { ReactElement, ReactNode } from 'react';
import { client } from '../../../platform/web/api/client.ts';
import { Form } from '../../../platform/web/form/form.tsx';
import { useZodForm } from '../../../platform/web/form/use-zod-form.ts';
import { withConfirmation } from '../../../platform/web/form/with-confirmation.ts';
import { NewPasswordFields, PasswordField } from '../../../platform/web/inputs/password-inputs.tsx';
import { useMe } from '../../../platform/web/session/use-me.ts';
import { changePasswordInput } from '../schemas.ts';
import { EntranceActions } from './entrance-actions.tsx';
import { refreshSession } from './session.ts';

const schema = withConfirmation(changePasswordInput, 'newPassword');

interface PasswordFormProps {
  currentLabel: string;
  submitLabel: string;
  onChanged: () => void;
  wayOut: ReactNode;
}

export function PasswordForm({ currentLabel, submitLabel, onChanged, wayOut }: PasswordFormProps): ReactElement {
  const { cpf } = useMe();
  const form = useZodForm({
    schema,
    initialValues: { currentPassword: '', newPassword: '', passwordConfirmation: '' },
    onSubmit: async (body) => {
      await client.PUT('/api/v1/me/password', { body });
      await refreshSession();
      onChanged();
    },
  });

  return (
    <Form form={form}>
      {/* Tells a password manager whose password this is. */}
      <input hidden readOnly autoComplete="username" value={cpf} />
      <PasswordField label={currentLabel} size="md" {...form.getInputProps('currentPassword')} />
      <NewPasswordFields
        size="md"
        password={form.getInputProps('newPassword')}
        confirmation={form.getInputProps('passwordConfirmation')}
      />
      <EntranceActions form={form} label={submitLabel}>
        {wayOut}
      </EntranceActions>
    </Form>
  );
}
