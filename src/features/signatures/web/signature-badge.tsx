import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { StatusBadge } from '../../../platform/web/display/status-badge.tsx';
import type { Tone } from '../../../platform/web/display/tone.ts';
import type { SignatureState, SignatureSummary } from '../schemas.ts';

const tones: Record<SignatureState, Tone> = {
  pending: 'warning',
  approved: 'success',
  review: 'danger',
  refused: 'danger',
  cancelled: 'neutral',
};

export function SignatureBadge({ summary }: { summary: SignatureSummary }): ReactElement {
  const { t } = useTranslation('signatures');
  const { state, seal, signed, signers } = summary;
  if (seal === 'failed') return <StatusBadge tone="danger">{t('badge.failed')}</StatusBadge>;
  if (seal === 'sealing') return <StatusBadge tone="info">{t('badge.sealing')}</StatusBadge>;
  return (
    <StatusBadge tone={tones[state]}>
      {state === 'pending' ? t('badge.pending', { signed, signers }) : t(`state.${state}`)}
    </StatusBadge>
  );
}

/** For a signer, who cares first whether it waits for them. */
export function SigningBadge({ signing }: { signing: SignatureSummary & { pending: boolean } }): ReactElement {
  const { t } = useTranslation('signatures');
  return signing.pending ? (
    <StatusBadge tone="warning">{t('badge.yours')}</StatusBadge>
  ) : (
    <SignatureBadge summary={signing} />
  );
}
