import { Button } from '@mantine/core';
import { IconSignature } from '@tabler/icons-react';
import { type ReactElement, useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '../../../platform/web/api/client.ts';
import { EmptyState } from '../../../platform/web/feedback/empty-state.tsx';
import { Loaded, Loading } from '../../../platform/web/feedback/loaded.tsx';
import { Link } from '../../../platform/web/navigation/link.tsx';
import { useSearchParams } from '../../../platform/web/navigation/use-location.ts';
import { Page } from '../../../platform/web/page/page.tsx';
import { useIsGuest } from '../../guests/web/use-is-guest.ts';
import { signatureLinks } from '../../signatures/links.ts';
import { type SigningBase, signingPath } from '../../signatures/web/signing-calls.ts';
import { SigningFlow } from '../../signatures/web/signing-flow.tsx';
import { PrivacyStep } from './privacy-step.tsx';

/** Reading and signing are one screen. Without `?id=`, it opens the first document that waits. */
export default function DocumentScreen(): ReactElement {
  const [{ id }] = useSearchParams();
  const base = useIsGuest() ? 'guest' : 'me';
  return <PrivacyStep>{id ? <SigningFlow key={id} base={base} id={id} /> : <FirstWaiting base={base} />}</PrivacyStep>;
}

function FirstWaiting({ base }: { base: SigningBase }): ReactElement {
  const { t } = useTranslation('outside-signers');
  const [, changeParams] = useSearchParams();
  const query = api.useQuery('get', signingPath(base, ''), { params: { query: { pending: 'true', limit: 1 } } });
  const id = query.data?.items[0]?.id;
  useEffect(() => {
    if (id) changeParams({ id });
  }, [id, changeParams]);

  const toList = (
    <Button component={Link} to={signatureLinks.list('signature')} variant="default" size="md">
      {t('none.next')}
    </Button>
  );
  return (
    <Page title={t('list.title')}>
      <Loaded query={query}>
        {() => (id ? <Loading /> : <EmptyState icon={IconSignature} title={t('none.title')} action={toList} />)}
      </Loaded>
    </Page>
  );
}
