import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { accessPermissions } from '../../../features/access/schemas.ts';
import { teamTab } from '../../../features/access/web/users/user.ts';
import { UsersPanel } from '../../../features/access/web/users/users-panel.tsx';
import { LoginsPanel } from '../../../features/administration/web/logins-panel.tsx';
import { AddressTabs } from '../../../platform/web/navigation/address-tabs.tsx';
import { Page } from '../../../platform/web/page/page.tsx';
import { usePermission } from '../../../platform/web/session/use-me.ts';

export default function PlatformUsersScreen(): ReactElement {
  const { t } = useTranslation('access/web/users');
  const seesTeam = usePermission(accessPermissions.viewUsers.id);
  return (
    <Page title={t('platform.title')}>
      <AddressTabs
        tabs={[
          { value: 'organizacoes', label: t('platform.logins'), panel: <LoginsPanel /> },
          seesTeam && {
            value: teamTab,
            label: t('platform.team'),
            panel: <UsersPanel description={t('platform.teamHint')} />,
          },
        ]}
      />
    </Page>
  );
}
