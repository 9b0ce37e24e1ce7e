import { Group, Paper, Stack, Text, Title } from '@mantine/core';
import type { ReactElement, ReactNode } from 'react';

interface SectionProps {
  title?: string;
  description?: ReactNode;
  actions?: ReactNode;
  children?: ReactNode;
}

/** A card on the page, for one subject. It spaces its children evenly. */
export function Section({ title, description, actions, children }: SectionProps): ReactElement {
  return (
    <Paper component="section" withBorder shadow="xs" p={{ base: 'md', sm: 'lg' }} miw={0}>
      <Stack gap="md">
        {(title || actions) && (
          <Group justify="space-between" gap="xs">
            <div style={{ flex: '1 1 10rem' }}>
              {title && <Title order={2}>{title}</Title>}
              {description && (
                <Text component="div" c="dimmed" size="sm" mt={2}>
                  {description}
                </Text>
              )}
            </div>
            {actions && <Group gap="xs">{actions}</Group>}
          </Group>
        )}
        {children}
      </Stack>
    </Paper>
  );
}
