import { Group } from '@mantine/core';
import { IconCircleCheck } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '../../../platform/web/api/client.ts';
import type { ResponseOf } from '../../../platform/web/api/types.ts';
import { Description, DescriptionList } from '../../../platform/web/display/description-list.tsx';
import { StatusBadge } from '../../../platform/web/display/status-badge.tsx';
import { EmptyState } from '../../../platform/web/feedback/empty-state.tsx';
import { Loaded } from '../../../platform/web/feedback/loaded.tsx';
import { Notice } from '../../../platform/web/feedback/notice.tsx';
import { useLanguage } from '../../../platform/web/i18n/language.ts';
import { useList } from '../../../platform/web/list/use-list.ts';
import { Page } from '../../../platform/web/page/page.tsx';
import { Section } from '../../../platform/web/page/section.tsx';
import { formatDay, formatPeriod } from '../../../rules/calendar.ts';
import { formatMoney } from '../../../rules/money.ts';
import { InvoiceLines } from './invoice-lines.tsx';
import { InvoiceTable } from './invoice-table.tsx';

type OwnPlan = ResponseOf<'get', '/api/v1/me/plan'>;

function Terms({ account, contract }: OwnPlan): ReactElement {
  const { t } = useTranslation('invoices');
  return (
    <Section title={contract?.planName ?? t('plan.noContract')}>
      <DescriptionList>
        {contract && (
          <>
            <Description label={t('plan.startsOn')}>{formatDay(contract.startsOn)}</Description>
            <Description label={t('plan.endsOn')}>
              {contract.endsOn ? formatDay(contract.endsOn) : t('plan.openEnded')}
            </Description>
            <Description label={t('plan.dueDay')}>{contract.dueDay}</Description>
            <Description label={t('plan.nextAdjustment')}>
              {contract.nextAdjustmentOn && formatDay(contract.nextAdjustmentOn)}
            </Description>
            <Description label={t('plan.customReport')}>
              {contract.customReportPrice ? formatMoney(contract.customReportPrice) : t('plan.included')}
            </Description>
          </>
        )}
        <Description label={t('plan.modules')} wide>
          <Group gap={6}>
            {account?.modules.map((name) => (
              <StatusBadge key={name} tone="accent">
                {name}
              </StatusBadge>
            ))}
          </Group>
        </Description>
      </DescriptionList>
    </Section>
  );
}

function Usage({ period, activeWorkers, lines, total }: NonNullable<OwnPlan['usage']>): ReactElement {
  const { t } = useTranslation('invoices');
  const title = t('plan.usage', { period: formatPeriod(period, useLanguage()) });
  return (
    <Section title={title} description={lines.length > 0 && t('plan.usageHint')}>
      <DescriptionList>
        <Description label={t('activeWorkers')}>{activeWorkers}</Description>
      </DescriptionList>
      {lines.length > 0 && <InvoiceLines lines={lines} total={total} totalLabel={t('plan.estimate')} />}
    </Section>
  );
}

function OwnInvoices(): ReactElement {
  const { t } = useTranslation('invoices');
  return (
    <Section title={t('title')}>
      <InvoiceTable list={useList('/api/v1/me/invoices')} address="/rh/invoices" next={t('empty.customer')} />
    </Section>
  );
}

function Plan(plan: OwnPlan): ReactElement {
  const { t } = useTranslation('invoices');
  const { account, usage } = plan;
  if (!account)
    return (
      <EmptyState
        icon={IconCircleCheck}
        tone="success"
        title={t('plan.free.title')}
        description={t('plan.free.next')}
      />
    );
  return (
    <>
      {account.state === 'trial' && account.trialEndsOn && (
        <Notice tone="info">{t('plan.trial', { day: formatDay(account.trialEndsOn) })}</Notice>
      )}
      {account.state === 'suspended' && <Notice tone="warning">{t('plan.suspended')}</Notice>}
      <Terms {...plan} />
      {usage ? <OwnInvoices /> : <Notice tone="info">{t('plan.limited')}</Notice>}
      {usage && <Usage {...usage} />}
    </>
  );
}

export default function OwnPlanScreen(): ReactElement {
  const { t } = useTranslation('invoices');
  return (
    <Page title={t('plan.title')} description={t('plan.description')}>
      <Loaded query={api.useQuery('get', '/api/v1/me/plan')}>{(plan) => <Plan {...plan} />}</Loaded>
    </Page>
  );
}
