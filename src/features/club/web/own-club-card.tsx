import { Button, Group, Text } from '@mantine/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { client } from '../../../platform/web/api/client.ts';
import { confirm } from '../../../platform/web/dialogs/confirm.ts';
import { Notice } from '../../../platform/web/feedback/notice.tsx';
import { Section } from '../../../platform/web/page/section.tsx';
import { dayOf, formatDay } from '../../../rules/calendar.ts';
import { formatPhone } from '../../../rules/identity.ts';
import type { OwnClub } from './consent-form.tsx';

export function OwnClubCard({ club, onJoin }: { club: OwnClub; onJoin: () => void }): ReactElement {
  const { t } = useTranslation('club');
  const { consent, offered, url } = club;
  const leave = (id: string): Promise<boolean> =>
    confirm({
      title: t('consent.revoke'),
      message: t('consent.revokeMessage'),
      confirmLabel: t('consent.revoke'),
      danger: true,
      action: () => client.POST('/api/v1/me/club-consents/{id}/revocation', { params: { path: { id } } }),
    });

  return (
    <Section title={club.name} description={club.description}>
      {!offered && <Notice tone="info">{t('consent.withdrawn')}</Notice>}
      {consent && (
        <Text size="sm" style={{ overflowWrap: 'anywhere' }}>
          {t('consent.since', {
            day: formatDay(dayOf(new Date(consent.givenAt))),
            email: consent.email,
            cellPhone: formatPhone(consent.cellPhone ?? ''),
          })}
        </Text>
      )}
      <Group gap="xs">
        {offered && (
          <Button size="md" variant={consent ? 'default' : 'filled'} onClick={onJoin}>
            {t(consent ? 'consent.correct' : 'consent.join')}
          </Button>
        )}
        {url && (
          <Button size="md" variant="default" component="a" href={url} target="_blank" rel="noopener noreferrer">
            {t('openSite')}
          </Button>
        )}
        {consent && (
          <Button size="md" variant="default" onClick={() => leave(consent.id)}>
            {t('consent.revoke')}
          </Button>
        )}
      </Group>
    </Section>
  );
}
