import { Group } from '@mantine/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { StatusBadge } from '../../../platform/web/display/status-badge.tsx';
import type { Tone } from '../../../platform/web/display/tone.ts';
import type { DocumentState, ExpiryStanding } from '../schemas.ts';
import type { WorkerDocument } from './document.ts';

const toneOfState: Record<DocumentState, Tone> = {
  pending: 'warning',
  review: 'danger',
  answered: 'info',
  approved: 'success',
  refused: 'danger',
  cancelled: 'neutral',
};

const toneOfExpiry: Record<ExpiryStanding, Tone> = {
  valid: 'success',
  expiring: 'warning',
  expired: 'danger',
  renewed: 'neutral',
};

/** Its state, in the words of what was asked of the worker. */
export function DocumentBadge({ document }: { document: WorkerDocument }): ReactElement {
  const { t } = useTranslation('documents');
  const { state, mode, supersededById } = document;
  if (supersededById) return <StatusBadge tone="neutral">{t('superseded')}</StatusBadge>;
  const label = state === 'pending' || state === 'approved' ? t(`${state}.${mode}`) : t(`state.${state}`);
  return <StatusBadge tone={toneOfState[state]}>{label}</StatusBadge>;
}

export function ExpiryBadge({ expiry }: { expiry: ExpiryStanding }): ReactElement {
  const { t } = useTranslation('documents');
  return <StatusBadge tone={toneOfExpiry[expiry]}>{t(`expiry.${expiry}`)}</StatusBadge>;
}

/** Its state, and whatever else calls for attention. */
export function DocumentBadges({ document }: { document: WorkerDocument }): ReactElement {
  const { t } = useTranslation('documents');
  const { visible, expiry } = document;
  return (
    <Group gap={6}>
      <DocumentBadge document={document} />
      {(expiry === 'expiring' || expiry === 'expired') && <ExpiryBadge expiry={expiry} />}
      {!visible && <StatusBadge tone="neutral">{t('hidden')}</StatusBadge>}
    </Group>
  );
}
