import { Button, Menu } from '@mantine/core';
import { IconChevronDown, IconWallet } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '../../../platform/web/api/client.ts';
import { useDownload } from '../../../platform/web/api/files.ts';
import { Money } from '../../../platform/web/display/money.tsx';
import { StatCard, StatGrid } from '../../../platform/web/display/stat-card.tsx';
import { Loaded } from '../../../platform/web/feedback/loaded.tsx';
import { useList } from '../../../platform/web/list/use-list.ts';
import { useRouteId } from '../../../platform/web/navigation/use-location.ts';
import { Page } from '../../../platform/web/page/page.tsx';
import { Statement } from '../../ledger/web/statement.tsx';
import { exportFormats } from '../../reports/schemas.ts';

export default function StatementScreen(): ReactElement {
  const { t } = useTranslation('balances');
  const id = useRouteId();
  const query = api.useQuery('get', '/api/v1/balances/{id}', { params: { path: { id } } });
  const list = useList('/api/v1/balances/{id}/statement', { path: { id }, filters: ['period'], pageSize: 25 });
  const download = useDownload();
  const path = `/api/v1/balances/${id}/statement/export`;
  const exportMenu = list.items.length > 0 && (
    <Menu>
      <Menu.Target>
        <Button variant="default" loading={download.isPending} rightSection={<IconChevronDown size={16} aria-hidden />}>
          {t('statement.export')}
        </Button>
      </Menu.Target>
      <Menu.Dropdown>
        {exportFormats.map((format) => (
          <Menu.Item key={format} onClick={() => download.mutate({ path, query: { ...list.criteria, format } })}>
            {t(`statement.${format}`)}
          </Menu.Item>
        ))}
      </Menu.Dropdown>
    </Menu>
  );

  return (
    <Page
      title={t('statement.title')}
      description={query.data?.companyName}
      actions={exportMenu}
      back={{ to: '/financeiro/p2p', label: t('title') }}
    >
      <Loaded query={query}>
        {({ name, amount }) => (
          <>
            <StatGrid>
              <StatCard label={name} value={<Money value={amount} />} icon={IconWallet} />
            </StatGrid>
            <Statement list={list} />
          </>
        )}
      </Loaded>
    </Page>
  );
}
