import { IconAlertTriangle, IconCash, IconFileInvoice, IconHourglass } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '../../../platform/web/api/client.ts';
import { Money } from '../../../platform/web/display/money.tsx';
import { StatCard, StatGrid } from '../../../platform/web/display/stat-card.tsx';
import { Loaded } from '../../../platform/web/feedback/loaded.tsx';
import { useLanguage } from '../../../platform/web/i18n/language.ts';
import { usePermission } from '../../../platform/web/session/use-me.ts';
import { formatPeriod } from '../../../rules/calendar.ts';

function Figures(): ReactElement {
  const { t } = useTranslation('invoices');
  const language = useLanguage();
  return (
    <Loaded query={api.useQuery('get', '/api/v1/revenue')}>
      {({ billed, received, open, overdue }) => (
        <StatGrid>
          <StatCard
            label={t('revenue.billed')}
            value={<Money value={billed.amount} />}
            hint={formatPeriod(billed.period, language)}
            icon={IconFileInvoice}
            to={`/admin/faturas?period=${billed.period}`}
          />
          <StatCard
            label={t('revenue.received')}
            value={<Money value={received.amount} />}
            hint={formatPeriod(received.period, language)}
            icon={IconCash}
            tone="success"
          />
          <StatCard
            label={t('revenue.open')}
            value={<Money value={open.amount} />}
            hint={t('count', { count: open.count })}
            icon={IconHourglass}
            to="/admin/faturas?state=open"
          />
          <StatCard
            label={t('revenue.overdue')}
            value={<Money value={overdue.amount} />}
            hint={t('count', { count: overdue.count })}
            icon={IconAlertTriangle}
            tone={overdue.count > 0 ? 'danger' : 'neutral'}
            to="/admin/faturas?state=overdue"
          />
        </StatGrid>
      )}
    </Loaded>
  );
}

/** A grid of four figures for the administrator. Whoever may not see invoices gets nothing. */
export function RevenueFigures(): ReactElement | null {
  return usePermission('invoices.view') ? <Figures /> : null;
}
