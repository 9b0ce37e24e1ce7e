import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { StatusBadge } from '../../../platform/web/display/status-badge.tsx';
import type { Tone } from '../../../platform/web/display/tone.ts';
import type { AdmissionState, ItemState } from '../schemas.ts';

const tones: Record<AdmissionState, Tone> = {
  invited: 'neutral',
  filling: 'info',
  review: 'warning',
  returned: 'info',
  approved: 'success',
  cancelled: 'neutral',
  abandoned: 'neutral',
};

export function AdmissionBadge({ state, linkExpired }: { state: AdmissionState; linkExpired: boolean }): ReactElement {
  const { t } = useTranslation('admissions');
  if (linkExpired && state !== 'approved') return <StatusBadge tone="danger">{t('state.linkExpired')}</StatusBadge>;
  return <StatusBadge tone={tones[state]}>{t(`state.${state}`)}</StatusBadge>;
}

const itemTones: Record<ItemState, Tone> = {
  empty: 'neutral',
  filled: 'info',
  returned: 'danger',
  accepted: 'success',
};

export function ItemBadge({ state, required }: { state: ItemState; required: boolean }): ReactElement {
  const { t } = useTranslation('admissions');
  const standing = state === 'empty' && !required ? 'optional' : state;
  return <StatusBadge tone={itemTones[state]}>{t(`itemState.${standing}`)}</StatusBadge>;
}
