import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { StatusBadge } from '../../../platform/web/display/status-badge.tsx';
import type { Tone } from '../../../platform/web/display/tone.ts';
import type { CardState, OrderState } from '../schemas.ts';

const cardTones: Record<CardState, Tone> = { stock: 'info', active: 'success', blocked: 'danger', replaced: 'neutral' };
const orderTones: Record<OrderState, Tone> = {
  requested: 'warning',
  accepted: 'info',
  shipped: 'success',
  refused: 'danger',
  cancelled: 'neutral',
};

export function CardBadge({ state }: { state: CardState }): ReactElement {
  const { t } = useTranslation('card-programme');
  return <StatusBadge tone={cardTones[state]}>{t(`cardStates.${state}`)}</StatusBadge>;
}

export function OrderBadge({ state }: { state: OrderState }): ReactElement {
  const { t } = useTranslation('card-programme');
  return <StatusBadge tone={orderTones[state]}>{t(`orderStates.${state}`)}</StatusBadge>;
}
