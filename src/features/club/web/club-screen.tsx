import { Stack, Tabs } from '@mantine/core';
import { IconGift } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '../../../platform/web/api/client.ts';
import { Dialog } from '../../../platform/web/dialogs/dialog.tsx';
import { useDialog } from '../../../platform/web/dialogs/use-dialog.ts';
import { EmptyState } from '../../../platform/web/feedback/empty-state.tsx';
import { Loaded } from '../../../platform/web/feedback/loaded.tsx';
import { useSearchParams } from '../../../platform/web/navigation/use-location.ts';
import { Page } from '../../../platform/web/page/page.tsx';
import { Catalogue } from './catalogue.tsx';
import { ConsentForm, type OwnClub } from './consent-form.tsx';
import { OwnClubCard } from './own-club-card.tsx';
import { OwnVouchers } from './own-vouchers.tsx';

const tabs = ['offers', 'ownVouchers', 'participation'] as const;

export default function ClubScreen(): ReactElement {
  const { t } = useTranslation('club');
  const query = api.useQuery('get', '/api/v1/me/clubs');
  const [params, changeParams] = useSearchParams();
  const tab = tabs.find((name) => name === params.tab) ?? 'offers';
  const joining = useDialog<OwnClub>();

  return (
    <Page title={t('title')} description={t('hint')}>
      <Loaded query={query}>
        {({ clubs, places, contacts }) => (
          <>
            <Tabs value={tab} onChange={(next) => changeParams({ tab: next })} keepMounted={false}>
              <Tabs.List mb="lg">
                {tabs.map((name) => (
                  <Tabs.Tab key={name} value={name} py="sm" px="xs">
                    {t(`tabs.${name}`)}
                  </Tabs.Tab>
                ))}
              </Tabs.List>
              <Tabs.Panel value="offers">
                <Catalogue clubs={clubs} places={places} onJoin={joining.open} />
              </Tabs.Panel>
              <Tabs.Panel value="ownVouchers">
                <OwnVouchers />
              </Tabs.Panel>
              <Tabs.Panel value="participation">
                <Stack>
                  {clubs.map((club) => (
                    <OwnClubCard key={club.id} club={club} onJoin={() => joining.open(club)} />
                  ))}
                  {clubs.length === 0 && <EmptyState icon={IconGift} title={t('none')} description={t('noneNext')} />}
                </Stack>
              </Tabs.Panel>
            </Tabs>
            <Dialog dialog={joining} title={joining.subject?.name ?? ''}>
              {joining.subject && <ConsentForm club={joining.subject} contacts={contacts} onDone={joining.close} />}
            </Dialog>
          </>
        )}
      </Loaded>
    </Page>
  );
}
