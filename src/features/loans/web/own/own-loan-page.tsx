import { Button, Group, Text } from '@mantine/core';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { api, client } from '../../../../platform/web/api/client.ts';
import { confirm } from '../../../../platform/web/dialogs/confirm.ts';
import { Loaded } from '../../../../platform/web/feedback/loaded.tsx';
import { Notice } from '../../../../platform/web/feedback/notice.tsx';
import { Link } from '../../../../platform/web/navigation/link.tsx';
import { useRouteId } from '../../../../platform/web/navigation/use-location.ts';
import { Page } from '../../../../platform/web/page/page.tsx';
import { Section } from '../../../../platform/web/page/section.tsx';
import { formatDay } from '../../../../rules/calendar.ts';
import { formatMoney } from '../../../../rules/money.ts';
import { loanLinks } from '../../links.ts';
import type { OwnLoan } from '../../schemas.ts';
import { LoanBadge, standingOf, tones } from '../badge.tsx';
import { Cost, PlannedSchedule } from '../cost.tsx';
import { GoodToKnow } from '../good-to-know.tsx';
import { Instalments, LoanHistory, Purpose } from '../loan-parts.tsx';
import { PapersForm } from './papers-form.tsx';

const contractPath = (id: string): string => `/trabalhador/assinante-requerido/${id}`;

function NextStep({ loan }: { loan: OwnLoan }): ReactElement {
  const { t } = useTranslation('loans');
  const standing = standingOf(loan);
  const [last] = loan.history;
  const note = last?.kind === 'papers-asked' || last?.kind === 'denied' ? last.note : null;
  const said = last?.kind === 'lapsed' || last?.kind === 'expired' ? t(`event.${last.kind}`) : note;
  const giveBack = loan.schedule.find(({ period }) => !period);
  const day = giveBack ? formatDay(giveBack.dueOn) : '';
  const values = { open: formatMoney(loan.open), paid: loan.instalmentsPaid, all: loan.instalments, day };
  return (
    <>
      <Notice tone={tones[standing]}>
        {t(`next.${standing}`, values)}
        {said && (
          <Text span inherit display="block" fw={650} mt={4} style={{ overflowWrap: 'anywhere' }}>
            {said}
          </Text>
        )}
      </Notice>
      {loan.can.sendPapers && (
        <Section>
          <PapersForm id={loan.id} />
        </Section>
      )}
      {loan.can.sign && loan.signatureRequestId && (
        <Button size="md" component={Link} to={contractPath(loan.signatureRequestId)}>
          {t('own.sign')}
        </Button>
      )}
    </>
  );
}

function OtherActs({ loan }: { loan: OwnLoan }): ReactElement | null {
  const { t } = useTranslation('loans');
  const { id, can, withdrawUntil, signatureRequestId } = loan;
  const signed = !can.sign && signatureRequestId;
  if (!signed && !can.withdraw) return null;

  function withdraw(): void {
    void confirm({
      title: t('own.withdraw'),
      message: withdrawUntil ? t('own.withdrawPaid', { amount: formatMoney(loan.received) }) : t('own.withdrawUnpaid'),
      confirmLabel: t('own.withdraw'),
      cancelLabel: t('own.keep'),
      danger: true,
      action: () => client.POST('/api/v1/me/loans/{id}/withdrawal', { params: { path: { id } } }),
    });
  }

  return (
    <Group gap="xs">
      {signed && (
        <Button size="md" variant="default" component={Link} to={contractPath(signed)}>
          {t('own.contract')}
        </Button>
      )}
      {can.withdraw && (
        <Button size="md" variant="default" onClick={withdraw}>
          {withdrawUntil ? t('own.withdrawUntil', { day: formatDay(withdrawUntil) }) : t('own.withdraw')}
        </Button>
      )}
    </Group>
  );
}

/** `servicing` is what a higher feature shows of a loan that has been paid out. */
export function OwnLoanPage({ servicing }: { servicing: (loanId: string) => ReactNode }): ReactElement {
  const { t } = useTranslation(['loans', 'payments', 'attachments']);
  const query = api.useQuery(
    'get',
    '/api/v1/me/loans/{id}',
    { params: { path: { id: useRouteId() } } },
    // A signature counts once it is sealed, a moment after the worker has come back here.
    { refetchInterval: ({ state }) => state.data?.can.sign === true && 5000 },
  );
  const { data } = query;
  return (
    <Page
      title={data ? t('named', { code: data.code }) : t('field.loan')}
      description={
        data &&
        !data.withdrawnOn &&
        t('answer.instalments', { count: data.instalments, amount: formatMoney(data.instalment) })
      }
      badge={data && <LoanBadge loan={data} />}
      back={{ to: loanLinks.ownList, label: t('own.title') }}
      width="narrow"
    >
      <Loaded query={query}>
        {(loan) => (
          <>
            <NextStep loan={loan} />
            <OtherActs loan={loan} />
            {loan.paidOutOn && servicing(loan.id)}
            <Instalments loan={loan} />
            {!loan.withdrawnOn && (
              <Section title={t(loan.paidOutOn ? 'cost.agreed' : 'cost.title')}>
                <Cost simulation={loan.simulation} />
                {!loan.paidOutOn && <PlannedSchedule simulation={loan.simulation} />}
              </Section>
            )}
            {!loan.closedOn && !loan.withdrawnOn && (
              <GoodToKnow conditions={loan.conditions} payoutOn={loan.paidOutOn ? null : loan.simulation.payoutOn} />
            )}
            <Purpose loan={loan} papersPath="/api/v1/me/association-papers" />
            <LoanHistory loan={loan} />
          </>
        )}
      </Loaded>
    </Page>
  );
}
