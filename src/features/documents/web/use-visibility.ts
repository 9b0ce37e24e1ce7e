import { useTranslation } from 'react-i18next';
import { client } from '../../../platform/web/api/client.ts';
import { confirm } from '../../../platform/web/dialogs/confirm.ts';
import { showSuccess } from '../../../platform/web/feedback/toast.ts';
import { mostAtOnce } from '../schemas.ts';

type Ask = (visible: boolean, count: number, change: () => Promise<unknown>) => Promise<boolean>;

/** Asks before hiding or showing documents, and resolves to whether it was done. */
export function useVisibilityQuestion(): Ask {
  const { t } = useTranslation('documents');
  return (visible, count, change) => {
    const act = visible ? 'show' : 'hide';
    return confirm({
      title: t(`${act}.title`, { count }),
      message: t(`${act}.message`),
      confirmLabel: t(`${act}.action`),
      action: async () => {
        await change();
        showSuccess(t(`${act}.done`));
      },
    });
  };
}

export function useVisibility(): (ids: string[], visible: boolean) => Promise<boolean> {
  const ask = useVisibilityQuestion();
  return (ids, visible) =>
    ask(visible, ids.length, async () => {
      for (let from = 0; from < ids.length; from += mostAtOnce) {
        const body = { ids: ids.slice(from, from + mostAtOnce), visible };
        await client.POST('/api/v1/worker-documents/visibility', { body });
      }
    });
}
