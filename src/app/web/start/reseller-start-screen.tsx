import { Button } from '@mantine/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { CommissionFigures } from '../../../features/commissions/web/commission-figures.tsx';
import { AccountFigures } from '../../../features/customer-accounts/web/account-figures.tsx';
import { api } from '../../../platform/web/api/client.ts';
import { Link } from '../../../platform/web/navigation/link.tsx';
import { usePermission } from '../../../platform/web/session/use-me.ts';
import { LatestNotifications } from './latest-notifications.tsx';
import { Places } from './places.tsx';
import { StartCharts } from './start-charts.tsx';
import { StartPage } from './start-page.tsx';
import { waitingIn } from './waiting-items.ts';
import { WaitingRows } from './waiting-rows.tsx';
import { WallPart } from './wall-part.tsx';

export default function ResellerStartScreen(): ReactElement {
  const { t } = useTranslation(['customer-accounts', 'start']);
  const waiting = waitingIn('revendedor', api.useQuery('get', '/api/v1/me/waiting').data ?? {});
  const create = usePermission('customer-accounts.create') && (
    <Button component={Link} to="/revendedor/grupo-acesso/novo">
      {t('create')}
    </Button>
  );
  return (
    <StartPage actions={create}>
      {usePermission('customer-accounts.view') && <AccountFigures />}
      <CommissionFigures />
      {waiting.length > 0 && (
        <WallPart title={t('start:worker.waiting')}>
          <WaitingRows items={waiting} />
        </WallPart>
      )}
      <StartCharts />
      <LatestNotifications />
      <Places />
    </StartPage>
  );
}
