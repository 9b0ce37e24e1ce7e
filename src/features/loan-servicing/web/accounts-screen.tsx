import { IconBriefcase } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Money } from '../../../platform/web/display/money.tsx';
import { DataTable } from '../../../platform/web/list/data-table.tsx';
import { SelectFilter } from '../../../platform/web/list/filters.tsx';
import { ListToolbar } from '../../../platform/web/list/list-toolbar.tsx';
import { useList } from '../../../platform/web/list/use-list.ts';
import { Page } from '../../../platform/web/page/page.tsx';
import { accountFilters } from '../schemas.ts';
import { AccountBadges } from './account-badges.tsx';
import { Borrower } from './borrower.tsx';
import { accountsPath } from './paths.ts';
import { PortfolioFigures } from './portfolio-figures.tsx';

export default function AccountsScreen(): ReactElement {
  const { t } = useTranslation('loan-servicing');
  const list = useList('/api/v1/loan-accounts', { filters: ['state'] });
  const options = accountFilters.map((value) => ({ value, label: t(`states.${value}`) }));
  return (
    <Page title={t('title')} description={t('description')}>
      <PortfolioFigures />
      <ListToolbar list={list} search={t('searchHint')}>
        <SelectFilter list={list} name="state" label={t('state')} options={options} />
      </ListToolbar>
      <DataTable
        label={t('title')}
        list={list}
        rowLink={({ id }) => `${accountsPath}/${id}`}
        columns={[
          { header: t('member'), cell: (account) => <Borrower {...account} /> },
          { header: t('instalment'), cell: (account) => <Money value={account.instalment} />, align: 'right' },
          {
            header: t('instalmentsPaid'),
            cell: (account) => t('outOf', { some: account.instalmentsPaid, all: account.instalments }),
            nowrap: true,
          },
          { header: t('open'), cell: (account) => <Money value={account.open} />, align: 'right' },
          {
            header: t('figures.arrears'),
            cell: (account) => <Money value={account.arrears || null} />,
            align: 'right',
          },
          { header: t('state'), cell: (account) => <AccountBadges account={account} />, phone: 'wide' },
        ]}
        empty={{ icon: IconBriefcase, title: t('empty'), description: t('emptyNext') }}
      />
    </Page>
  );
}
