import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Instant } from '../../../platform/web/display/instant.tsx';
import { StatusBadge } from '../../../platform/web/display/status-badge.tsx';
import type { Tone } from '../../../platform/web/display/tone.ts';
import type { SignerState, Signing } from '../schemas.ts';
import classes from './signatures.module.css';

const tones: Record<SignerState | 'unsigned', Tone> = {
  waiting: 'neutral',
  pending: 'warning',
  unsigned: 'neutral',
  signed: 'success',
  'sent-back': 'danger',
  paper: 'success',
  refused: 'danger',
  replaced: 'neutral',
};

interface SignerRowProps {
  signer: Signing['parties'][number];
  /** The request is still collecting signatures. */
  open: boolean;
  facts?: ReactNode;
  actions?: ReactNode;
}

export function SignerRow({ signer, open, facts, actions }: SignerRowProps): ReactElement {
  const { t } = useTranslation('signatures');
  const { name, capacity, actedAt, level } = signer;
  const state = !open && (signer.state === 'waiting' || signer.state === 'pending') ? 'unsigned' : signer.state;
  return (
    <li>
      <div className={classes.signer}>
        {name} <StatusBadge tone={tones[state]}>{t(`signer.${state}`)}</StatusBadge>
      </div>
      <div className={classes.facts}>
        <span>{t(`capacity.${capacity}`)}</span> {actedAt && <Instant value={actedAt} />}{' '}
        {level && <span>{t(`level.${level}`)}</span>} {facts}
      </div>
      {actions}
    </li>
  );
}
