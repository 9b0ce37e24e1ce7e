import { Checkbox } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { type NoticeChannel, noticeChannels } from '../../../../platform/shared/channels.ts';
import { client } from '../../../../platform/web/api/client.ts';
import { queryClient } from '../../../../platform/web/api/query-client.ts';
import { Section } from '../../../../platform/web/page/section.tsx';
import type { Preferences } from '../../schemas.ts';
import classes from './preferences.module.css';
import { SettingRow } from './setting-row.tsx';

type Topic = Preferences['topics'][number];

export function TopicsSection({ channels, topics }: Preferences): ReactElement {
  const { t } = useTranslation('notifications/web/preferences');
  const shown = noticeChannels.filter(
    (channel) => channels[channel].state === 'ready' || topics.some(({ sends }) => sends[channel]),
  );
  if (shown.length === 0) return <Section title={t('topics.title')} description={t('topics.noChannel')} />;

  return (
    <Section title={t('topics.title')} description={t('topics.description')}>
      {topics.map((topic) => (
        <SettingRow key={topic.id} label={topic.name} detail={topic.description}>
          <div className={classes.switches}>
            {shown.map((channel) => (
              <ChannelSwitch
                key={channel}
                topic={topic}
                channel={channel}
                disabled={topic.locked || channels[channel].state !== 'ready'}
              />
            ))}
          </div>
        </SettingRow>
      ))}
    </Section>
  );
}

interface ChannelSwitchProps {
  topic: Topic;
  channel: NoticeChannel;
  disabled: boolean;
}

/** Saves at once, and goes back if the call fails. */
function ChannelSwitch({ topic, channel, disabled }: ChannelSwitchProps): ReactElement {
  const { t } = useTranslation('notifications/web/preferences');
  // The mutation's own state comes a moment after the click, in which the box would flicker back.
  const [chosen, setChosen] = useState<boolean | null>(null);
  const change = useMutation({
    // Quick clicks are saved in the order made.
    scope: { id: 'notification-preferences' },
    async mutationFn(enabled: boolean) {
      const choices = [{ topic: topic.id, channel, enabled }];
      await client.PATCH('/api/v1/me/notification-preferences', { body: { choices } });
      // Until the preferences have been read again, they still hold the old value.
      await queryClient.invalidateQueries(undefined, { cancelRefetch: false });
    },
  });

  return (
    <Checkbox
      label={t(`${channel}.name`)}
      disabled={disabled}
      checked={chosen ?? topic.sends[channel]}
      aria-busy={chosen !== null}
      onChange={({ currentTarget: { checked } }) => {
        setChosen(checked);
        change.mutate(checked, { onSettled: () => setChosen(null) });
      }}
    />
  );
}
