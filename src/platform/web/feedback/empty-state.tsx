import { Group, Stack, Text, ThemeIcon } from '@mantine/core';
import type { TablerIcon } from '@tabler/icons-react';
import type { ReactElement, ReactNode } from 'react';
import { colorOfTone, type Tone } from '../display/tone.ts';

export interface EmptyStateProps {
  icon: TablerIcon;
  title: string;
  /** What to do next. */
  description?: ReactNode;
  action?: ReactNode;
  tone?: Tone;
}

export function EmptyState({ icon: Icon, title, description, action, tone = 'accent' }: EmptyStateProps): ReactElement {
  return (
    <Stack align="center" gap={4} px="md" py={48} ta="center">
      <ThemeIcon variant="light" color={colorOfTone[tone]} size={52} radius="lg" mb="sm">
        <Icon size={26} aria-hidden />
      </ThemeIcon>
      <Text fw={600}>{title}</Text>
      {description && (
        <Text c="dimmed" size="sm" maw={400} style={{ textWrap: 'balance' }}>
          {description}
        </Text>
      )}
      {action && (
        <Group mt="md" gap="xs" justify="center">
          {action}
        </Group>
      )}
    </Stack>
  );
}
