import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { SupportEntry } from '../../../features/support/web/support-entry.tsx';
import { api } from '../../../platform/web/api/client.ts';
import { LatestNotifications } from './latest-notifications.tsx';
import { waitingIn } from './waiting-items.ts';
import { WaitingRows } from './waiting-rows.tsx';
import { WallPart } from './wall-part.tsx';

export default function SupportStartScreen(): ReactElement {
  const { t } = useTranslation('start');
  const waiting = waitingIn('suporte', api.useQuery('get', '/api/v1/me/waiting').data ?? {});
  return (
    <SupportEntry>
      {waiting.length > 0 && (
        <WallPart title={t('worker.waiting')}>
          <WaitingRows items={waiting} />
        </WallPart>
      )}
      <LatestNotifications />
    </SupportEntry>
  );
}
