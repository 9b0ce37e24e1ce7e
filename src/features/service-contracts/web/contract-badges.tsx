import { Group } from '@mantine/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { StatusBadge } from '../../../platform/web/display/status-badge.tsx';
import type { ContractSummary } from '../schemas.ts';

const tones = { scheduled: 'info', 'in-force': 'success', ended: 'neutral' } as const;

export function ContractBadges({
  state,
  adjustmentDue,
}: Pick<ContractSummary, 'state' | 'adjustmentDue'>): ReactElement {
  const { t } = useTranslation('service-contracts');
  return (
    <Group gap={6}>
      <StatusBadge tone={tones[state]}>{t(`states.${state}`)}</StatusBadge>
      {adjustmentDue && <StatusBadge tone="warning">{t('due')}</StatusBadge>}
    </Group>
  );
}
