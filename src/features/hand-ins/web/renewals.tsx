import { Button } from '@mantine/core';
import { IconCalendarCheck } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '../../../platform/web/api/client.ts';
import { Dialog } from '../../../platform/web/dialogs/dialog.tsx';
import { useDialog } from '../../../platform/web/dialogs/use-dialog.ts';
import { DataTable } from '../../../platform/web/list/data-table.tsx';
import { useList } from '../../../platform/web/list/use-list.ts';
import { formatDay } from '../../../rules/calendar.ts';
import { useAskedToast } from './use-asked-toast.ts';

/** A button, while any document is about to expire and has not been asked for again. */
export function Renewals(): ReactElement {
  const { t } = useTranslation('hand-ins');
  const dialog = useDialog();
  const list = useList('/api/v1/hand-in-renewals', { prefix: 'renewal-', pageSize: 25 });
  const renewing = api.useMutation('post', '/api/v1/hand-in-renewals', { onSuccess: useAskedToast() });
  const renew = (documentIds: string[]): void => renewing.mutate({ body: { documentIds } });
  const shown = list.items.slice(0, 200).map(({ id }) => id);

  return (
    <>
      {shown.length > 0 && (
        <Button variant="default" onClick={() => dialog.open()}>
          {t('renew.open', { total: list.total ?? shown.length })}
        </Button>
      )}
      <Dialog dialog={dialog} title={t('renew.title')} description={t('renew.description')} size="xl">
        <DataTable
          label={t('renew.title')}
          list={list}
          columns={[
            { header: t('worker'), cell: ({ workerName }) => workerName },
            { header: t('document'), cell: ({ typeName }) => typeName },
            { header: t('renew.expiresOn'), cell: ({ expiresOn }) => formatDay(expiresOn), nowrap: true },
          ]}
          rowActions={({ id }) => (
            <Button variant="subtle" size="compact-sm" disabled={renewing.isPending} onClick={() => renew([id])}>
              {t('renew.one')}
            </Button>
          )}
          empty={{ icon: IconCalendarCheck, tone: 'success', title: t('renew.empty') }}
        />
        {shown.length > 1 && (
          <Button ml="auto" loading={renewing.isPending} onClick={() => renew(shown)}>
            {t('renew.all', { count: shown.length })}
          </Button>
        )}
      </Dialog>
    </>
  );
}
