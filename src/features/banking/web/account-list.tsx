import { Button, type ButtonProps } from '@mantine/core';
import { IconBuildingBank, IconPlus } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Dialog } from '../../../platform/web/dialogs/dialog.tsx';
import { useDialog } from '../../../platform/web/dialogs/use-dialog.ts';
import { StatusBadge } from '../../../platform/web/display/status-badge.tsx';
import { DataTable } from '../../../platform/web/list/data-table.tsx';
import { useList } from '../../../platform/web/list/use-list.ts';
import { usePermission } from '../../../platform/web/session/use-me.ts';
import { formatBankAccount } from '../../../rules/banking/bank-account.ts';
import { bankingPermissions } from '../schemas.ts';
import { AccountForm } from './account-form.tsx';
import { accountsPath, type PayingAccount } from './banking.ts';

export function AddAccountButton({ variant = 'filled' }: { variant?: 'filled' | 'default' }): ReactElement | null {
  const { t } = useTranslation('banking');
  const dialog = useDialog();
  if (!usePermission(bankingPermissions.manageAccounts.id)) return null;
  return (
    <>
      <Button variant={variant} leftSection={<IconPlus size={16} aria-hidden />} onClick={() => dialog.open()}>
        {t('accounts.add')}
      </Button>
      <Dialog dialog={dialog} title={t('accounts.add')} size="lg">
        <AccountForm onDone={dialog.close} />
      </Dialog>
    </>
  );
}

export function EditAccountButton({
  account,
  ...button
}: ButtonProps & { account: PayingAccount }): ReactElement | null {
  const { t } = useTranslation(['banking', 'common']);
  const dialog = useDialog();
  if (!account.can.edit) return null;
  return (
    <>
      <Button
        variant="default"
        aria-label={t('accounts.editOne', { name: account.name })}
        onClick={() => dialog.open()}
        {...button}
      >
        {t('common:action.edit')}
      </Button>
      <Dialog dialog={dialog} title={t('accounts.edit')} size="lg">
        <AccountForm account={account} onDone={dialog.close} />
      </Dialog>
    </>
  );
}

export function ActiveBadge({ active }: { active: boolean }): ReactElement {
  const { t } = useTranslation('banking');
  return (
    <StatusBadge tone={active ? 'success' : 'neutral'}>
      {t(active ? 'accounts.active' : 'accounts.inactive')}
    </StatusBadge>
  );
}

/** Each row leads to the account's own screen or, with `editable`, offers its form. */
export function AccountList({ editable = false }: { editable?: boolean }): ReactElement {
  const { t } = useTranslation('banking');
  const list = useList('/api/v1/paying-accounts', { prefix: 'accounts-' });
  const opening = editable
    ? { rowActions: (account: PayingAccount) => <EditAccountButton account={account} size="xs" variant="subtle" /> }
    : { rowLink: ({ id }: PayingAccount) => `${accountsPath}/${id}` };

  return (
    <DataTable
      label={t('accounts.title')}
      list={list}
      {...opening}
      columns={[
        { header: t('field.name'), cell: ({ name }) => name },
        { header: t('field.company'), cell: ({ holderName }) => holderName, phone: 'wide' },
        { header: t('field.numbers'), cell: formatBankAccount, phone: 'wide' },
        {
          header: t('field.layout'),
          cell: ({ layout, layoutVersion }) => `${t(`layout.${layout}`)} · ${layoutVersion}`,
        },
        { header: t('field.standing'), cell: ({ active }) => <ActiveBadge active={active} /> },
      ]}
      empty={{ icon: IconBuildingBank, title: t('accounts.empty'), description: t('accounts.emptyNext') }}
    />
  );
}
