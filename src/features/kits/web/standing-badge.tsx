import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { StatusBadge } from '../../../platform/web/display/status-badge.tsx';
import type { Tone } from '../../../platform/web/display/tone.ts';
import type { IssueView, Standing } from '../schemas.ts';

const toneOf: Record<Standing, Tone> = {
  queued: 'info',
  stopped: 'danger',
  waiting: 'warning',
  done: 'success',
  refused: 'danger',
  abandoned: 'neutral',
  cancelled: 'neutral',
};

export function StandingBadge({ standing }: { standing: Standing }): ReactElement {
  const { t } = useTranslation('kits');
  return <StatusBadge tone={toneOf[standing]}>{t(`standing.${standing}`)}</StatusBadge>;
}

const byUrgency = ['queued', 'stopped', 'waiting', 'refused'] as const;

/** An issue stands as the most pressing of its documents. */
export function IssueBadge({ issue: { counts, cancellationReason } }: { issue: IssueView }): ReactElement {
  const ending = cancellationReason
    ? 'cancelled'
    : counts.done > 0
      ? 'done'
      : counts.cancelled > 0
        ? 'cancelled'
        : 'abandoned';
  return <StandingBadge standing={byUrgency.find((standing) => counts[standing] > 0) ?? ending} />;
}
