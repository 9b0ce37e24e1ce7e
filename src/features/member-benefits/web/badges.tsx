import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { StatusBadge } from '../../../platform/web/display/status-badge.tsx';
import type { Tone } from '../../../platform/web/display/tone.ts';
import { formatDay } from '../../../rules/calendar.ts';
import type { RequestKind, RequestState } from '../schemas.ts';

const tones: Record<RequestState, Tone> = {
  waiting: 'warning',
  done: 'success',
  refused: 'danger',
  cancelled: 'neutral',
};

export function RequestBadge({ kind, state }: { kind: RequestKind; state: RequestState }): ReactElement {
  const { t } = useTranslation('member-benefits');
  return (
    <StatusBadge tone={tones[state]}>
      {t(kind === 'payout' && state === 'done' ? 'payout.paid' : `state.${state}`)}
    </StatusBadge>
  );
}

export function ForceBadge({ inForce }: { inForce: boolean }): ReactElement {
  const { t } = useTranslation('member-benefits');
  return <StatusBadge tone={inForce ? 'success' : 'neutral'}>{t(inForce ? 'inForce' : 'notInForce')}</StatusBadge>;
}

export function Term({ startsOn, endsOn }: { startsOn: string; endsOn: string | null }): string {
  const { t } = useTranslation('member-benefits');
  return endsOn ? `${formatDay(startsOn)} – ${formatDay(endsOn)}` : t('since', { day: formatDay(startsOn) });
}
