import { IconCash, IconHourglass, IconReceipt } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '../../../platform/web/api/client.ts';
import { Money } from '../../../platform/web/display/money.tsx';
import { StatCard, StatGrid } from '../../../platform/web/display/stat-card.tsx';
import { Loaded } from '../../../platform/web/feedback/loaded.tsx';
import { usePermission } from '../../../platform/web/session/use-me.ts';

function Figures({ resellerId }: { resellerId?: string | undefined }): ReactElement {
  const { t } = useTranslation('commissions');
  const query = api.useQuery('get', '/api/v1/commission-totals', { params: { query: { resellerId } } });
  const linkTo = (search: string) => (resellerId ? {} : { to: `/revendedor/comissoes${search}` });
  return (
    <Loaded query={query}>
      {({ base, owed, paid }) => (
        <StatGrid>
          <StatCard
            label={t('totals.owed')}
            value={<Money value={owed} />}
            icon={IconHourglass}
            {...linkTo('?state=owed')}
          />
          <StatCard
            label={t('totals.paid')}
            value={<Money value={paid} />}
            icon={IconCash}
            tone="success"
            {...linkTo('?state=paid')}
          />
          <StatCard label={t('totals.base')} value={<Money value={base} />} icon={IconReceipt} {...linkTo('')} />
        </StatGrid>
      )}
    </Loaded>
  );
}

/** A grid of three figures: a reseller's own or, for the administrator, those of the reseller named. */
export function CommissionFigures(props: { resellerId?: string | undefined }): ReactElement | null {
  return usePermission('commissions.view') ? <Figures {...props} /> : null;
}
