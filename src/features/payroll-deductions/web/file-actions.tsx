import { Button, Menu } from '@mantine/core';
import { IconChevronDown } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { client } from '../../../platform/web/api/client.ts';
import { useDownload } from '../../../platform/web/api/files.ts';
import { confirm } from '../../../platform/web/dialogs/confirm.ts';
import { Dialog } from '../../../platform/web/dialogs/dialog.tsx';
import { useDialog } from '../../../platform/web/dialogs/use-dialog.ts';
import { showSuccess } from '../../../platform/web/feedback/toast.ts';
import { formatMoney } from '../../../rules/money.ts';
import type { FileDetail } from '../schemas.ts';
import { TransferForm } from './forms.tsx';

const formats = ['csv', 'xlsx', 'pdf'] as const;

export function FileActions({ file }: { file: FileDetail }): ReactElement {
  const { t } = useTranslation('payroll-deductions');
  const download = useDownload();
  const settling = useDialog<FileDetail>();
  const { id, partnerId, period, owed, can } = file;
  const settleLabel = t(owed < 0 ? 'transfers.giveBack' : 'transfers.receive');

  async function remake(): Promise<void> {
    const action = (): Promise<unknown> => client.POST('/api/v1/deduction-files', { body: { partnerId, period } });
    if (
      await confirm({ title: t('remake.open'), message: t('remake.message'), confirmLabel: t('remake.open'), action })
    )
      showSuccess(t('remake.done'));
  }

  return (
    <>
      {can.remake && (
        <Button variant="default" onClick={remake}>
          {t('remake.open')}
        </Button>
      )}
      <Menu>
        <Menu.Target>
          <Button
            variant={can.settle ? 'default' : 'filled'}
            loading={download.isPending}
            rightSection={<IconChevronDown size={16} aria-hidden />}
          >
            {t('download.open')}
          </Button>
        </Menu.Target>
        <Menu.Dropdown>
          {formats.map((format) => (
            <Menu.Item
              key={format}
              onClick={() => download.mutate({ path: `/api/v1/deduction-files/${id}/file`, query: { format } })}
            >
              {t(`download.${format}`)}
            </Menu.Item>
          ))}
        </Menu.Dropdown>
      </Menu>
      {can.settle && <Button onClick={() => settling.open(file)}>{settleLabel}</Button>}
      <Dialog
        dialog={settling}
        title={settleLabel}
        description={t('transfers.hint', { amount: formatMoney(Math.abs(settling.subject?.owed ?? 0)) })}
      >
        {settling.subject && <TransferForm file={settling.subject} onDone={settling.close} />}
      </Dialog>
    </>
  );
}
