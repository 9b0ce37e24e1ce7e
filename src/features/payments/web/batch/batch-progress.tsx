import { Group, Progress, Stack } from '@mantine/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Money } from '../../../../platform/web/display/money.tsx';
import { colorOfTone } from '../../../../platform/web/display/tone.ts';
import type { Batch } from '../../schemas.ts';
import { PaymentBadge, toneOfPayment } from '../badges.tsx';

export function BatchProgress({ batch: { byState } }: { batch: Batch }): ReactElement {
  const { t } = useTranslation('payments');
  const parts = byState.filter(({ state }) => state !== 'skipped').sort((one, other) => other.count - one.count);
  const whole = parts.reduce((total, { count }) => total + count, 0);
  return (
    <Stack gap="xs">
      <Progress.Root size="lg" radius="xl" aria-hidden>
        {parts.map(({ state, count }) => (
          <Progress.Section
            key={state}
            withAria={false}
            value={(100 * count) / whole}
            color={colorOfTone[toneOfPayment[state]]}
          />
        ))}
      </Progress.Root>
      <Group gap="lg" style={{ rowGap: 8 }}>
        {parts.map(({ state, count, amount }) => (
          <Group key={state} gap={6} fz="sm">
            <PaymentBadge state={state} />
            <span>
              {t('count', { count })} · <Money value={amount} />
            </span>
          </Group>
        ))}
      </Group>
    </Stack>
  );
}
