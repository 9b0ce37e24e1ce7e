import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { StatusBadge } from '../../../platform/web/display/status-badge.tsx';
import type { Solution, SolutionRequest } from './solution.ts';

const standingTones = { included: 'success', available: 'info', requested: 'warning', unavailable: 'neutral' } as const;
const stateTones = { open: 'warning', answered: 'success', withdrawn: 'neutral' } as const;

export function StandingBadge({ standing }: Pick<Solution, 'standing'>): ReactElement {
  const { t } = useTranslation('solutions');
  return <StatusBadge tone={standingTones[standing]}>{t(`standing.${standing}`)}</StatusBadge>;
}

export function RequestBadge({ state }: Pick<SolutionRequest, 'state'>): ReactElement {
  const { t } = useTranslation('solutions');
  return <StatusBadge tone={stateTones[state]}>{t(`state.${state}`)}</StatusBadge>;
}
