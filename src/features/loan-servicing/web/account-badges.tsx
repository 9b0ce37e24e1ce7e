import { Group } from '@mantine/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { StatusBadge } from '../../../platform/web/display/status-badge.tsx';
import type { Account } from '../schemas.ts';

const tones = { running: 'info', settled: 'success', 'written-off': 'neutral' } as const;

export function AccountBadges({ account }: { account: Account }): ReactElement {
  const { t } = useTranslation('loan-servicing');
  const { stage, arrears, owedBack, contractEndedOn } = account;
  return (
    <Group gap={6}>
      {arrears > 0 ? (
        <StatusBadge tone="danger">{t('states.arrears')}</StatusBadge>
      ) : (
        stage && <StatusBadge tone={tones[stage]}>{t(`states.${stage}`)}</StatusBadge>
      )}
      {owedBack !== 0 && <StatusBadge tone="warning">{t('states.owed-back')}</StatusBadge>}
      {contractEndedOn && stage === 'running' && <StatusBadge>{t('states.terminated')}</StatusBadge>}
    </Group>
  );
}
