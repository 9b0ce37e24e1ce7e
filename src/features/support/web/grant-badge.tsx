import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { StatusBadge } from '../../../platform/web/display/status-badge.tsx';

const tones = { waiting: 'info', 'in-use': 'warning', expired: 'neutral', revoked: 'neutral' } as const;

export function GrantBadge({ state }: { state: keyof typeof tones }): ReactElement {
  const { t } = useTranslation('support');
  return <StatusBadge tone={tones[state]}>{t(`state.${state}`)}</StatusBadge>;
}
