import { Stack } from '@mantine/core';
import { IconGift } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '../../../platform/web/api/client.ts';
import { Dialog } from '../../../platform/web/dialogs/dialog.tsx';
import { useDialog } from '../../../platform/web/dialogs/use-dialog.ts';
import { EmptyState } from '../../../platform/web/feedback/empty-state.tsx';
import { Loaded } from '../../../platform/web/feedback/loaded.tsx';
import { AddressTabs } from '../../../platform/web/navigation/address-tabs.tsx';
import { Page } from '../../../platform/web/page/page.tsx';
import { Catalogue } from './catalogue.tsx';
import { ConsentForm, type OwnClub } from './consent-form.tsx';
import { OwnClubCard } from './own-club-card.tsx';
import { OwnVouchers } from './own-vouchers.tsx';

function Participation({ clubs, onJoin }: { clubs: OwnClub[]; onJoin: (club: OwnClub) => void }): ReactElement {
  const { t } = useTranslation('club');
  if (clubs.length === 0) return <EmptyState icon={IconGift} title={t('none')} description={t('noneNext')} />;
  return (
    <Stack>
      {clubs.map((club) => (
        <OwnClubCard key={club.id} club={club} onJoin={() => onJoin(club)} />
      ))}
    </Stack>
  );
}

export default function ClubScreen(): ReactElement {
  const { t } = useTranslation('club');
  const query = api.useQuery('get', '/api/v1/me/clubs');
  const joining = useDialog<OwnClub>();

  return (
    <Page title={t('title')} description={t('hint')}>
      <Loaded query={query}>
        {({ clubs, places, contacts }) => (
          <>
            <AddressTabs
              tabs={[
                {
                  value: 'offers',
                  label: t('tabs.offers'),
                  panel: <Catalogue clubs={clubs} places={places} onJoin={joining.open} />,
                },
                { value: 'vouchers', label: t('tabs.ownVouchers'), panel: <OwnVouchers /> },
                {
                  value: 'participation',
                  label: t('tabs.participation'),
                  panel: <Participation clubs={clubs} onJoin={joining.open} />,
                },
              ]}
            />
            <Dialog dialog={joining} title={joining.subject?.name ?? ''}>
              {joining.subject && <ConsentForm club={joining.subject} contacts={contacts} onDone={joining.close} />}
            </Dialog>
          </>
        )}
      </Loaded>
    </Page>
  );
}
