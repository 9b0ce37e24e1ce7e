import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { StatusBadge } from '../../../../platform/web/display/status-badge.tsx';
import type { SupportRequestState } from '../../schemas.ts';

const tones = { open: 'warning', answered: 'success', closed: 'neutral' } as const;

export function RequestBadge({ state }: { state: SupportRequestState }): ReactElement {
  const { t } = useTranslation('desk');
  return <StatusBadge tone={tones[state]}>{t(`state.${state}`)}</StatusBadge>;
}
