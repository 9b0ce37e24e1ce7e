import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { StatusBadge } from '../../../platform/web/display/status-badge.tsx';
import type { ValueSource } from '../schemas.ts';

export function SourceBadge({ source }: { source: ValueSource }): ReactElement {
  const { t } = useTranslation('price-indexes');
  return <StatusBadge tone={source === 'fictional' ? 'warning' : 'neutral'}>{t(`sources.${source}`)}</StatusBadge>;
}
