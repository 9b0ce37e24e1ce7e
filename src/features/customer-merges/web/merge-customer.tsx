import { Button, Stack } from '@mantine/core';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '../../../platform/web/api/client.ts';
import { Dialog } from '../../../platform/web/dialogs/dialog.tsx';
import { useDialog } from '../../../platform/web/dialogs/use-dialog.ts';
import { Loaded } from '../../../platform/web/feedback/loaded.tsx';
import { usePermission } from '../../../platform/web/session/use-me.ts';
import type { Account } from '../../customer-accounts/web/account.ts';
import { CustomerAccountSelect } from '../../customer-accounts/web/customer-account-select.tsx';
import { MergeForm } from './merge-form.tsx';
import { MergePreview } from './merge-preview.tsx';

export function MergeCustomer({ account }: { account: Account }): ReactElement | null {
  const { t } = useTranslation('customer-merges');
  const dialog = useDialog();
  if (!usePermission('customer-merges.merge') || account.operator || account.suspendedBy === 'merge') return null;
  return (
    <>
      <Button variant="default" onClick={() => dialog.open()}>
        {t('open')}
      </Button>
      <Dialog dialog={dialog} size="lg" title={t('title', { name: account.name })} description={t('description')}>
        <Choice id={account.id} onClose={dialog.close} />
      </Dialog>
    </>
  );
}

interface StepProps {
  id: string;
  onClose: () => void;
}

function Choice(props: StepProps): ReactElement {
  const { t } = useTranslation('customer-merges');
  const [targetAccountId, setTarget] = useState<string | null>(null);
  return (
    <Stack gap="md">
      <CustomerAccountSelect label={t('target')} except={props.id} value={targetAccountId} onChange={setTarget} />
      {targetAccountId && <Review key={targetAccountId} {...props} targetAccountId={targetAccountId} />}
    </Stack>
  );
}

function Review({ id, targetAccountId, onClose }: StepProps & { targetAccountId: string }): ReactElement {
  const query = api.useQuery(
    'get',
    '/api/v1/customer-accounts/{id}/merger-preview',
    { params: { path: { id }, query: { targetAccountId } } },
    // It counts every table, and is never to be shown stale.
    { gcTime: 0, refetchOnWindowFocus: false },
  );
  return (
    <Loaded query={query}>
      {(preview) => (
        <>
          <MergePreview preview={preview} checking={query.isFetching} onCheck={() => query.refetch()} />
          {preview.can.merge && <MergeForm preview={preview} onClose={onClose} />}
        </>
      )}
    </Loaded>
  );
}
