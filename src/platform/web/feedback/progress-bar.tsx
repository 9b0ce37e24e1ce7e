import { Group, Progress, Stack, Text } from '@mantine/core';
import type { ReactElement } from 'react';
import { colorOfTone, type Tone } from '../display/tone.ts';

interface ProgressBarProps {
  label: string;
  /** From 0 to 1, or null while the size of the work is unknown. */
  value: number | null;
  /** Shown instead of the percentage, such as "40 de 120". */
  detail?: string;
  tone?: Tone;
}

export function ProgressBar({ label, value, detail, tone = 'accent' }: ProgressBarProps): ReactElement {
  const percent = value === null ? undefined : Math.floor(Math.min(Math.max(value || 0, 0), 1) * 100);
  return (
    <Stack gap={6}>
      <Group justify="space-between" gap="xs" wrap="nowrap" align="baseline">
        <Text size="sm" fw={540}>
          {label}
        </Text>
        <Text size="sm" c="dimmed" className="tabular" flex="none">
          {detail ?? (percent === undefined ? '' : `${percent}%`)}
        </Text>
      </Group>
      <Progress.Root radius="xl" role="progressbar" aria-label={label} aria-valuenow={percent} transitionDuration={200}>
        <Progress.Section withAria={false} value={percent ?? 100} color={colorOfTone[tone]} animated={value === null} />
      </Progress.Root>
    </Stack>
  );
}
