import { Button, Group, Stack, Text, Title } from '@mantine/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { api, client } from '../../../platform/web/api/client.ts';
import { confirm } from '../../../platform/web/dialogs/confirm.ts';
import { Description, DescriptionList } from '../../../platform/web/display/description-list.tsx';
import { Loaded } from '../../../platform/web/feedback/loaded.tsx';
import { formatDay } from '../../../rules/calendar.ts';
import classes from './member-card.module.css';

/** For an active member. */
export function MemberCard(): ReactElement {
  const { t } = useTranslation('association');
  const query = api.useQuery('get', '/api/v1/me/membership/card');
  const replace = (): unknown =>
    confirm({
      title: t('card.replace'),
      message: t('card.replaceMessage'),
      confirmLabel: t('card.replace'),
      action: () => client.POST('/api/v1/me/membership/card/replacement'),
    });
  return (
    <Loaded query={query}>
      {(card) => (
        <>
          <div className={classes.card}>
            <Stack gap="sm" className={classes.holder}>
              <div>
                <Text fw={600} c="var(--accent-ink)">
                  {card.associationName}
                </Text>
                <Title order={2}>{card.name}</Title>
                <Text size="sm" c="dimmed">
                  {card.companyName}
                </Text>
              </div>
              <DescriptionList>
                <Description label={t('field.number')}>{card.number}</Description>
                <Description label={t('field.joinedOn')}>{formatDay(card.joinedOn)}</Description>
              </DescriptionList>
            </Stack>
            <img className={classes.qr} src={card.qr} alt={t('card.qr')} width={220} height={220} />
          </div>
          <Group gap="sm">
            <Button component="a" href={card.link} target="_blank" rel="noreferrer" variant="default" size="md">
              {t('card.preview')}
            </Button>
            <Button variant="default" size="md" onClick={replace}>
              {t('card.replace')}
            </Button>
          </Group>
        </>
      )}
    </Loaded>
  );
}
