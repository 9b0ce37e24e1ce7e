import { Stack, Title } from '@mantine/core';
import { IconBuildingCommunity, IconStar, IconUsers, IconUsersGroup } from '@tabler/icons-react';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { AccountFigures } from '../../../features/customer-accounts/web/account-figures.tsx';
import { RevenueFigures } from '../../../features/invoices/web/revenue-figures.tsx';
import { LapseWarning } from '../../../features/legal-tables/web/lapse-warning.tsx';
import { api } from '../../../platform/web/api/client.ts';
import { StatCard, StatGrid } from '../../../platform/web/display/stat-card.tsx';
import { Loading } from '../../../platform/web/feedback/loaded.tsx';
import { useLanguage } from '../../../platform/web/i18n/language.ts';
import { useMe, usePermission } from '../../../platform/web/session/use-me.ts';
import { LatestNotifications } from './latest-notifications.tsx';
import { Places } from './places.tsx';
import { StartCharts } from './start-charts.tsx';
import { StartPage } from './start-page.tsx';
import { WaitingFigures } from './waiting-figures.tsx';

interface Counted {
  total?: number | undefined;
  totalCapped?: boolean | undefined;
}

export default function AdminStartScreen(): ReactElement {
  const { t } = useTranslation('start');
  const waiting = api.useQuery('get', '/api/v1/me/waiting').data;
  const sells = !useMe().dormant.includes('billing');
  const seesAccounts = usePermission('customer-accounts.view');
  const seesInvoices = usePermission('invoices.view');
  return (
    <StartPage>
      <LapseWarning linked />
      {waiting && Object.keys(waiting).length > 0 && <WaitingFigures counts={waiting} />}
      {sells && (seesAccounts || seesInvoices) && (
        <Part title={t('admin.business')}>
          {seesAccounts && <AccountFigures />}
          <RevenueFigures />
        </Part>
      )}
      {sells && <StartCharts />}
      <Figures />
      <LatestNotifications />
      <Places />
    </StartPage>
  );
}

function Part({ title, children }: { title: string; children: ReactNode }): ReactElement {
  return (
    <Stack component="section" gap="sm">
      <Title order={2}>{title}</Title>
      {children}
    </Stack>
  );
}

function Figures(): ReactElement | null {
  const { t } = useTranslation('start');
  const language = useLanguage();
  const seesAccounts = usePermission('customer-accounts.view');
  const justOne = { params: { query: { limit: 1 } } };
  const ofLogins = { enabled: usePermission('logins.view') };
  const customers = api.useQuery('get', '/api/v1/customers', justOne, { enabled: usePermission('customers.view') });
  const logins = api.useQuery('get', '/api/v1/logins', justOne, ofLogins);
  const duplicates = api.useQuery(
    'get',
    '/api/v1/logins',
    { params: { query: { limit: 1, duplicated: 'true' } } },
    ofLogins,
  );
  const ratings = api.useQuery('get', '/api/v1/ratings', justOne, { enabled: usePermission('ratings.view') });
  const queries = [customers, logins, duplicates, ratings];
  if (queries.some(({ isLoading }) => isLoading)) return <Loading rows={1} height={120} />;
  if (!queries.some(({ data }) => data)) return null;

  const countOf = ({ total = 0, totalCapped }: Counted): number | string =>
    totalCapped ? `${total.toLocaleString(language)}+` : total;
  const average = ratings.data?.average?.toLocaleString(language, {
    minimumFractionDigits: 1,
    maximumFractionDigits: 1,
  });

  return (
    <Part title={t('admin.portal')}>
      <StatGrid>
        {customers.data && (
          <StatCard
            icon={IconBuildingCommunity}
            label={t('admin.customers')}
            value={countOf(customers.data)}
            hint={t('admin.customersHint')}
            {...(seesAccounts && { to: '/admin/accessgroup' })}
          />
        )}
        {logins.data && (
          <StatCard
            icon={IconUsers}
            label={t('admin.logins')}
            value={countOf(logins.data)}
            hint={t('seeList')}
            to="/admin/usuario"
          />
        )}
        {duplicates.data && (
          <StatCard
            icon={IconUsersGroup}
            label={t('admin.duplicates')}
            value={countOf(duplicates.data)}
            {...(duplicates.data.total
              ? { tone: 'warning', hint: t('admin.duplicatesHint'), to: '/admin/usuario?duplicated=true' }
              : { tone: 'neutral', hint: t('hr.upToDate') })}
          />
        )}
        {ratings.data && (
          <StatCard
            icon={IconStar}
            to="/admin/suporte?aba=avaliacoes"
            label={t('admin.rating')}
            value={average ? t('admin.outOfFive', { average }) : '—'}
            hint={t('admin.ratings', { count: ratings.data.total ?? 0 })}
          />
        )}
      </StatGrid>
    </Part>
  );
}
