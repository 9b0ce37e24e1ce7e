import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { StatusBadge } from '../../../platform/web/display/status-badge.tsx';
import type { Tone } from '../../../platform/web/display/tone.ts';
import type { OfferStatus, VoucherState } from '../schemas.ts';

const offerTones: Record<OfferStatus, Tone> = {
  open: 'success',
  scheduled: 'info',
  'sold-out': 'warning',
  ended: 'neutral',
  paused: 'neutral',
};
const voucherTones: Record<VoucherState, Tone> = {
  valid: 'success',
  used: 'info',
  expired: 'neutral',
  cancelled: 'neutral',
};

export function OfferBadge({ status }: { status: OfferStatus }): ReactElement {
  const { t } = useTranslation('club');
  return <StatusBadge tone={offerTones[status]}>{t(`status.${status}`)}</StatusBadge>;
}

export function VoucherBadge({ state }: { state: VoucherState }): ReactElement {
  const { t } = useTranslation('club');
  return <StatusBadge tone={voucherTones[state]}>{t(`state.${state}`)}</StatusBadge>;
}
