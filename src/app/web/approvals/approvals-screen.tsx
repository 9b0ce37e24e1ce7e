import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { approvalPermissions } from '../../../features/approvals/schemas.ts';
import { CompaniesPanel } from '../../../features/approvals/web/setup/companies-panel.tsx';
import { FlowsPanel } from '../../../features/approvals/web/setup/flows-panel.tsx';
import { StandInsPanel } from '../../../features/approvals/web/setup/stand-ins-panel.tsx';
import { AddressTabs } from '../../../platform/web/navigation/address-tabs.tsx';
import { Page } from '../../../platform/web/page/page.tsx';
import { usePermission } from '../../../platform/web/session/use-me.ts';

export default function ApprovalsScreen(): ReactElement {
  const { t } = useTranslation('approvals/web/setup');
  const seesStandIns = usePermission(approvalPermissions.viewStandIns.id);
  return (
    <Page title={t('title')} description={t('description')}>
      <AddressTabs
        tabs={[
          { value: 'fluxos', label: t('flows.tab'), panel: <FlowsPanel /> },
          { value: 'empresas', label: t('companies.tab'), panel: <CompaniesPanel /> },
          seesStandIns && { value: 'substitutos', label: t('standIns.tab'), panel: <StandInsPanel /> },
        ]}
      />
    </Page>
  );
}
