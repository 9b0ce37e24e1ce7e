import { Button, Group, Paper, SimpleGrid, Stack, Text, Title } from '@mantine/core';
import { IconGift } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { bodyOf, client } from '../../../platform/web/api/client.ts';
import type { ItemOf } from '../../../platform/web/api/types.ts';
import { confirm } from '../../../platform/web/dialogs/confirm.ts';
import { Dialog } from '../../../platform/web/dialogs/dialog.tsx';
import { useDialog } from '../../../platform/web/dialogs/use-dialog.ts';
import { StatusBadge } from '../../../platform/web/display/status-badge.tsx';
import { reportProblem } from '../../../platform/web/feedback/report-problem.ts';
import { SelectFilter } from '../../../platform/web/list/filters.tsx';
import { ListFrame } from '../../../platform/web/list/list-frame.tsx';
import { ListToolbar } from '../../../platform/web/list/list-toolbar.tsx';
import { useList } from '../../../platform/web/list/use-list.ts';
import { formatDay } from '../../../rules/calendar.ts';
import { type OwnVoucher, offerCategories } from '../schemas.ts';
import type { OwnClub, OwnClubs } from './consent-form.tsx';
import { VoucherFace } from './own-vouchers.tsx';

type Offer = ItemOf<'/api/v1/me/club-offers'>;
type CatalogueProps = Pick<OwnClubs, 'clubs' | 'places'> & { onJoin: (club: OwnClub) => void };

export function Catalogue({ clubs, places, onJoin }: CatalogueProps): ReactElement {
  const { t } = useTranslation('club');
  const list = useList('/api/v1/me/club-offers', { filters: ['category', 'place'], pageSize: 12 });
  const showing = useDialog<OwnVoucher>();

  async function redeem(offer: Offer): Promise<void> {
    const club = clubs.find(({ id }) => id === offer.clubId);
    if (club && !club.consent) return onJoin(club);
    let voucher: OwnVoucher | undefined;
    const action = async (): Promise<void> => {
      voucher = await bodyOf(client.POST('/api/v1/me/club-vouchers', { body: { offerId: offer.id } }));
    };
    const message = t('offer.redeemMessage', { count: offer.validDays, limit: offer.personLimit });
    if (offer.held) await action().catch(reportProblem);
    else await confirm({ title: offer.title, message, confirmLabel: t('offer.redeem'), action });
    if (voucher) showing.open(voucher);
  }

  return (
    <Stack>
      <ListToolbar list={list} search={t('offer.search')}>
        <SelectFilter
          list={list}
          name="category"
          label={t('offer.category')}
          options={offerCategories.map((value) => ({ value, label: t(`category.${value}`) }))}
        />
        <SelectFilter
          list={list}
          name="place"
          label={t('offer.city')}
          options={places.map(({ key, name }) => ({ value: key, label: name }))}
        />
      </ListToolbar>
      <ListFrame list={list} empty={{ icon: IconGift, title: t('offer.empty'), description: t('noneNext') }}>
        <SimpleGrid cols={{ base: 1, sm: 2 }} p="md">
          {list.items.map((offer) => (
            <OfferCard
              key={offer.id}
              offer={offer}
              joined={clubs.some(({ id, consent }) => id === offer.clubId && consent)}
              onRedeem={() => redeem(offer)}
            />
          ))}
        </SimpleGrid>
      </ListFrame>
      <Dialog dialog={showing} title={showing.subject?.title ?? ''} description={showing.subject?.partnerName}>
        {showing.subject && <VoucherFace voucher={showing.subject} />}
      </Dialog>
    </Stack>
  );
}

function OfferCard({ offer, joined, onRedeem }: { offer: Offer; joined: boolean; onRedeem: () => void }): ReactElement {
  const { t } = useTranslation('club');
  const { city, state, endsOn, remaining } = offer;
  const facts = [
    city ? `${city}/${state}` : t('offer.everywhere'),
    endsOn && t('offer.until', { day: formatDay(endsOn) }),
    remaining && t('offer.remaining', { count: remaining }),
  ];
  const act = offer.held ? 'offer.showVoucher' : joined ? 'offer.redeem' : 'offer.joinToRedeem';
  return (
    <Paper component="article" withBorder p="md" miw={0}>
      <Stack gap="xs" h="100%" style={{ overflowWrap: 'anywhere' }}>
        <Group>
          <StatusBadge tone="accent">{t(`category.${offer.category}`)}</StatusBadge>
        </Group>
        <Title order={2}>{offer.title}</Title>
        <Text size="sm" fw={560}>
          {offer.partnerName}
        </Text>
        <Text size="sm" style={{ whiteSpace: 'pre-line' }}>
          {offer.description}
        </Text>
        <Text fz={13} c="dimmed" mb="auto">
          {facts.filter(Boolean).join(' · ')}
        </Text>
        {offer.can.redeem ? (
          <Button size="md" variant={offer.held ? 'default' : 'light'} onClick={onRedeem}>
            {t(act)}
          </Button>
        ) : (
          <Text size="sm" fw={560}>
            {t(offer.status === 'sold-out' ? 'status.sold-out' : 'offer.limitReached')}
          </Text>
        )}
      </Stack>
    </Paper>
  );
}
