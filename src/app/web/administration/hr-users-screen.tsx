import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { SecurityPanel } from '../../../features/access/web/users/security-panel.tsx';
import { UsersPanel } from '../../../features/access/web/users/users-panel.tsx';
import { supportPermissions } from '../../../features/support/schemas.ts';
import { SupportGrantsPanel } from '../../../features/support/web/support-grants-panel.tsx';
import { AddressTabs } from '../../../platform/web/navigation/address-tabs.tsx';
import { Page } from '../../../platform/web/page/page.tsx';
import { usePermission } from '../../../platform/web/session/use-me.ts';

export default function HrUsersScreen(): ReactElement {
  const { t } = useTranslation('access/web/users');
  const grantsSupport = usePermission(supportPermissions.grant.id);
  return (
    <Page title={t('hr.title')}>
      <AddressTabs
        tabs={[
          { value: 'usuarios', label: t('hr.users'), panel: <UsersPanel description={t('hr.usersHint')} /> },
          { value: 'seguranca', label: t('hr.security'), panel: <SecurityPanel /> },
          grantsSupport && { value: 'suporte', label: t('hr.support'), panel: <SupportGrantsPanel /> },
        ]}
      />
    </Page>
  );
}
