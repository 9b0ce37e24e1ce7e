import { Button } from '@mantine/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { api, client } from '../../../platform/web/api/client.ts';
import { confirm } from '../../../platform/web/dialogs/confirm.ts';
import { showSuccess } from '../../../platform/web/feedback/toast.ts';
import { useGo } from '../../../platform/web/navigation/use-location.ts';
import { type Template, templatePath } from './template.ts';

export function TemplateActions({ template: { id, name, can } }: { template: Template }): ReactElement {
  const { t } = useTranslation('templates');
  const go = useGo();
  const params = { path: { id } };
  const duplicating = api.useMutation('post', '/api/v1/templates/{id}/copies', {
    onSuccess(copy) {
      showSuccess(t('duplicate.done'));
      go(templatePath(copy.id));
    },
  });
  const restoring = api.useMutation('delete', '/api/v1/templates/{id}/archival', {
    onSuccess: () => showSuccess(t('restore.done')),
  });

  async function archive(): Promise<void> {
    const words = {
      title: t('archive.title', { name }),
      message: t('archive.message'),
      confirmLabel: t('archive.label'),
    };
    const action = (): Promise<unknown> => client.POST('/api/v1/templates/{id}/archival', { params });
    if (await confirm({ ...words, action })) showSuccess(t('archive.done'));
  }

  return (
    <>
      {can.duplicate && (
        <Button variant="default" loading={duplicating.isPending} onClick={() => duplicating.mutate({ params })}>
          {t('duplicate.label')}
        </Button>
      )}
      {can.archive && (
        <Button variant="default" onClick={archive}>
          {t('archive.label')}
        </Button>
      )}
      {can.restore && (
        <Button loading={restoring.isPending} onClick={() => restoring.mutate({ params })}>
          {t('restore.label')}
        </Button>
      )}
    </>
  );
}
