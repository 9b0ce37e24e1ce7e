import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { StatusBadge } from '../../../platform/web/display/status-badge.tsx';
import type { Tone } from '../../../platform/web/display/tone.ts';
import { Notice } from '../../../platform/web/feedback/notice.tsx';
import type { RecordState } from '../schemas.ts';
import type { ReviewedRecord } from './import.ts';

export const toneOfRecord: Record<RecordState, Tone> = {
  held: 'warning',
  ready: 'accent',
  published: 'success',
  unchanged: 'neutral',
  dismissed: 'neutral',
  undone: 'neutral',
};

export function RecordBadge({ state }: { state: RecordState }): ReactElement {
  const { t } = useTranslation('imports');
  return <StatusBadge tone={toneOfRecord[state]}>{t(`record.${state}`)}</StatusBadge>;
}

/** Why a record is held; on one that is not, the server's remark. */
export function RecordReason({ record }: { record: ReviewedRecord }): ReactElement | null {
  if (!record.reason) return null;
  return <Notice tone={record.state === 'held' ? 'warning' : 'neutral'}>{record.reason.message}</Notice>;
}
