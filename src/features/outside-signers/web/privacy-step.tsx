import { Button } from '@mantine/core';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '../../../platform/web/api/client.ts';
import { Loaded } from '../../../platform/web/feedback/loaded.tsx';
import { Page } from '../../../platform/web/page/page.tsx';
import { useIsGuest } from '../../guests/web/use-is-guest.ts';
import { PolicyText } from './policy-text.tsx';

/** A guest acknowledges the policy before any document. Someone signed in did so on the way in. */
export function PrivacyStep({ children }: { children: ReactNode }): ReactNode {
  const enabled = useIsGuest();
  const query = api.useQuery('get', '/api/v1/guest/signer', undefined, { enabled });
  if (!enabled) return children;
  return (
    <Loaded query={query}>
      {({ name, privacyPending }) => (privacyPending ? <Acceptance name={name} /> : children)}
    </Loaded>
  );
}

function Acceptance({ name }: { name: string }): ReactElement {
  const { t } = useTranslation('outside-signers');
  const accepting = api.useMutation('post', '/api/v1/guest/signer/privacy-acceptance', {
    onSuccess: () => scrollTo(0, 0),
  });
  return (
    <Page title={t('privacy.title')} description={t('privacy.pending', { name })} width="narrow">
      <PolicyText>
        {(version) => (
          <Button size="md" loading={accepting.isPending} onClick={() => accepting.mutate({ body: { version } })}>
            {t('privacy.accept')}
          </Button>
        )}
      </PolicyText>
    </Page>
  );
}
