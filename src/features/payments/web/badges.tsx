import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { StatusBadge } from '../../../platform/web/display/status-badge.tsx';
import type { Tone } from '../../../platform/web/display/tone.ts';
import type { BatchSummary, PaymentState } from '../schemas.ts';
import { type BatchStanding, standingOf } from './standing.ts';

export const toneOfPayment: Record<PaymentState, Tone> = {
  pending: 'neutral',
  'awaiting-sending': 'accent',
  'awaiting-confirmation': 'info',
  paid: 'success',
  denied: 'danger',
  returned: 'danger',
  reversed: 'warning',
  'awaiting-reprocessing': 'warning',
  'awaiting-boleto': 'info',
  'awaiting-qr-code': 'info',
  reprocessed: 'neutral',
  cancelled: 'neutral',
  skipped: 'neutral',
};

export function PaymentBadge({ state }: { state: PaymentState }): ReactElement {
  const { t } = useTranslation('payments');
  return <StatusBadge tone={toneOfPayment[state]}>{t(`state.${state}`)}</StatusBadge>;
}

const toneOfStanding: Record<BatchStanding, Tone> = {
  draft: 'neutral',
  'awaiting-approval': 'info',
  'awaits-me': 'warning',
  approved: 'accent',
  sent: 'info',
  failures: 'danger',
  settled: 'success',
  recorded: 'success',
  cancelled: 'neutral',
};

export function BatchBadge({ batch }: { batch: BatchSummary }): ReactElement {
  const { t } = useTranslation('payments');
  const standing = standingOf(batch);
  const isRefined =
    standing === 'awaits-me' || standing === 'sent' || standing === 'failures' || standing === 'settled';
  return (
    <StatusBadge tone={toneOfStanding[standing]}>
      {isRefined ? t(`standing.${standing}`) : t(`batchState.${standing}`)}
    </StatusBadge>
  );
}
