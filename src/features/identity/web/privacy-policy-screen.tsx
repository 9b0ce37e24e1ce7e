import { Button, Divider, Group, Text, Title } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { api, client } from '../../../platform/web/api/client.ts';
import { Loaded } from '../../../platform/web/feedback/loaded.tsx';
import { ProblemNotice } from '../../../platform/web/feedback/problem-notice.tsx';
import { Entrance } from '../../../platform/web/page/entrance.tsx';
import { sessionStore } from '../../../platform/web/session/session-store.ts';
import { LanguageMenu } from './language-menu.tsx';
import { refreshSession } from './session.ts';
import { SignOutButton } from './sign-out-button.tsx';
import { useMoveOn } from './way-in.ts';

async function accept(version: string): Promise<void> {
  await client.POST('/api/v1/me/privacy-acceptance', { body: { version } });
  await refreshSession();
}

/** Anyone may read it. Someone who has yet to accept this version is asked to. */
export default function PrivacyPolicyScreen(): ReactElement {
  const { t } = useTranslation(['identity', 'common']);
  const moveOn = useMoveOn();
  const policy = api.useQuery('get', '/api/v1/privacy-policy');
  const acceptance = useMutation({ mutationFn: accept, onSuccess: moveOn });
  const [isPending] = useState(() => sessionStore.get()?.pending.includes('privacy'));

  return (
    <Entrance title={t('privacy.title')} description={isPending && t('privacy.pending')} corner={<LanguageMenu />} wide>
      <Loaded query={policy}>
        {({ version, sections }) => (
          <>
            {sections.map(({ heading, body }) => (
              <section key={heading}>
                <Title order={2} mb={4}>
                  {heading}
                </Title>
                <Text lh={1.6}>{body}</Text>
              </section>
            ))}
            <Divider label={t('privacy.version', { version })} labelPosition="left" />
            <ProblemNotice error={acceptance.error} />
            {isPending ? (
              <Group gap="xs" justify="center">
                <Button
                  size="md"
                  flex="1 1 16rem"
                  loading={acceptance.isPending}
                  onClick={() => acceptance.mutate(version)}
                >
                  {t('privacy.accept')}
                </Button>
                <SignOutButton>{t('privacy.decline')}</SignOutButton>
              </Group>
            ) : (
              <Button size="md" variant="default" mr="auto" onClick={moveOn}>
                {t('common:action.back')}
              </Button>
            )}
          </>
        )}
      </Loaded>
    </Entrance>
  );
}
