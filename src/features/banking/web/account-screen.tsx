import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '../../../platform/web/api/client.ts';
import { Description, DescriptionList } from '../../../platform/web/display/description-list.tsx';
import { Loaded } from '../../../platform/web/feedback/loaded.tsx';
import { useRouteId } from '../../../platform/web/navigation/use-location.ts';
import { Page } from '../../../platform/web/page/page.tsx';
import { Section } from '../../../platform/web/page/section.tsx';
import { usePermission } from '../../../platform/web/session/use-me.ts';
import { formatBankAccount } from '../../../rules/banking/bank-account.ts';
import { formatTaxId, formatZip } from '../../../rules/identity.ts';
import { bankingPermissions } from '../schemas.ts';
import { ActiveBadge, EditAccountButton } from './account-list.tsx';
import { AccountStatement } from './account-statement.tsx';
import { accountsPath, type PayingAccount } from './banking.ts';
import { RemittanceList } from './remittance-list.tsx';

export default function AccountScreen(): ReactElement {
  const { t } = useTranslation('banking');
  const query = api.useQuery('get', '/api/v1/paying-accounts/{id}', { params: { path: { id: useRouteId() } } });
  const seesRemittances = usePermission(bankingPermissions.viewRemittances.id);
  const { data } = query;

  return (
    <Page
      title={data?.name ?? t('accounts.one')}
      description={data && formatBankAccount(data)}
      back={{ to: accountsPath, label: t('accounts.title') }}
      badge={data && <ActiveBadge active={data.active} />}
      actions={data && <EditAccountButton account={data} />}
    >
      <Loaded query={query}>
        {(account) => (
          <>
            <AccountStatement id={account.id} />
            <Details account={account} />
            {seesRemittances && <RemittanceList payingAccountId={account.id} />}
          </>
        )}
      </Loaded>
    </Page>
  );
}

function Details({ account }: { account: PayingAccount }): ReactElement {
  const { t } = useTranslation('banking');
  const { street, streetNumber, complement, district, city, state, zip, wallet } = account;
  const range = { first: account.firstOurNumber, last: account.lastOurNumber, left: account.ourNumbersLeft };
  return (
    <Section title={t('accounts.details')}>
      <DescriptionList>
        <Description label={t('field.company')} wide>
          {account.holderName} · {formatTaxId(account.holderTaxId)}
        </Description>
        <Description label={t('field.layout')}>
          {t(`layout.${account.layout}`)} · {account.layoutVersion}
        </Description>
        {account.agreement && <Description label={t('field.agreement')}>{account.agreement}</Description>}
        <Description label={t('field.nextSequence')}>{account.nextSequence}</Description>
        <Description label={t('field.transferType')}>{t(`transferType.${account.transferType}`)}</Description>
        {wallet && <Description label={t('field.wallet')}>{wallet}</Description>}
        {wallet && <Description label={t('field.range')}>{t('accounts.range', range)}</Description>}
        <Description label={t('field.pixKey')} wide>
          {account.pixKey}
        </Description>
        <Description label={t('field.address')} wide>
          {[street, streetNumber, complement, district, `${city}/${state}`, formatZip(zip)].filter(Boolean).join(', ')}
        </Description>
      </DescriptionList>
    </Section>
  );
}
