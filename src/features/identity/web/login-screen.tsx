import { Anchor, Button, Checkbox, Text, TextInput } from '@mantine/core';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { z } from 'zod';
import { api } from '../../../platform/web/api/client.ts';
import { Notice } from '../../../platform/web/feedback/notice.tsx';
import { ProblemNotice } from '../../../platform/web/feedback/problem-notice.tsx';
import { Form } from '../../../platform/web/form/form.tsx';
import { useZodForm } from '../../../platform/web/form/use-zod-form.ts';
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

const signInForm = z.object({ login: z.string().trim().min(1), password: z.string(), remember: z.boolean() });

export default function LoginScreen(): ReactElement {
  const { t } = useTranslation('identity');
  const [{ redirect }] = useSearchParams();
  const moveOn = useMoveOn();
  const portal = api.useQuery('get', '/api/v1/portal');
  const [remembered] = useState(() => readPreference('login'));
  const [ending] = useState(endingStore.get);

  const form = useZodForm({
    schema: signInForm,
    initialValues: { login: remembered ?? '', password: '', remember: remembered !== null },
    onSubmit: async ({ login, password, remember }) => {
      await signIn({ login, password });
      writePreference('login', remember ? login : null);
      moveOn();
    },
  });

  return (
    <Entrance title={t('login.title')} description={t('login.description')} corner={<LanguageMenu />}>
      {ending === 'expired' && (
        <Notice tone="warning" title={t('login.expired')}>
          {t('login.expiredAdvice')}
        </Notice>
      )}
      {portal.data?.setUp === false && <Notice title={t('login.notSetUp')}>{t('login.notSetUpAdvice')}</Notice>}
      <Form form={form}>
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
        <ProblemNotice error={form.submission.error} />
        {/* Never disabled: a browser may show a saved password before it lets the page read it. */}
        <Button type="submit" size="md" loading={form.submission.isSaving}>
          {t('login.submit')}
        </Button>
      </Form>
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
