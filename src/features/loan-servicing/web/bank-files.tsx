import { Anchor, Button, Group, Stack, Text } from '@mantine/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '../../../platform/web/api/client.ts';
import { useDownload } from '../../../platform/web/api/files.ts';
import { useUpload } from '../../../platform/web/api/upload.ts';
import { Dialog } from '../../../platform/web/dialogs/dialog.tsx';
import { useDialog } from '../../../platform/web/dialogs/use-dialog.ts';
import { Instant } from '../../../platform/web/display/instant.tsx';
import { Loaded } from '../../../platform/web/feedback/loaded.tsx';
import { Notice } from '../../../platform/web/feedback/notice.tsx';
import { ProblemNotice } from '../../../platform/web/feedback/problem-notice.tsx';
import { showSuccess } from '../../../platform/web/feedback/toast.ts';
import { FileDropzone } from '../../../platform/web/inputs/file-dropzone.tsx';
import { Rows } from '../../../platform/web/list/rows.tsx';
import { Link } from '../../../platform/web/navigation/link.tsx';
import { Section } from '../../../platform/web/page/section.tsx';
import type { CollectionReturn } from '../schemas.ts';
import { accountsPath } from './paths.ts';

function ReturnUpload(): ReactElement {
  const { t } = useTranslation('loan-servicing');
  const upload = useUpload<CollectionReturn>();
  const outcome = upload.data;
  return (
    <Stack>
      <FileDropzone
        label={t('bank.drop')}
        extensions={['.ret', '.txt']}
        maxFiles={1}
        maxMegabytes={1}
        disabled={upload.isPending}
        onChange={(files) => files.length > 0 && upload.mutate({ path: '/api/v1/loan-collection/returns', files })}
      />
      <ProblemNotice error={upload.error} />
      {outcome && (
        <Notice
          tone={outcome.held.length > 0 ? 'warning' : 'success'}
          title={t('bank.outcome', { applied: outcome.applied, unchanged: outcome.unchanged })}
        >
          {[...new Set(outcome.held.map(({ reference, message }) => `${reference}: ${message}`))].map((line) => (
            <Text key={line} size="sm">
              {line}
            </Text>
          ))}
        </Notice>
      )}
    </Stack>
  );
}

/** Needs `loan-accounts.settle`. */
export function BankFiles(): ReactElement {
  const { t } = useTranslation(['loan-servicing', 'boletos', 'common']);
  const query = api.useQuery('get', '/api/v1/loan-collection');
  const remit = api.useMutation('post', '/api/v1/loan-collection/remittances', {
    onSuccess: () => showSuccess(t('boletos:collection.remitted')),
  });
  const download = useDownload();
  const returning = useDialog();
  return (
    <Section title={t('bank.title')} description={t('bank.hint')}>
      <Loaded query={query}>
        {({ open, toSend, remittances }) => (
          <>
            <Group justify="space-between" gap="xs">
              <Anchor component={Link} to={`${accountsPath}?state=charged`}>
                {t('bank.open', { count: open })}
              </Anchor>
              <Group gap="xs">
                {toSend > 0 && (
                  <Button loading={remit.isPending} onClick={() => remit.mutate({})}>
                    {t('bank.remit', { orders: toSend })}
                  </Button>
                )}
                {remittances.length > 0 && (
                  <Button variant="default" onClick={() => returning.open()}>
                    {t('bank.sendReturn')}
                  </Button>
                )}
              </Group>
            </Group>
            {remittances.length > 0 && (
              <Rows
                label={t('boletos:collection.remittances')}
                items={remittances}
                columns={[
                  { header: t('boletos:collection.file'), cell: (file) => file.fileName },
                  { header: t('boletos:collection.madeAt'), cell: (file) => <Instant value={file.createdAt} /> },
                  { header: t('boletos:collection.orders'), cell: (file) => file.orders, align: 'right' },
                ]}
                rowActions={({ id, fileName }) => (
                  <Button
                    variant="subtle"
                    aria-label={t('boletos:collection.downloadFile', { name: fileName })}
                    onClick={() => download.mutate({ path: `/api/v1/loan-collection/remittances/${id}/file` })}
                  >
                    {t('common:action.download')}
                  </Button>
                )}
              />
            )}
          </>
        )}
      </Loaded>
      <Dialog dialog={returning} title={t('bank.sendReturn')}>
        <ReturnUpload />
      </Dialog>
    </Section>
  );
}
