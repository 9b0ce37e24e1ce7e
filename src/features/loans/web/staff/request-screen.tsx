import { SimpleGrid } from '@mantine/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { api } from '../../../../platform/web/api/client.ts';
import { Description, DescriptionList } from '../../../../platform/web/display/description-list.tsx';
import { Money } from '../../../../platform/web/display/money.tsx';
import { Loaded } from '../../../../platform/web/feedback/loaded.tsx';
import { Notice } from '../../../../platform/web/feedback/notice.tsx';
import { useLanguage } from '../../../../platform/web/i18n/language.ts';
import { Rows } from '../../../../platform/web/list/rows.tsx';
import { useRouteId } from '../../../../platform/web/navigation/use-location.ts';
import { Page } from '../../../../platform/web/page/page.tsx';
import { Section } from '../../../../platform/web/page/section.tsx';
import { usePermission } from '../../../../platform/web/session/use-me.ts';
import { formatDay, formatPeriod } from '../../../../rules/calendar.ts';
import { formatMoney } from '../../../../rules/money.ts';
import { loanLinks } from '../../links.ts';
import type { LoanSummary, LoanView } from '../../schemas.ts';
import { LoanBadge } from '../badge.tsx';
import { Cost, PlannedSchedule } from '../cost.tsx';
import { Line, Lines } from '../lines.tsx';
import { Instalments, LoanHistory, Purpose } from '../loan-parts.tsx';
import { Decisions } from './decisions.tsx';

function Capacity({ loan: { margin, instalment, admissionDate, simulation } }: { loan: LoanView }): ReactElement {
  const { t } = useTranslation('loans');
  const month = formatPeriod(margin.period, useLanguage());
  return (
    <Section title={t('staff.margin')} description={t('margin.source', { count: margin.months, month })}>
      <Lines>
        <Line label={t('margin.available')} amount={margin.available} />
        <Line label={t('staff.limit')} amount={margin.limit} />
        <Line label={t('staff.taken')} amount={margin.taken} sign="−" />
        <Line label={t('staff.thisOne')} amount={instalment} sign="−" />
        <Line label={t('staff.left')} amount={margin.limit - margin.taken - instalment} isSum />
      </Lines>
      <DescriptionList>
        <Description label={t('staff.admittedOn')}>{admissionDate && formatDay(admissionDate)}</Description>
        <Description label={t('field.payoutOn')}>{formatDay(simulation.payoutOn)}</Description>
      </DescriptionList>
    </Section>
  );
}

function OtherLoans({ loans }: { loans: LoanSummary[] }): ReactElement | null {
  const { t } = useTranslation('loans');
  if (loans.length === 0) return null;
  return (
    <Section title={t('staff.others')}>
      <Rows
        label={t('staff.others')}
        items={loans}
        rowLink={loanLinks.request}
        columns={[
          { header: t('field.code'), cell: ({ code }) => code },
          { header: t('field.requested'), cell: ({ requested }) => <Money value={requested} />, align: 'right' },
          { header: t('schedule.open'), cell: ({ open }) => <Money value={open} />, align: 'right' },
          { header: t('field.state'), cell: (loan) => <LoanBadge loan={loan} />, phone: 'wide' },
        ]}
      />
    </Section>
  );
}

export default function RequestScreen(): ReactElement {
  const { t } = useTranslation(['loans', 'payments']);
  const query = api.useQuery('get', '/api/v1/loans/{id}', { params: { path: { id: useRouteId() } } });
  const opensPapers = usePermission('association.papers');
  const { data } = query;
  return (
    <Page
      title={data ? t('named', { code: data.code }) : t('field.loan')}
      description={data && `${data.memberName} · ${data.companyName}`}
      badge={data && <LoanBadge loan={data} />}
      back={{ to: loanLinks.requests, label: t('staff.title') }}
      actions={data && <Decisions loan={data} />}
    >
      <Loaded query={query}>
        {(loan) => (
          <>
            {loan.own && <Notice tone="info">{t('staff.own')}</Notice>}
            {loan.obstacle && (
              <Notice tone="danger" title={t('staff.cannotApprove')}>
                {loan.obstacle.message}
              </Notice>
            )}
            <SimpleGrid cols={{ base: 1, md: 2 }}>
              <Section
                title={t('answer.instalments', { count: loan.instalments, amount: formatMoney(loan.instalment) })}
              >
                <Cost simulation={loan.simulation} />
                {!loan.paidOutOn && <PlannedSchedule simulation={loan.simulation} />}
              </Section>
              <Capacity loan={loan} />
            </SimpleGrid>
            <Purpose loan={loan} papersPath={opensPapers ? '/api/v1/association/papers' : null} />
            <Instalments loan={loan} />
            <OtherLoans loans={loan.otherLoans} />
            <LoanHistory loan={loan} />
          </>
        )}
      </Loaded>
    </Page>
  );
}
