import { IconCash, IconCoins, IconFileSearch, IconPaperclip, IconSignature } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '../../../../platform/web/api/client.ts';
import { Money } from '../../../../platform/web/display/money.tsx';
import { StatCard, StatGrid } from '../../../../platform/web/display/stat-card.tsx';
import { DataTable } from '../../../../platform/web/list/data-table.tsx';
import { SelectFilter } from '../../../../platform/web/list/filters.tsx';
import { ListToolbar } from '../../../../platform/web/list/list-toolbar.tsx';
import { useList } from '../../../../platform/web/list/use-list.ts';
import { Page } from '../../../../platform/web/page/page.tsx';
import { dayOf, formatDay } from '../../../../rules/calendar.ts';
import { formatMoney } from '../../../../rules/money.ts';
import { loanLinks } from '../../links.ts';
import { loanStages, loanStates } from '../../schemas.ts';
import { LoanBadge } from '../badge.tsx';

const steps = [
  { figure: 'toDecide', label: 'to-decide', icon: IconFileSearch, search: 'state=to-decide' },
  {
    figure: 'awaitingPapers',
    label: 'waiting-documentation',
    icon: IconPaperclip,
    search: 'state=waiting-documentation',
  },
  { figure: 'awaitingSignature', label: 'awaiting-signature', icon: IconSignature, search: 'stage=awaiting-signature' },
  { figure: 'awaitingPayout', label: 'awaiting-payout', icon: IconCash, search: 'stage=awaiting-payout' },
] as const;

export default function RequestsScreen(): ReactElement {
  const { t } = useTranslation('loans');
  const list = useList('/api/v1/loans', { filters: ['state', 'stage', 'partnerId', 'membershipId'] });
  const { data: figures } = api.useQuery('get', '/api/v1/loan-figures');
  return (
    <Page title={t('staff.title')} description={t('staff.description')}>
      {figures && (
        <StatGrid>
          {steps.map(({ figure, label, icon, search }) => (
            <StatCard
              key={figure}
              label={t(`standing.${label}`)}
              value={figures[figure].count}
              hint={formatMoney(figures[figure].amount)}
              icon={icon}
              to={`${loanLinks.requests}?${search}`}
            />
          ))}
        </StatGrid>
      )}
      <ListToolbar list={list} search={t('staff.search')}>
        <SelectFilter
          list={list}
          name="state"
          label={t('field.state')}
          width={230}
          options={(['to-decide', 'undecided', ...loanStates] as const).map((value) => ({
            value,
            label: t(`standing.${value}`),
          }))}
        />
        <SelectFilter
          list={list}
          name="stage"
          label={t('field.stage')}
          width={230}
          options={loanStages.map((value) => ({ value, label: t(`standing.${value}`) }))}
        />
      </ListToolbar>
      <DataTable
        label={t('staff.title')}
        list={list}
        rowLink={loanLinks.request}
        columns={[
          { header: t('field.member'), cell: ({ memberName }) => memberName },
          { header: t('field.code'), cell: ({ code }) => code, nowrap: true },
          { header: t('field.sentOn'), cell: ({ createdAt }) => formatDay(dayOf(new Date(createdAt))), nowrap: true },
          { header: t('field.company'), cell: ({ companyName }) => companyName, phone: 'wide' },
          { header: t('field.requested'), cell: ({ requested }) => <Money value={requested} />, align: 'right' },
          {
            header: t('field.paid'),
            cell: (loan) => t('field.paidOf', { paid: loan.instalmentsPaid, all: loan.instalments }),
            nowrap: true,
          },
          { header: t('field.state'), cell: (loan) => <LoanBadge loan={loan} />, phone: 'wide' },
        ]}
        empty={{ icon: IconCoins, title: t('staff.empty'), description: t('staff.emptyNext') }}
      />
    </Page>
  );
}
