import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { StatusBadge } from '../../../platform/web/display/status-badge.tsx';
import type { Tone } from '../../../platform/web/display/tone.ts';
import type { LoanStage, LoanState, LoanSummary } from '../schemas.ts';

export type Standing = LoanState | LoanStage | 'withdrawn';

export const standingOf = ({ state, stage, withdrawnOn }: LoanSummary): Standing =>
  withdrawnOn && stage === 'running' ? 'withdrawn' : (stage ?? state);

export const tones: Record<Standing, Tone> = {
  'waiting-to-join': 'neutral',
  waiting: 'info',
  'under-analysis': 'info',
  'waiting-documentation': 'warning',
  approved: 'success',
  denied: 'danger',
  refused: 'neutral',
  'awaiting-signature': 'warning',
  'awaiting-payout': 'info',
  running: 'accent',
  withdrawn: 'warning',
  settled: 'success',
  'written-off': 'danger',
};

export function LoanBadge({ loan }: { loan: LoanSummary }): ReactElement {
  const { t } = useTranslation('loans');
  const standing = standingOf(loan);
  return <StatusBadge tone={tones[standing]}>{t(`standing.${standing}`)}</StatusBadge>;
}
