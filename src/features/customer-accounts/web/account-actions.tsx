import { Button } from '@mantine/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { client } from '../../../platform/web/api/client.ts';
import { confirm } from '../../../platform/web/dialogs/confirm.ts';
import { Dialog } from '../../../platform/web/dialogs/dialog.tsx';
import { useDialog } from '../../../platform/web/dialogs/use-dialog.ts';
import { showSuccess } from '../../../platform/web/feedback/toast.ts';
import { type Account, pathOf } from './account.ts';
import { SuspensionForm, TrialForm } from './account-forms.tsx';

/** The acts that move a customer between trial, service and suspension. */
export function AccountActions({ account }: { account: Account }): ReactElement {
  const { t } = useTranslation('customer-accounts');
  const { can, name } = account;
  const params = pathOf(account);
  const suspending = useDialog();
  const changingTrial = useDialog();

  const activate = (): Promise<boolean> =>
    confirm({
      title: t('activation.title', { name }),
      message: t('activation.message'),
      confirmLabel: t('activation.submit'),
      action: () => client.POST('/api/v1/customer-accounts/{id}/activation', { params }),
    });
  async function resume(): Promise<void> {
    const resumed = await confirm({
      title: t('resumption.title', { name }),
      message: t('resumption.message'),
      confirmLabel: t('resumption.submit'),
      action: () => client.DELETE('/api/v1/customer-accounts/{id}/suspension', { params }),
    });
    if (resumed) showSuccess(t('resumption.done'));
  }

  return (
    <>
      {can.suspend && (
        <Button variant="default" onClick={() => suspending.open()}>
          {t('suspension.open')}
        </Button>
      )}
      {can.changeTrial && (
        <Button variant="default" onClick={() => changingTrial.open()}>
          {t('trial.change')}
        </Button>
      )}
      {can.activate && (
        <Button variant={can.resume ? 'default' : 'filled'} onClick={activate}>
          {t('activation.open')}
        </Button>
      )}
      {can.resume && <Button onClick={resume}>{t('resumption.open')}</Button>}
      <Dialog dialog={suspending} title={t('suspension.title', { name })} description={t('suspension.effect')}>
        <SuspensionForm account={account} onDone={suspending.close} />
      </Dialog>
      <Dialog dialog={changingTrial} title={t('trial.change')} description={t('trial.hint')}>
        <TrialForm account={account} onDone={changingTrial.close} />
      </Dialog>
    </>
  );
}
