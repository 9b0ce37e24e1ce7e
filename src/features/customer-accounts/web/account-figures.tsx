import { IconBuildingCommunity, IconFlask, IconHourglassLow, IconPlayerPause } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '../../../platform/web/api/client.ts';
import { StatCard, StatGrid } from '../../../platform/web/display/stat-card.tsx';
import { Loaded } from '../../../platform/web/feedback/loaded.tsx';
import { Notice } from '../../../platform/web/feedback/notice.tsx';
import { useArea } from '../../../platform/web/navigation/use-location.ts';
import { useAccountsPath } from './account.ts';

export function AccountFigures(): ReactElement {
  const { t } = useTranslation('customer-accounts');
  const accounts = useAccountsPath();
  const resells = useArea() === 'revendedor';
  return (
    <Loaded query={api.useQuery('get', '/api/v1/customer-account-figures')}>
      {({ active, trial, endingSoon, suspended, reseller }) =>
        resells && !reseller ? (
          <Notice tone="warning">{t('noReseller')}</Notice>
        ) : (
          <StatGrid>
            <StatCard
              icon={IconBuildingCommunity}
              tone="success"
              label={t('figures.active')}
              value={active}
              to={`${accounts}?state=active`}
            />
            <StatCard
              icon={IconFlask}
              tone="info"
              label={t('states.trial')}
              value={trial}
              to={`${accounts}?state=trial`}
            />
            <StatCard
              icon={IconHourglassLow}
              tone={endingSoon > 0 ? 'warning' : 'neutral'}
              label={t('figures.endingSoon')}
              hint={t('figures.endingSoonHint')}
              value={endingSoon}
              to={`${accounts}?endingSoon=true`}
            />
            <StatCard
              icon={IconPlayerPause}
              tone={suspended > 0 ? 'danger' : 'neutral'}
              label={t('figures.suspended')}
              value={suspended}
              to={`${accounts}?state=suspended`}
            />
          </StatGrid>
        )
      }
    </Loaded>
  );
}
