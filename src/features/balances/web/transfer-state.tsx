import { Text } from '@mantine/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { ItemOf } from '../../../platform/web/api/types.ts';
import { StatusBadge } from '../../../platform/web/display/status-badge.tsx';
import type { Tone } from '../../../platform/web/display/tone.ts';
import { formatMoney } from '../../../rules/money.ts';

type Transfer = ItemOf<'/api/v1/transfers'>;

const tones = {
  done: 'success',
  'in-transit': 'warning',
  whole: 'success',
  part: 'info',
  none: 'neutral',
} satisfies Record<string, Tone>;

function outcomeOf({ state, amount, recovered }: Transfer): keyof typeof tones {
  if (state !== 'settled') return state;
  if (recovered === amount) return 'whole';
  return recovered ? 'part' : 'none';
}

export function TransferState({ transfer }: { transfer: Transfer }): ReactElement {
  const { t } = useTranslation('balances');
  const { state, amount, recovered } = transfer;
  const outcome = outcomeOf(transfer);
  return (
    <>
      <StatusBadge tone={tones[outcome]}>{t(`transfer.states.${outcome}`)}</StatusBadge>
      {state !== 'done' && (
        <Text size="xs" c="dimmed" mt={2}>
          {recovered === null
            ? t('transfer.awaiting')
            : t('transfer.outcome', { recovered: formatMoney(recovered), spent: formatMoney(amount - recovered) })}
        </Text>
      )}
    </>
  );
}
