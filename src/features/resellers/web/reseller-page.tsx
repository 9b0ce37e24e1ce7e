import { Button } from '@mantine/core';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Dialog } from '../../../platform/web/dialogs/dialog.tsx';
import { useDialog } from '../../../platform/web/dialogs/use-dialog.ts';
import { Description, DescriptionList } from '../../../platform/web/display/description-list.tsx';
import { Notice } from '../../../platform/web/feedback/notice.tsx';
import { Page } from '../../../platform/web/page/page.tsx';
import { Section } from '../../../platform/web/page/section.tsx';
import { formatPhone, formatTaxId } from '../../../rules/identity.ts';
import { formatCommission, type Reseller } from './reseller.ts';
import { ResellerBadge } from './reseller-badge.tsx';
import { ResellerForm } from './reseller-form.tsx';

const namesOf = (records: { name: string }[]): string => records.map(({ name }) => name).join(', ');

/** A reseller's own record. Higher features' panels go below it. */
export function ResellerPage({ reseller, children }: { reseller: Reseller; children: ReactNode }): ReactElement {
  const { t } = useTranslation(['resellers', 'common']);
  const editing = useDialog();
  return (
    <Page
      title={reseller.name}
      badge={<ResellerBadge active={reseller.active} />}
      back={{ to: '/admin/revendedores', label: t('title') }}
      actions={
        reseller.can.edit && (
          <Button variant="default" onClick={() => editing.open()}>
            {t('common:action.edit')}
          </Button>
        )
      }
    >
      {reseller.people.length === 0 && <Notice tone="warning">{t('nobody')}</Notice>}
      <Section>
        <DescriptionList>
          <Description label={t('taxId')} wide="phone">
            {formatTaxId(reseller.taxId)}
          </Description>
          <Description label={t('commission')}>{formatCommission(reseller.commissionBasisPoints)}</Description>
          <Description label={t('phone')}>{reseller.phone && formatPhone(reseller.phone)}</Description>
          <Description label={t('email')} wide="phone">
            {reseller.email}
          </Description>
          <Description label={t('people')} wide="phone">
            {namesOf(reseller.people)}
          </Description>
          <Description label={t('plans')} wide="phone">
            {namesOf(reseller.plans)}
          </Description>
          <Description label={t('modules')} wide>
            {namesOf(reseller.modules)}
          </Description>
        </DescriptionList>
      </Section>
      {children}
      <Dialog dialog={editing} size="lg" title={t('edit')}>
        <ResellerForm reseller={reseller} onSaved={editing.close} onCancel={editing.close} />
      </Dialog>
    </Page>
  );
}
