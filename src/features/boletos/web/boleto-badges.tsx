import { Group } from '@mantine/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { StatusBadge } from '../../../platform/web/display/status-badge.tsx';
import type { Tone } from '../../../platform/web/display/tone.ts';
import type { BoletoDetail, BoletoState } from '../schemas.ts';

const tones: Record<BoletoState, Tone> = {
  'awaiting-generation': 'neutral',
  'awaiting-sending': 'neutral',
  'awaiting-confirmation': 'info',
  registered: 'warning',
  paid: 'success',
  denied: 'danger',
  'written-off': 'neutral',
  cancelled: 'neutral',
};

export function BoletoBadges({ state, method, flag }: Pick<BoletoDetail, 'state' | 'method' | 'flag'>): ReactElement {
  const { t } = useTranslation('boletos');
  const word = state === 'awaiting-generation' && method === 'pix' ? 'awaiting-qr' : state;
  return (
    <Group gap={6}>
      <StatusBadge tone={tones[state]}>{t(`states.${word}`)}</StatusBadge>
      {flag && <StatusBadge tone="danger">{t(`flags.${flag}`)}</StatusBadge>}
    </Group>
  );
}
