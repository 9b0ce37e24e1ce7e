import { Button } from '@mantine/core';
import { IconIdBadge2 } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { associationLinks } from '../../../features/association/web/links.ts';
import { MemberCard } from '../../../features/association/web/member-card.tsx';
import { CashbackBalance } from '../../../features/member-benefits/web/cashback-balance.tsx';
import { api } from '../../../platform/web/api/client.ts';
import { EmptyState } from '../../../platform/web/feedback/empty-state.tsx';
import { Loaded } from '../../../platform/web/feedback/loaded.tsx';
import { Link } from '../../../platform/web/navigation/link.tsx';
import { Page } from '../../../platform/web/page/page.tsx';
import { Section } from '../../../platform/web/page/section.tsx';

export default function OwnCardScreen(): ReactElement {
  const { t } = useTranslation(['association', 'member-benefits']);
  const query = api.useQuery('get', '/api/v1/me/membership');
  const active = query.data?.membership?.state === 'active';
  return (
    <Page title={t('card.title')} description={active && t('card.description')} width="narrow">
      <Loaded query={query}>
        {({ membership }) => (
          <>
            {active ? <MemberCard /> : <NoCard ended={membership?.state === 'ended'} />}
            {membership?.joinedOn && <CashbackBalance />}
          </>
        )}
      </Loaded>
    </Page>
  );
}

function NoCard({ ended }: { ended: boolean }): ReactElement {
  const { t } = useTranslation('association');
  const action = (
    <Button component={Link} to={associationLinks.ownMembership} size="md">
      {t('own.title')}
    </Button>
  );
  return (
    <Section>
      <EmptyState
        icon={IconIdBadge2}
        title={t(ended ? 'card.ended' : 'card.none')}
        description={t(ended ? 'card.endedNext' : 'card.noneNext')}
        action={action}
      />
    </Section>
  );
}
