import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { StatusBadge } from '../../../platform/web/display/status-badge.tsx';
import type { Tone } from '../../../platform/web/display/tone.ts';
import type { FileState } from '../schemas.ts';

const tones: Record<FileState, Tone> = {
  awaiting: 'info',
  partial: 'warning',
  reconciled: 'success',
  different: 'danger',
};

export function FileBadge({ state }: { state: FileState }): ReactElement {
  const { t } = useTranslation('payroll-deductions');
  return <StatusBadge tone={tones[state]}>{t(`states.${state}`)}</StatusBadge>;
}
