import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { StatusBadge } from '../../../platform/web/display/status-badge.tsx';
import type { Invitation } from '../schemas.ts';

export function PassBadge({ pass }: Pick<Invitation, 'pass'>): ReactElement {
  const { t } = useTranslation('outside-signers');
  if (!pass) return <StatusBadge tone="neutral">{t('pass.none')}</StatusBadge>;
  if (pass.expired) return <StatusBadge tone="warning">{t('pass.expired')}</StatusBadge>;
  return <StatusBadge tone="info">{t(pass.handedOverBy ? 'pass.handedOver' : 'pass.sent')}</StatusBadge>;
}
