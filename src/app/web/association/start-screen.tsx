import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { AssociationFigures } from '../../../features/association/web/association-figures.tsx';
import { PortfolioFigures } from '../../../features/loan-servicing/web/portfolio-figures.tsx';
import { api } from '../../../platform/web/api/client.ts';
import { Loaded } from '../../../platform/web/feedback/loaded.tsx';
import { usePermission } from '../../../platform/web/session/use-me.ts';
import { LatestNotifications } from '../start/latest-notifications.tsx';
import { Places } from '../start/places.tsx';
import { StartPage } from '../start/start-page.tsx';
import { WaitingFigures } from '../start/waiting-figures.tsx';

export default function AssociationStartScreen(): ReactElement {
  useTranslation(['start', 'association', 'loan-servicing', 'notifications']);
  const waiting = api.useQuery('get', '/api/v1/me/waiting');
  const seesMembers = usePermission('association.view');
  return (
    <StartPage>
      <Loaded query={waiting}>{(counts) => <WaitingFigures counts={counts} />}</Loaded>
      <PortfolioFigures />
      {seesMembers ? <AssociationFigures /> : <Places />}
      <LatestNotifications />
    </StartPage>
  );
}
