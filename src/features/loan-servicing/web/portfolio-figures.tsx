import { IconAlertTriangle, IconArrowBackUp, IconBriefcase } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '../../../platform/web/api/client.ts';
import { Money } from '../../../platform/web/display/money.tsx';
import { StatCard, StatGrid } from '../../../platform/web/display/stat-card.tsx';
import { Loaded } from '../../../platform/web/feedback/loaded.tsx';
import { usePermission } from '../../../platform/web/session/use-me.ts';
import { accountsPath } from './paths.ts';

/** Portfolio, arrears and what is owed back, in a grid of their own. Shows nothing to whoever may not see them. */
export function PortfolioFigures(): ReactElement | null {
  const { t } = useTranslation('loan-servicing');
  const enabled = usePermission('loan-portfolio.view');
  const query = api.useQuery('get', '/api/v1/loan-portfolio', {}, { enabled });
  if (!enabled) return null;
  return (
    <Loaded query={query}>
      {(figures) => (
        <StatGrid>
          <StatCard
            label={t('figures.open')}
            value={<Money value={figures.open} />}
            hint={t('figures.loans', { count: figures.runningLoans })}
            icon={IconBriefcase}
            to={`${accountsPath}?state=running`}
          />
          <StatCard
            label={t('figures.arrears')}
            value={<Money value={figures.arrears} />}
            hint={t('figures.loans', { count: figures.loansInArrears })}
            icon={IconAlertTriangle}
            tone={figures.arrears > 0 ? 'danger' : 'success'}
            to={`${accountsPath}?state=arrears`}
          />
          <StatCard
            label={t('figures.owedBack')}
            value={<Money value={figures.owedBack} />}
            hint={t('figures.loans', { count: figures.loansOwedBack })}
            icon={IconArrowBackUp}
            tone={figures.loansOwedBack > 0 ? 'warning' : 'neutral'}
            to={`${accountsPath}?state=owed-back`}
          />
        </StatGrid>
      )}
    </Loaded>
  );
}
