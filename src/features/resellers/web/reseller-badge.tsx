import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { StatusBadge } from '../../../platform/web/display/status-badge.tsx';

export function ResellerBadge({ active }: { active: boolean }): ReactElement {
  const { t } = useTranslation('resellers');
  return <StatusBadge tone={active ? 'success' : 'neutral'}>{t(active ? 'active' : 'inactive')}</StatusBadge>;
}
