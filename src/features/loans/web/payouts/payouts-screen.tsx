import { Button, Text } from '@mantine/core';
import { IconStack2 } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '../../../../platform/web/api/client.ts';
import { Dialog } from '../../../../platform/web/dialogs/dialog.tsx';
import { useDialog } from '../../../../platform/web/dialogs/use-dialog.ts';
import { Money } from '../../../../platform/web/display/money.tsx';
import { Loaded } from '../../../../platform/web/feedback/loaded.tsx';
import { Notice } from '../../../../platform/web/feedback/notice.tsx';
import { DataTable } from '../../../../platform/web/list/data-table.tsx';
import { Rows } from '../../../../platform/web/list/rows.tsx';
import { useList } from '../../../../platform/web/list/use-list.ts';
import { Page } from '../../../../platform/web/page/page.tsx';
import { Section } from '../../../../platform/web/page/section.tsx';
import { formatDay } from '../../../../rules/calendar.ts';
import { BatchBadge } from '../../../payments/web/badges.tsx';
import { loanLinks } from '../../links.ts';
import type { PayoutsDue } from '../../schemas.ts';
import { PrepareForm } from './prepare-form.tsx';

function Due({ due: { loans, payingAccounts } }: { due: PayoutsDue }): ReactElement {
  const { t } = useTranslation('loans');
  return (
    <Section title={t('payouts.due')}>
      {payingAccounts.length === 0 && <Notice tone="warning">{t('payouts.noAccount')}</Notice>}
      {loans.length === 0 ? (
        <Text c="dimmed">{t('payouts.noneDue')}</Text>
      ) : (
        <Rows
          label={t('payouts.due')}
          items={loans}
          rowLink={loanLinks.request}
          columns={[
            { header: t('field.member'), cell: ({ memberName }) => memberName },
            { header: t('field.code'), cell: ({ code }) => code },
            { header: t('field.payoutOn'), cell: ({ payoutOn }) => formatDay(payoutOn), nowrap: true },
            { header: t('field.amount'), cell: ({ amount }) => <Money value={amount} />, align: 'right' },
          ]}
        />
      )}
    </Section>
  );
}

export default function PayoutsScreen(): ReactElement {
  const { t } = useTranslation(['loans', 'payments']);
  const query = api.useQuery('get', '/api/v1/loan-payables');
  const list = useList('/api/v1/loan-payouts');
  const preparing = useDialog();
  const { data } = query;
  const canPrepare = data?.can.prepare && data.loans.length > 0 && data.payingAccounts.length > 0;
  return (
    <Page
      title={t('payouts.title')}
      description={t('payouts.description')}
      actions={canPrepare && <Button onClick={() => preparing.open()}>{t('payouts.prepare')}</Button>}
    >
      <Loaded query={query}>{(due) => <Due due={due} />}</Loaded>
      <DataTable
        label={t('payouts.batches')}
        list={list}
        rowLink={loanLinks.payout}
        columns={[
          { header: t('payments:field.batch'), cell: ({ number }) => t('payments:batch.name', { number }) },
          { header: t('payments:field.date'), cell: ({ paymentDate }) => formatDay(paymentDate), nowrap: true },
          { header: t('payouts.loans'), cell: ({ total }) => total.count, align: 'right' },
          { header: t('payments:field.total'), cell: ({ total }) => <Money value={total.amount} />, align: 'right' },
          { header: t('field.state'), cell: (batch) => <BatchBadge batch={batch} />, phone: 'wide' },
        ]}
        empty={{ icon: IconStack2, title: t('payouts.empty') }}
      />
      <Dialog dialog={preparing} title={t('payouts.prepare')} description={t('payouts.secondPerson')} size="lg">
        {data && <PrepareForm due={data} onCancel={preparing.close} />}
      </Dialog>
    </Page>
  );
}
