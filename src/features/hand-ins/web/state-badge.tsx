import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { StatusBadge } from '../../../platform/web/display/status-badge.tsx';
import type { Tone } from '../../../platform/web/display/tone.ts';
import type { HandInState, HandInView } from '../schemas.ts';

const tones: Record<HandInState, Tone> = {
  pending: 'warning',
  answered: 'info',
  review: 'warning',
  approved: 'success',
  cancelled: 'neutral',
};

export function HandInBadge({ handIn: { state, overdue } }: { handIn: HandInView }): ReactElement {
  const { t } = useTranslation('hand-ins');
  return (
    <StatusBadge tone={overdue ? 'danger' : tones[state]}>
      {t(`state.${state}`)}
      {overdue && ` · ${t('overdue')}`}
    </StatusBadge>
  );
}
