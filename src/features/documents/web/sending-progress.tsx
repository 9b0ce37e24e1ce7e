import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { ProgressBar } from '../../../platform/web/feedback/progress-bar.tsx';
import type { Sending } from './document.ts';

export function SendingProgress({ sending: { counts } }: { sending: Sending }): ReactElement {
  const { t } = useTranslation('documents');
  const { approved: done, total } = counts;
  return (
    <ProgressBar
      label={t('sendings.progress')}
      value={done / total}
      detail={t('sendings.share', { done, total })}
      tone={done === total ? 'success' : 'accent'}
    />
  );
}
