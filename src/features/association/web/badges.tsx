import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { StatusBadge } from '../../../platform/web/display/status-badge.tsx';
import type { MembershipState, PartnerState } from '../schemas.ts';

export const membershipTones = {
  unsigned: 'warning',
  waiting: 'info',
  active: 'success',
  denied: 'danger',
  withdrawn: 'neutral',
  ended: 'neutral',
} as const;
const partnerTones = { invited: 'warning', active: 'success', declined: 'danger', ended: 'neutral' } as const;

export function MembershipBadge({ state }: { state: MembershipState }): ReactElement {
  const { t } = useTranslation('association');
  return <StatusBadge tone={membershipTones[state]}>{t(`membershipState.${state}`)}</StatusBadge>;
}

export function PartnerBadge({ state }: { state: PartnerState }): ReactElement {
  const { t } = useTranslation('association');
  return <StatusBadge tone={partnerTones[state]}>{t(`partnerState.${state}`)}</StatusBadge>;
}
