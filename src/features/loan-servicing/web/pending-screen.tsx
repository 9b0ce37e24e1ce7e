import { Anchor, Text, Title } from '@mantine/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '../../../platform/web/api/client.ts';
import { Money } from '../../../platform/web/display/money.tsx';
import { Loaded } from '../../../platform/web/feedback/loaded.tsx';
import { Rows } from '../../../platform/web/list/rows.tsx';
import { Link } from '../../../platform/web/navigation/link.tsx';
import { Page } from '../../../platform/web/page/page.tsx';
import { Section } from '../../../platform/web/page/section.tsx';
import { usePermission } from '../../../platform/web/session/use-me.ts';
import { BankFiles } from './bank-files.tsx';
import { Borrower } from './borrower.tsx';
import { PendingInstalments } from './pending-instalments.tsx';

function OpenPayouts(): ReactElement {
  const { t } = useTranslation('loan-servicing');
  const query = api.useQuery('get', '/api/v1/loans', { params: { query: { stage: 'awaiting-payout', limit: 10 } } });
  return (
    <Section title={t('pending.payouts')} description={t('pending.toPrepare')}>
      <Loaded query={query}>
        {({ items, total = items.length }) =>
          items.length === 0 ? (
            <Text c="dimmed">{t('pending.noPayouts')}</Text>
          ) : (
            <>
              <Rows
                label={t('pending.payouts')}
                items={items}
                rowLink={({ id }) => `/assemat/solicitacoes-emprestimos/${id}`}
                columns={[
                  { header: t('member'), cell: (loan) => <Borrower {...loan} /> },
                  { header: t('amount'), cell: (loan) => <Money value={loan.received} />, align: 'right' },
                ]}
              />
              <Anchor component={Link} to="/assemat/payments">
                {t('pending.toPayouts')} ({total})
              </Anchor>
            </>
          )
        }
      </Loaded>
    </Section>
  );
}

export default function PendingScreen(): ReactElement {
  const { t } = useTranslation('loan-servicing');
  const [seesPayouts, settles] = [usePermission('loans.view'), usePermission('loan-accounts.settle')];
  return (
    <Page title={t('pending.title')} description={t('pending.description')}>
      <Title order={2}>{t('pending.instalments')}</Title>
      <PendingInstalments />
      {seesPayouts && <OpenPayouts />}
      {settles && <BankFiles />}
    </Page>
  );
}
