import { useTranslation } from 'react-i18next';
import { api, client } from '../../../platform/web/api/client.ts';
import { confirm } from '../../../platform/web/dialogs/confirm.ts';

/** Each takes some of an issue's stopped documents, or with no ids all of them. */
interface StoppedActs {
  retry(ids?: string[]): void;
  abandon(ids?: string[]): void;
  isRetrying: boolean;
}

export function useStopped(id: string): StoppedActs {
  const { t } = useTranslation('kits');
  const params = { path: { id } };
  const retrying = api.useMutation('post', '/api/v1/kit-issues/{id}/retries');
  return {
    isRetrying: retrying.isPending,
    retry: (ids) => retrying.mutate({ params, body: { ids } }),
    abandon: (ids) =>
      void confirm({
        title: t(ids ? 'issues.abandon' : 'issues.abandonAll'),
        message: t('issues.abandonEffect'),
        confirmLabel: t('issues.abandon'),
        danger: true,
        action: () => client.POST('/api/v1/kit-issues/{id}/abandonments', { params, body: { ids } }),
      }),
  };
}
