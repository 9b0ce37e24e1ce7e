import { Button, Text, Title } from '@mantine/core';
import { IconArrowBackUp, IconFileExport } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '../../../platform/web/api/client.ts';
import { Dialog } from '../../../platform/web/dialogs/dialog.tsx';
import { useDialog } from '../../../platform/web/dialogs/use-dialog.ts';
import { Instant } from '../../../platform/web/display/instant.tsx';
import { Money } from '../../../platform/web/display/money.tsx';
import { showSuccess } from '../../../platform/web/feedback/toast.ts';
import type { Column, RowsProps } from '../../../platform/web/list/columns.ts';
import { DataTable } from '../../../platform/web/list/data-table.tsx';
import { useList } from '../../../platform/web/list/use-list.ts';
import { Page } from '../../../platform/web/page/page.tsx';
import { usePermission } from '../../../platform/web/session/use-me.ts';
import { IssuerFiles } from './issuer-files.tsx';
import type { Instruction } from './programme.ts';
import { RecoveryForm } from './recovery-form.tsx';

const path = '/api/v1/card-programme/instructions';

export default function IssuerScreen(): ReactElement {
  const { t } = useTranslation('card-programme');
  const waiting = useList(path, { query: { state: 'waiting' }, prefix: 'waiting-' });
  const unconfirmed = useList(path, { query: { state: 'unconfirmed' }, prefix: 'unconfirmed-' });
  const making = api.useMutation('post', '/api/v1/card-programme/files', {
    onSuccess: () => showSuccess(t('issuer.made')),
  });
  const confirming = useDialog<Instruction>();
  const make = usePermission('card-programme.instruct') && waiting.items.length > 0 && (
    <Button loading={making.isPending} onClick={() => making.mutate({})}>
      {t('issuer.make')}
    </Button>
  );

  const columns: RowsProps<Instruction>['columns'] = [
    {
      header: t('issuer.instruction'),
      cell: ({ kind, number }) => t('issuer.numbered', { kind: t(`issuer.kinds.${kind}`), number }),
      nowrap: true,
    },
    {
      header: t('customer'),
      phone: 'wide',
      cell: ({ customerName, companyName }) => (
        <>
          {customerName}
          <Text size="xs" c="dimmed">
            {companyName}
          </Text>
        </>
      ),
    },
    {
      header: t('serial'),
      cell: ({ serial, newSerial }) => (newSerial ? t('issuer.replacedBy', { serial, newSerial }) : serial),
    },
    { header: t('issuer.amount'), cell: ({ amount }) => amount && <Money value={amount} />, align: 'right' },
    { header: t('issuer.askedAt'), cell: ({ createdAt }) => <Instant value={createdAt} />, nowrap: true },
  ];
  const itsFile: Column<Instruction> = {
    header: t('issuer.file'),
    cell: ({ fileNumber }) => t('issuer.fileNames.instructions', { number: fileNumber }),
    nowrap: true,
  };

  return (
    <Page title={t('issuer.title')} description={t('issuer.description')} actions={make}>
      <Title order={2}>{t('issuer.waiting')}</Title>
      <DataTable
        label={t('issuer.waiting')}
        list={waiting}
        columns={columns}
        empty={{ icon: IconFileExport, title: t('issuer.noneWaiting'), description: t('issuer.noneWaitingNext') }}
      />
      <IssuerFiles />
      <Title order={2}>{t('issuer.toConfirm')}</Title>
      <DataTable
        label={t('issuer.toConfirm')}
        list={unconfirmed}
        columns={[...columns, itsFile]}
        rowActions={(withdrawal) =>
          withdrawal.can.confirm && (
            <Button
              variant="default"
              size="xs"
              aria-label={t('issuer.confirmNamed', { number: withdrawal.number })}
              onClick={() => confirming.open(withdrawal)}
            >
              {t('issuer.confirm')}
            </Button>
          )
        }
        empty={{ icon: IconArrowBackUp, title: t('issuer.noneToConfirm'), description: t('issuer.noneToConfirmNext') }}
      />
      <Dialog dialog={confirming} title={t('issuer.confirmTitle')}>
        {confirming.subject && <RecoveryForm withdrawal={confirming.subject} onDone={confirming.close} />}
      </Dialog>
    </Page>
  );
}
