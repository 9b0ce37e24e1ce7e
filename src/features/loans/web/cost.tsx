import { Text } from '@mantine/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { formatDay } from '../../../rules/calendar.ts';
import { formatAmount, formatMoney } from '../../../rules/money.ts';
import { formatRate } from '../../../rules/rate.ts';
import type { SimulationView } from '../schemas.ts';
import { Line, Lines, More } from './lines.tsx';
import classes from './loans.module.css';

export const percent = (value: string): string => `${value.replace('.', ',')}%`;

/** What a loan costs, in reais first and as the CET after. The worker and the analyst read the same. */
export function Cost({ simulation }: { simulation: SimulationView }): ReactElement {
  const { t } = useTranslation('loans');
  const { requested, received, interest, iof, total, monthlyRate, yearlyRatePercent } = simulation;
  const share = (amount: number): string => t('cost.share', { percent: percent(((100 * amount) / total).toFixed(1)) });
  const rates = t('cost.rates', { month: formatRate(monthlyRate), year: percent(yearlyRatePercent) });
  const taxed = t(received < requested ? 'cost.iofDeducted' : 'cost.iofFinanced');
  return (
    <>
      <Lines>
        <Line label={t('cost.received')} hint={share(received)} amount={received} />
        <Line label={t('cost.interest')} hint={`${rates} · ${share(interest)}`} amount={interest} sign="+" />
        <Line label={t('cost.iof')} hint={`${taxed} · ${share(iof)}`} amount={iof} sign="+" />
        <Line label={t('cost.total')} hint={t('cost.noFees')} amount={total} isSum />
      </Lines>
      <div className={classes.answer}>
        <Text fw={650}>{t('cost.perHundred', { amount: formatMoney(Math.round((10_000 * total) / received)) })}</Text>
        <Text mt={8} fw={650}>
          {t('cost.cet', { year: percent(simulation.cetYearPercent), month: percent(simulation.cetMonthPercent) })}
        </Text>
        <Text size="sm">{t('cost.cetMeans')}</Text>
      </div>
    </>
  );
}

export function PlannedSchedule({ simulation: { rows, financed } }: { simulation: SimulationView }): ReactElement {
  const { t } = useTranslation('loans');
  return (
    <More title={t('schedule.show')}>
      <table className={classes.schedule} aria-label={t('schedule.title')}>
        <thead>
          <tr>
            <th scope="col">{t('schedule.dueOn')}</th>
            <th scope="col">{t('schedule.amount')}</th>
            <th scope="col">{t('cost.interest')}</th>
            <th scope="col" className={classes.wide}>
              {t('schedule.principal')}
            </th>
            <th scope="col">{t('schedule.balance')}</th>
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={row.number}>
              <th scope="row">
                {row.number} · {formatDay(row.dueOn)}
              </th>
              <td>{formatAmount(row.amount)}</td>
              <td>{formatAmount(row.interest)}</td>
              <td className={classes.wide}>{formatAmount(row.principal)}</td>
              <td>{formatAmount(row.balance)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <Text size="sm" c="dimmed" mt="xs">
        {t('schedule.method', { financed: formatMoney(financed) })}
      </Text>
    </More>
  );
}
