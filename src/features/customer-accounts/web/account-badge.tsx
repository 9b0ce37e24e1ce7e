import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { StatusBadge } from '../../../platform/web/display/status-badge.tsx';
import type { AccountState } from '../schemas.ts';

const tones = { trial: 'info', active: 'success', suspended: 'danger' } as const;

export function AccountBadge({ state }: { state: AccountState }): ReactElement {
  const { t } = useTranslation('customer-accounts');
  return <StatusBadge tone={tones[state]}>{t(`states.${state}`)}</StatusBadge>;
}
