import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { StatusBadge } from '../../../../platform/web/display/status-badge.tsx';
import type { Tone } from '../../../../platform/web/display/tone.ts';
import type { OwnPayment, PaymentState } from '../../schemas.ts';

type OwnStanding = 'coming' | 'paid' | 'failed' | 'resending' | 'reversed';

const standings: Partial<Record<PaymentState, OwnStanding>> = {
  paid: 'paid',
  denied: 'failed',
  returned: 'failed',
  'awaiting-reprocessing': 'resending',
  reversed: 'reversed',
};

export const ownStandingOf = ({ state }: OwnPayment): OwnStanding => standings[state] ?? 'coming';

export const toneOfOwn: Record<OwnStanding, Tone> = {
  coming: 'info',
  paid: 'success',
  failed: 'warning',
  resending: 'warning',
  reversed: 'neutral',
};

export function OwnBadge({ payment }: { payment: OwnPayment }): ReactElement {
  const { t } = useTranslation('payments/web/own');
  const standing = ownStandingOf(payment);
  return <StatusBadge tone={toneOfOwn[standing]}>{t(`standing.${standing}`)}</StatusBadge>;
}
