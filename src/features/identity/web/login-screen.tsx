import { Anchor, Button, Checkbox, Stack, Text, TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import { useMutation } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '../../../platform/web/api/client.ts';
import { Notice } from '../../../platform/web/feedback/notice.tsx';
import { ProblemNotice } from '../../../platform/web/feedback/problem-notice.tsx';
import { PasswordField } from '../../../platform/web/inputs/password-inputs.tsx';
import { Link } from '../../../platform/web/navigation/link.tsx';
import { withSearch } from '../../../platform/web/navigation/paths.ts';
import { useSearchParams } from '../../../platform/web/navigation/use-location.ts';
import { Entrance } from '../../../platform/web/page/entrance.tsx';
import { readPreference, writePreference } from '../../../platform/web/preferences.ts';
import { endingStore } from '../../../platform/web/session/session-store.ts';
import { DemoAccounts } from './demo-accounts.tsx';
import { LanguageMenu } from './language-menu.tsx';
import { signIn } from './session.ts';
import { useMoveOn } from './way-in.ts';

export default function LoginScreen(): ReactElement {
  const { t } = useTranslation('identity');
  const [{ redirect }] = useSearchParams();
  const moveOn = useMoveOn();
  const portal = api.useQuery('get', '/api/v1/portal');
  const [ending] = useState(endingStore.get);

  return (
    <Entrance title={t('login.title')} description={t('login.description')} corner={<LanguageMenu />}>
      {ending === 'expired' && (
        <Notice tone="warning" title={t('login.expired')}>
          {t('login.expiredAdvice')}
        </Notice>
      )}
      {portal.data?.setUp === false && <Notice title={t('login.notSetUp')}>{t('login.notSetUpAdvice')}</Notice>}
      <SignInForm onSignedIn={moveOn} />
      <div style={{ textAlign: 'center' }}>
        <Text size="sm">
          {t('login.newHere')}{' '}
          <Anchor
            component={Link}
            to={withSearch('/definicao-senha', { redirect })}
            inherit
            fw={560}
            underline="always"
          >
            {t('login.firstAccess')}
          </Anchor>
        </Text>
        <Text fz={13} c="dimmed" mt={6}>
          {t('login.forgotten')}
        </Text>
      </div>
      {portal.data?.demo && <DemoAccounts onSignedIn={moveOn} />}
    </Entrance>
  );
}

/** Checked without zod, which would add a sixth to the first download of every phone. */
function SignInForm({ onSignedIn }: { onSignedIn: () => void }): ReactElement {
  const { t } = useTranslation('identity');
  const [remembered] = useState(() => readPreference('login'));
  const form = useForm({
    initialValues: { login: remembered ?? '', password: '', remember: remembered !== null },
    validate: {
      login: (login) => (login.trim() ? null : t('login.noLogin')),
      password: (password) => (password ? null : t('login.noPassword')),
    },
  });
  const entering = useMutation({
    mutationFn: async ({ login, password, remember }: typeof form.values) => {
      await signIn({ login, password });
      writePreference('login', remember ? login : null);
      onSignedIn();
    },
    gcTime: 0,
  });
  const submit = form.onSubmit(
    (values) => entering.mutate(values),
    (errors) => form.getInputNode(errors.login ? 'login' : 'password')?.focus(),
  );

  return (
    <form noValidate onSubmit={submit}>
      <Stack gap="md">
        <TextInput
          label={t('login.login')}
          size="md"
          autoComplete="username"
          autoCapitalize="none"
          spellCheck={false}
          {...form.getInputProps('login')}
        />
        <PasswordField label={t('login.password')} size="md" {...form.getInputProps('password')} />
        <Checkbox label={t('login.remember')} {...form.getInputProps('remember', { type: 'checkbox' })} />
        <ProblemNotice error={entering.error} />
        {/* Never disabled: a browser may show a saved password before it lets the page read it. */}
        <Button type="submit" size="md" loading={entering.isPending}>
          {t('login.submit')}
        </Button>
      </Stack>
    </form>
  );
}
