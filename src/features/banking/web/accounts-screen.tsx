import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Page } from '../../../platform/web/page/page.tsx';
import { AccountList, AddAccountButton } from './account-list.tsx';

export default function AccountsScreen(): ReactElement {
  const { t } = useTranslation('banking');
  return (
    <Page title={t('accounts.title')} description={t('accounts.description')} actions={<AddAccountButton />}>
      <AccountList />
    </Page>
  );
}
