import { Button, Text } from '@mantine/core';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Dialog } from '../../../platform/web/dialogs/dialog.tsx';
import { useDialog } from '../../../platform/web/dialogs/use-dialog.ts';
import { Description, DescriptionList } from '../../../platform/web/display/description-list.tsx';
import { Notice } from '../../../platform/web/feedback/notice.tsx';
import { Page } from '../../../platform/web/page/page.tsx';
import { Section } from '../../../platform/web/page/section.tsx';
import { formatDay } from '../../../rules/calendar.ts';
import { formatPhone, formatTaxId, formatZip } from '../../../rules/identity.ts';
import { formatCnae } from '../schemas.ts';
import { type Account, useAccountsPath, useIsWithoutEmail } from './account.ts';
import { AccountActions } from './account-actions.tsx';
import { AccountBadge } from './account-badge.tsx';
import { DetailsForm, InvitationForm, ModulesForm } from './account-forms.tsx';

interface AccountPageProps {
  account: Account;
  /** Higher features' buttons and panels. */
  actions?: ReactNode;
  children?: ReactNode;
}

export function AccountPage({ account, actions, children }: AccountPageProps): ReactElement {
  const { t } = useTranslation('customer-accounts');
  const { suspendedBy, suspendedOn, trialEndsOn } = account;
  return (
    <Page
      title={account.name}
      badge={<AccountBadge account={account} />}
      description={account.state === 'trial' && trialEndsOn && t('trial.until', { day: formatDay(trialEndsOn) })}
      back={{ to: useAccountsPath(), label: t('title') }}
      actions={
        <>
          {actions}
          <AccountActions account={account} />
        </>
      }
    >
      {suspendedBy && suspendedOn && (
        <Notice tone="danger" title={t(`suspension.by.${suspendedBy}`, { day: formatDay(suspendedOn) })}>
          {account.suspensionReason ?? t('suspension.effect')}
        </Notice>
      )}
      <Invitation account={account} />
      <Details account={account} />
      <Modules account={account} />
      {children}
    </Page>
  );
}

function Invitation({ account }: { account: Account }): ReactElement | null {
  const { t } = useTranslation('customer-accounts');
  const inviting = useDialog();
  const act = useIsWithoutEmail() ? 'correct' : 'again';
  const { invitation } = account;
  if (!invitation || invitation.state === 'accepted') return null;
  return (
    <Section
      title={t('invitation.waiting')}
      actions={
        account.can.invite && (
          <Button variant="default" onClick={() => inviting.open()}>
            {t(`invitation.${act}`)}
          </Button>
        )
      }
    >
      {invitation.state === 'unsent' && (
        <DescriptionList>
          <Description label={t('administrator.title')} wide>
            {invitation.name}
          </Description>
        </DescriptionList>
      )}
      <Text size="sm" style={{ overflowWrap: 'anywhere' }}>
        {act === 'again' && invitation.state === 'unsent'
          ? t('invitation.sendNow')
          : t(`invitation.${invitation.state}`, { name: invitation.name, email: invitation.email })}
      </Text>
      <Dialog dialog={inviting} size="lg" title={t(`invitation.${act}`)} description={t(`invitation.${act}Hint`)}>
        <InvitationForm account={account} submitLabel={t(`invitation.${act}`)} onDone={inviting.close} />
      </Dialog>
    </Section>
  );
}

function lineOf({
  street,
  streetNumber,
  complement,
  district,
  city,
  state,
  zip,
}: NonNullable<Account['address']>): string {
  return [street, streetNumber, complement, district, `${city}/${state}`, formatZip(zip)].filter(Boolean).join(', ');
}

function Details({ account }: { account: Account }): ReactElement {
  const { t } = useTranslation(['customer-accounts', 'common']);
  const editing = useDialog();
  const { trialStartsOn, activatedOn, financePhone, address } = account;
  return (
    <Section
      title={t('details')}
      actions={
        account.can.edit && (
          <Button variant="default" onClick={() => editing.open()}>
            {t('common:action.edit')}
          </Button>
        )
      }
    >
      <DescriptionList>
        <Description label={t('billingName')} wide="phone">
          {account.billingName}
        </Description>
        <Description label={t('taxId')} wide="phone">
          {formatTaxId(account.taxId)}
        </Description>
        <Description label={t('cnaes')} wide="phone">
          {account.cnaes.map(formatCnae).join(', ')}
        </Description>
        <Description label={t('reseller')}>{account.reseller?.name ?? t('direct')}</Description>
        {trialStartsOn && <Description label={t('trial.startsOn')}>{formatDay(trialStartsOn)}</Description>}
        {activatedOn && <Description label={t('activatedOn')}>{formatDay(activatedOn)}</Description>}
        {account.plan && <Description label={t('plan')}>{account.plan.name}</Description>}
        <Description label={t('finance.title')}>{account.financeName}</Description>
        <Description label={t('finance.email')} wide="phone">
          {account.financeEmail}
        </Description>
        <Description label={t('finance.phone')}>{financePhone && formatPhone(financePhone)}</Description>
        <Description label={t('address.title')} wide>
          {address ? lineOf(address) : t('address.none')}
        </Description>
      </DescriptionList>
      <Dialog dialog={editing} size="lg" title={t('edit')}>
        <DetailsForm account={account} onDone={editing.close} />
      </Dialog>
    </Section>
  );
}

function Modules({ account }: { account: Account }): ReactElement {
  const { t } = useTranslation('customer-accounts');
  const changing = useDialog();
  return (
    <Section
      title={t('modules.title')}
      description={account.operator && t('modules.operator')}
      actions={
        account.can.changeModules && (
          <Button variant="default" onClick={() => changing.open()}>
            {t('modules.change')}
          </Button>
        )
      }
    >
      <Text size="sm">{account.modules.map(({ name }) => name).join(' · ') || t('modules.none')}</Text>
      <Dialog
        dialog={changing}
        size="lg"
        title={t('modules.change')}
        description={account.activatedOn && t('modules.priceStays')}
      >
        <ModulesForm account={account} onDone={changing.close} />
      </Dialog>
    </Section>
  );
}
