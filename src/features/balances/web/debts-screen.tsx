import { IconCircleCheck } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '../../../platform/web/api/client.ts';
import { EmptyState } from '../../../platform/web/feedback/empty-state.tsx';
import { Loaded } from '../../../platform/web/feedback/loaded.tsx';
import { Notice } from '../../../platform/web/feedback/notice.tsx';
import { Page } from '../../../platform/web/page/page.tsx';
import { groupBy } from '../../../rules/group-by.ts';
import { CompanyDebts } from './company-debts.tsx';

export default function DebtsScreen(): ReactElement {
  const { t } = useTranslation('balances');
  const debts = api.useQuery('get', '/api/v1/debts');
  const balances = api.useQuery('get', '/api/v1/balances');
  const options = api.useQuery('get', '/api/v1/funding-options').data;

  return (
    <Page title={t('debts.title')} description={t('debts.description')}>
      <Loaded query={debts}>
        {({ items: owed }) =>
          owed.length === 0 ? (
            <EmptyState
              icon={IconCircleCheck}
              tone="success"
              title={t('debts.empty')}
              description={t('debts.emptyNext')}
            />
          ) : (
            <Loaded query={balances}>
              {({ items }) => (
                <>
                  {options?.methods.length === 0 && <Notice tone="warning">{t('funding.notSetUp')}</Notice>}
                  {groupBy(owed, ({ companyId }) => companyId).map((group) => (
                    <CompanyDebts
                      key={group[0].companyId}
                      debts={group}
                      options={options}
                      balances={items.filter(({ companyId }) => companyId === group[0].companyId)}
                    />
                  ))}
                </>
              )}
            </Loaded>
          )
        }
      </Loaded>
    </Page>
  );
}
