import { Button } from '@mantine/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '../../../platform/web/api/client.ts';
import { SelectFilter } from '../../../platform/web/list/filters.tsx';
import { ListToolbar } from '../../../platform/web/list/list-toolbar.tsx';
import { useList } from '../../../platform/web/list/use-list.ts';
import { Link } from '../../../platform/web/navigation/link.tsx';
import { useArea } from '../../../platform/web/navigation/use-location.ts';
import { Page } from '../../../platform/web/page/page.tsx';
import { Section } from '../../../platform/web/page/section.tsx';
import { usePermission } from '../../../platform/web/session/use-me.ts';
import { accountStates } from '../schemas.ts';
import { useAccountsPath } from './account.ts';
import { AccountsTable } from './accounts-table.tsx';
import { UnmanagedCustomers } from './unmanaged-customers.tsx';

export default function AccountsScreen(): ReactElement {
  const { t } = useTranslation('customer-accounts');
  const accounts = useAccountsPath();
  const list = useList('/api/v1/customer-accounts', { filters: ['state', 'endingSoon'] });
  const create = usePermission('customer-accounts.create') && (
    <Button component={Link} to={`${accounts}/novo`}>
      {t('create')}
    </Button>
  );

  return (
    <Page title={t('title')} description={t('description')} actions={create}>
      {usePermission('modules.manage') && <FirstStep />}
      <ListToolbar list={list} search={t('searchHint')}>
        <SelectFilter
          list={list}
          name="state"
          label={t('state')}
          options={accountStates.map((value) => ({ value, label: t(`states.${value}`) }))}
        />
        <SelectFilter
          list={list}
          name="endingSoon"
          label={t('trial.end')}
          width={200}
          options={[{ value: 'true', label: t('figures.endingSoonHint') }]}
        />
      </ListToolbar>
      <AccountsTable list={list} withReseller={useArea() === 'admin'} action={create} />
      {usePermission('customer-accounts.adopt') && <UnmanagedCustomers />}
    </Page>
  );
}

function FirstStep(): ReactElement | null {
  const { t } = useTranslation('customer-accounts');
  const { data } = api.useQuery('get', '/api/v1/modules', { params: { query: { limit: 1 } } });
  if (data?.items.length !== 0) return null;
  return (
    <Section
      title={t('firstStep.title')}
      description={t('firstStep.description')}
      actions={
        <Button component={Link} to="/admin/modulo" variant="default">
          {t('firstStep.go')}
        </Button>
      }
    />
  );
}
