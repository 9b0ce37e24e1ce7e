import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Notice } from '../../../platform/web/feedback/notice.tsx';
import { Page } from '../../../platform/web/page/page.tsx';
import { Section } from '../../../platform/web/page/section.tsx';
import { usePermission } from '../../../platform/web/session/use-me.ts';
import { bankingPermissions } from '../schemas.ts';
import { AccountList, AddAccountButton } from './account-list.tsx';
import { RemittanceList } from './remittance-list.tsx';
import { ReturnList } from './return-list.tsx';

export default function IntegrationScreen(): ReactElement {
  const { t } = useTranslation('banking');
  const seesRemittances = usePermission(bankingPermissions.viewRemittances.id);
  const seesAccounts = usePermission(bankingPermissions.viewAccounts.id);
  return (
    <Page title={t('integration.title')} description={t('integration.description')}>
      <ReturnList />
      {seesRemittances && <RemittanceList />}
      {seesAccounts && (
        <Section title={t('integration.agreements')} actions={<AddAccountButton variant="default" />}>
          <Notice tone="warning">{t('integration.notValidated')}</Notice>
          <AccountList editable />
        </Section>
      )}
    </Page>
  );
}
