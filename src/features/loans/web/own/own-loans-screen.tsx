import { Button } from '@mantine/core';
import { IconCoins } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Money } from '../../../../platform/web/display/money.tsx';
import { DataTable } from '../../../../platform/web/list/data-table.tsx';
import { useList } from '../../../../platform/web/list/use-list.ts';
import { Link } from '../../../../platform/web/navigation/link.tsx';
import { Page } from '../../../../platform/web/page/page.tsx';
import { dayOf, formatDay } from '../../../../rules/calendar.ts';
import { formatMoney } from '../../../../rules/money.ts';
import { loanLinks } from '../../links.ts';
import { LoanBadge } from '../badge.tsx';

export default function OwnLoansScreen(): ReactElement {
  const { t } = useTranslation('loans');
  const list = useList('/api/v1/me/loans');
  const simulate = (
    <Button size="md" component={Link} to={loanLinks.simulator}>
      {t('simulator.title')}
    </Button>
  );
  return (
    <Page title={t('own.title')} actions={simulate}>
      <DataTable
        label={t('own.title')}
        list={list}
        rowLink={loanLinks.own}
        columns={[
          { header: t('field.loan'), cell: ({ code, requested }) => `${formatMoney(requested)} · ${code}` },
          { header: t('field.state'), cell: (loan) => <LoanBadge loan={loan} />, phone: 'wide' },
          { header: t('field.sentOn'), cell: ({ createdAt }) => formatDay(dayOf(new Date(createdAt))), nowrap: true },
          { header: t('schedule.amount'), cell: ({ instalment }) => <Money value={instalment} />, align: 'right' },
          {
            header: t('field.paid'),
            cell: (loan) => t('field.paidOf', { paid: loan.instalmentsPaid, all: loan.instalments }),
          },
          {
            header: t('schedule.open'),
            cell: ({ open, paidOutOn }) => <Money value={paidOutOn ? open : null} />,
            align: 'right',
          },
        ]}
        empty={{ icon: IconCoins, title: t('own.empty'), description: t('own.emptyNext') }}
      />
    </Page>
  );
}
