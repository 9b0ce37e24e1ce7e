import { useTranslation } from 'react-i18next';
import { showSuccess } from '../../../platform/web/feedback/toast.ts';
import type { Asked } from '../schemas.ts';

export function useAskedToast(): (outcome: Asked) => void {
  const { t } = useTranslation('hand-ins');
  return ({ asked, alreadyAsked }) => {
    const already = alreadyAsked > 0 ? ` ${t('ask.already', { count: alreadyAsked })}` : '';
    showSuccess(t('ask.done', { count: asked }) + already);
  };
}
