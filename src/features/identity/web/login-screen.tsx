import { Anchor, Stack, Text } from '@mantine/core';
import { useMatch } from '@tanstack/react-router';
import { lazy, type ReactElement, Suspense, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '../../../platform/web/api/client.ts';
import { Notice } from '../../../platform/web/feedback/notice.tsx';
import { Link } from '../../../platform/web/navigation/link.tsx';
import { areaOfPath, withSearch } from '../../../platform/web/navigation/paths.ts';
import { useSearchParams } from '../../../platform/web/navigation/use-location.ts';
import { Entrance } from '../../../platform/web/page/entrance.tsx';
import { endingStore } from '../../../platform/web/session/session-store.ts';
import { LanguageMenu } from './language-menu.tsx';
import { turnedAwayStore } from './session.ts';
import { SignInForm } from './sign-in-form.tsx';
import { useMoveOn } from './way-in.ts';

const DemoAccounts = lazy(() => import('./demo/demo-accounts.tsx'));

/** Serves `/login`, and `/admin/login`, which leads into the administrators' area. */
export default function LoginScreen(): ReactElement {
  const { t } = useTranslation('identity');
  const [{ redirect }] = useSearchParams();
  const forAdmins = areaOfPath(useMatch({ strict: false }).pathname) === 'admin';
  const moveOn = useMoveOn(forAdmins ? '/admin' : undefined);
  const { data: portal } = api.useQuery('get', '/api/v1/portal');
  const [ending] = useState(() => (turnedAwayStore.get() ? 'inactive' : endingStore.get()));
  const sendsNothing = portal && !portal.email && !portal.sms;
  const words = forAdmins ? 'adminLogin' : 'login';
  const link = { component: Link, inherit: true, fw: 560, underline: 'always' } as const;

  return (
    <Entrance title={t(`${words}.title`)} description={t(`${words}.description`)} corner={<LanguageMenu />}>
      {ending === 'expired' && (
        <Notice tone="warning" title={t('login.expired')}>
          {t('login.expiredAdvice')}
        </Notice>
      )}
      {ending === 'inactive' && (
        <Notice tone="danger" title={t('inactive.title')}>
          {t('inactive.advice')}
        </Notice>
      )}
      {portal?.setUp === false && <Notice title={t('login.notSetUp')}>{t('login.notSetUpAdvice')}</Notice>}
      <SignInForm recovery={sendsNothing ? null : withSearch('/recuperar-senha', { redirect })} onSignedIn={moveOn} />
      <Stack gap={6} ta="center">
        {forAdmins ? (
          <Text size="sm">
            {t('adminLogin.notOne')}{' '}
            <Anchor {...link} to="/login">
              {t('adminLogin.toLogin')}
            </Anchor>
          </Text>
        ) : (
          <Text size="sm">
            {t('login.newHere')}{' '}
            <Anchor {...link} to={withSearch('/definicao-senha', { redirect })}>
              {t('login.firstAccess')}
            </Anchor>
          </Text>
        )}
        {!forAdmins && (
          <Text size="sm">
            <Anchor {...link} to="/ouvidoria">
              {t('login.followReport')}
            </Anchor>
          </Text>
        )}
        {!forAdmins && (
          <Text size="sm">
            <Anchor {...link} to="/verificar">
              {t('login.verify')}
            </Anchor>
          </Text>
        )}
        {sendsNothing && (
          <Text fz={13} c="dimmed">
            {t(`${words}.forgotten`)}
          </Text>
        )}
      </Stack>
      <Suspense>{portal?.demo && <DemoAccounts only={forAdmins ? 'ADMIN' : undefined} onSignedIn={moveOn} />}</Suspense>
    </Entrance>
  );
}
