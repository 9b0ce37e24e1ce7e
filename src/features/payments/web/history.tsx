import { Stack, Text, ThemeIcon } from '@mantine/core';
import { IconPointFilled } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Instant } from '../../../platform/web/display/instant.tsx';
import classes from '../../../platform/web/display/timeline.module.css';
import { Section } from '../../../platform/web/page/section.tsx';

interface HistoryEvent {
  title: string;
  at: string;
  actorName: string | null;
  note: string | null;
}

export function History({ events }: { events: HistoryEvent[] }): ReactElement | null {
  const { t } = useTranslation('payments');
  if (events.length === 0) return null;
  return (
    <Section title={t('history')}>
      <ol className={classes.timeline}>
        {events.map(({ title, at, actorName, note }, position) => (
          <li key={position}>
            <ThemeIcon variant="light" color="gray" size={28} radius="xl" flex="none">
              <IconPointFilled size={14} aria-hidden />
            </ThemeIcon>
            <Stack gap={0} miw={0} style={{ overflowWrap: 'anywhere' }}>
              <Text size="sm" fw={560}>
                {title}
              </Text>
              {note && <Text size="sm">{note}</Text>}
              <Text fz={13} c="dimmed">
                <Instant value={at} />
                {actorName && ` · ${actorName}`}
              </Text>
            </Stack>
          </li>
        ))}
      </ol>
    </Section>
  );
}
