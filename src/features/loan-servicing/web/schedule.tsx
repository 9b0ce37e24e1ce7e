import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Money } from '../../../platform/web/display/money.tsx';
import { StatusBadge } from '../../../platform/web/display/status-badge.tsx';
import type { Tone } from '../../../platform/web/display/tone.ts';
import { Rows } from '../../../platform/web/list/rows.tsx';
import { Section } from '../../../platform/web/page/section.tsx';
import { formatDay } from '../../../rules/calendar.ts';
import type { AccountDetail, InstalmentStanding } from '../schemas.ts';

const tones: Record<InstalmentStanding, Tone> = {
  open: 'neutral',
  'in-payroll': 'info',
  missed: 'warning',
  overdue: 'danger',
  paid: 'success',
};

export function Schedule({ account }: { account: AccountDetail }): ReactElement {
  const { t } = useTranslation('loan-servicing');
  return (
    <Section title={t('schedule.title')}>
      <Rows
        label={t('schedule.title')}
        items={account.schedule}
        columns={[
          { header: t('instalment'), cell: ({ number }) => t('schedule.number', { number }), nowrap: true },
          { header: t('payroll'), cell: ({ period }) => (period ? formatDay(period) : '—'), nowrap: true },
          { header: t('dueOn'), cell: (one) => formatDay(one.dueOn), nowrap: true },
          { header: t('amount'), cell: (one) => <Money value={one.amount} />, align: 'right', phone: 'hidden' },
          { header: t('schedule.paid'), cell: (one) => <Money value={one.paid || null} />, align: 'right' },
          { header: t('schedule.discount'), cell: (one) => <Money value={one.discount || null} />, align: 'right' },
          { header: t('open'), cell: (one) => <Money value={one.open || null} />, align: 'right' },
          {
            header: t('state'),
            cell: ({ standing }) => <StatusBadge tone={tones[standing]}>{t(`standings.${standing}`)}</StatusBadge>,
          },
        ]}
      />
    </Section>
  );
}
