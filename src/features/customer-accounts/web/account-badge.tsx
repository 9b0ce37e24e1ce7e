import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { StatusBadge } from '../../../platform/web/display/status-badge.tsx';
import type { Account } from './account.ts';

const tones = { trial: 'info', active: 'success', suspended: 'danger', merged: 'neutral' } as const;

export function AccountBadge({ account }: { account: Pick<Account, 'state' | 'suspendedBy'> }): ReactElement {
  const { t } = useTranslation('customer-accounts');
  const state = account.suspendedBy === 'merge' ? 'merged' : account.state;
  return <StatusBadge tone={tones[state]}>{t(`states.${state}`)}</StatusBadge>;
}
