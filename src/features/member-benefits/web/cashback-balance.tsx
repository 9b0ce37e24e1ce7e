import { IconCoins } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '../../../platform/web/api/client.ts';
import { Money } from '../../../platform/web/display/money.tsx';
import { StatCard } from '../../../platform/web/display/stat-card.tsx';
import { Loaded } from '../../../platform/web/feedback/loaded.tsx';
import { usePermission } from '../../../platform/web/session/use-me.ts';

/** The caller's balance, leading to its statement. */
export function CashbackBalance(): ReactElement | null {
  const { t } = useTranslation('member-benefits');
  const allowed = usePermission('member-benefits.use');
  const query = api.useQuery('get', '/api/v1/me/cashback', {}, { enabled: allowed });
  if (!allowed) return null;
  return (
    <Loaded query={query}>
      {({ balance }) => (
        <StatCard
          label={t('cashback.own')}
          value={<Money value={balance} />}
          hint={t('cashback.ownHint')}
          icon={IconCoins}
          to="/trabalhador/assemat/vantagens?aba=cashback"
        />
      )}
    </Loaded>
  );
}
