import { Button, Menu } from '@mantine/core';
import { IconKey, IconLock, IconLockOpen, IconMail, IconQrcode } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { confirm } from '../../../platform/web/dialogs/confirm.ts';
import { showSuccess } from '../../../platform/web/feedback/toast.ts';
import { BatchBar } from '../../../platform/web/list/batch-bar.tsx';
import { RowMenu } from '../../../platform/web/list/row-menu.tsx';
import type { Selection } from '../../../platform/web/list/use-selection.ts';
import type { AccessActions } from './use-access-actions.tsx';
import type { WorkerSummary } from './worker.ts';

interface AccessProps {
  access: AccessActions;
  /** Whether the portal sends e-mail. */
  mails: boolean;
}

function useChangeStatus(access: AccessActions): (workers: WorkerSummary[], blocked: boolean) => Promise<void> {
  const { t } = useTranslation();
  return async (workers, blocked) => {
    const action = (): Promise<unknown> => access.setBlocked(workers, blocked);
    if (await confirm({ ...access.blockQuestion(workers, blocked), action })) showSuccess(t('changed'));
  };
}

export function WorkerMenu({ worker, access, mails }: AccessProps & { worker: WorkerSummary }): ReactElement {
  const { t } = useTranslation('workers');
  const changeStatus = useChangeStatus(access);
  const { can } = worker;
  const isBlocked = worker.login === 'blocked';
  return (
    <RowMenu name={worker.name}>
      {can.issueCredentials && mails && worker.email && (
        <Menu.Item leftSection={<IconMail size={16} aria-hidden />} onClick={() => access.invite([worker])}>
          {t('invite.action')}
        </Menu.Item>
      )}
      {can.issueCredentials && (
        <Menu.Item leftSection={<IconQrcode size={16} aria-hidden />} onClick={() => access.issueSlips([worker])}>
          {t('slips.action', { count: 1 })}
        </Menu.Item>
      )}
      {can.issueCredentials && (
        <Menu.Item leftSection={<IconKey size={16} aria-hidden />} onClick={() => access.issuePassword(worker)}>
          {t('password.action')}
        </Menu.Item>
      )}
      {can.setLoginStatus && (
        <Menu.Item
          color={isBlocked ? undefined : 'red'}
          leftSection={isBlocked ? <IconLockOpen size={16} aria-hidden /> : <IconLock size={16} aria-hidden />}
          onClick={() => changeStatus([worker], !isBlocked)}
        >
          {t(isBlocked ? 'unblock.action' : 'block.action')}
        </Menu.Item>
      )}
    </RowMenu>
  );
}

/** Each act takes those of the chosen workers to whom it applies; its question says how many they are. */
export function AccessBatchBar({
  selection,
  access,
  mails,
}: AccessProps & { selection: Selection<WorkerSummary> }): ReactElement {
  const { t } = useTranslation('workers');
  const changeStatus = useChangeStatus(access);
  const enabled = selection.items.filter(({ can }) => can.issueCredentials);
  const blocked = selection.items.filter(({ login }) => login === 'blocked');
  return (
    <BatchBar selection={selection}>
      {enabled.length > 0 && (
        <>
          {mails && (
            <Button
              variant="default"
              leftSection={<IconMail size={16} aria-hidden />}
              onClick={() => access.invite(enabled)}
            >
              {t('invite.short')}
            </Button>
          )}
          <Button
            variant="default"
            leftSection={<IconQrcode size={16} aria-hidden />}
            onClick={() => access.issueSlips(enabled)}
          >
            {t('slips.short')}
          </Button>
          <Button
            variant="default"
            leftSection={<IconLock size={16} aria-hidden />}
            onClick={() => changeStatus(enabled, true)}
          >
            {t('block.short')}
          </Button>
        </>
      )}
      {blocked.length > 0 && (
        <Button
          variant="default"
          leftSection={<IconLockOpen size={16} aria-hidden />}
          onClick={() => changeStatus(blocked, false)}
        >
          {t('unblock.short')}
        </Button>
      )}
    </BatchBar>
  );
}
