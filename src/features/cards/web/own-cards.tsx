import { Button, Group, Stack, Text } from '@mantine/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { api, client } from '../../../platform/web/api/client.ts';
import type { ItemOf } from '../../../platform/web/api/types.ts';
import { confirm } from '../../../platform/web/dialogs/confirm.ts';
import { Dialog } from '../../../platform/web/dialogs/dialog.tsx';
import { useDialog } from '../../../platform/web/dialogs/use-dialog.ts';
import { Money } from '../../../platform/web/display/money.tsx';
import { Notice } from '../../../platform/web/feedback/notice.tsx';
import { useList } from '../../../platform/web/list/use-list.ts';
import { Section } from '../../../platform/web/page/section.tsx';
import { usePermission } from '../../../platform/web/session/use-me.ts';
import { CardBadge } from '../../card-programme/web/badges.tsx';
import { Statement } from '../../ledger/web/statement.tsx';

type OwnCard = ItemOf<'/api/v1/me/cards'>;

/** A section for each of the worker's cards, and nothing when they have none. */
export function OwnCards(): ReactElement {
  const enabled = usePermission('cards.own');
  const { data } = api.useQuery('get', '/api/v1/me/cards', {}, { enabled });
  return (
    <>
      {data?.items.map((card) => (
        <OwnCardSection key={card.id} card={card} />
      ))}
    </>
  );
}

function OwnCardSection({ card }: { card: OwnCard }): ReactElement {
  const { t } = useTranslation('cards');
  const reading = useDialog();
  const title = t('own.title', { lastFour: card.lastFour });
  const askToBlock = (): Promise<boolean> =>
    confirm({
      title: t('own.block'),
      message: t('own.blockMessage'),
      confirmLabel: t('own.block'),
      danger: true,
      action: () => client.POST('/api/v1/me/cards/{id}/block', { params: { path: { id: card.id } } }),
    });

  return (
    <Section title={title} description={card.companyName} actions={<CardBadge state={card.state} />}>
      <Stack gap="sm">
        {card.state !== 'replaced' && (
          <div>
            <Text size="sm" c="dimmed">
              {t('balance')}
            </Text>
            <Money value={card.balance} fz={26} fw={620} />
            <Text size="sm" c="dimmed">
              {t('own.balanceNote')}
            </Text>
          </div>
        )}
        {card.state === 'blocked' && <Notice tone="warning">{t('own.blocked')}</Notice>}
        <Group gap="sm">
          <Button size="md" variant="default" onClick={() => reading.open()}>
            {t('own.statement')}
          </Button>
          {card.can.block && (
            <Button size="md" variant="default" onClick={askToBlock}>
              {t('own.lost')}
            </Button>
          )}
        </Group>
      </Stack>
      <Dialog dialog={reading} title={title} size="xl">
        <OwnStatement id={card.id} />
      </Dialog>
    </Section>
  );
}

function OwnStatement({ id }: { id: string }): ReactElement {
  const { t } = useTranslation('cards');
  const list = useList('/api/v1/me/cards/{id}/statement', { path: { id }, filters: ['period'], prefix: 'card-' });
  return <Statement list={list} balanceLabel={t('runningTotal')} />;
}
