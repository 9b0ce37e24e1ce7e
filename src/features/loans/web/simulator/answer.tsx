import { Button, Stack, Text } from '@mantine/core';
import { type ReactElement, useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import { Notice } from '../../../../platform/web/feedback/notice.tsx';
import { useLanguage } from '../../../../platform/web/i18n/language.ts';
import { formatPeriod } from '../../../../rules/calendar.ts';
import { payrollPeriodOf } from '../../../../rules/loans/dates.ts';
import { type Choice, type Limits, whatWouldFit } from '../../../../rules/loans/fit.ts';
import { type Pricing, simulate } from '../../../../rules/loans/simulate.ts';
import { formatMoney } from '../../../../rules/money.ts';
import type { SimulationView } from '../../schemas.ts';
import classes from '../loans.module.css';

/** The instalment never shows without the total, since a small one is how a dear loan is sold. */
export function Answer({ simulation }: { simulation: SimulationView }): ReactElement {
  const { t } = useTranslation('loans');
  const language = useLanguage();
  const { instalment, rows, received, total, firstDueOn } = simulation;
  const monthOf = (dueOn: string): string => formatPeriod(payrollPeriodOf(dueOn), language);
  const months = { first: monthOf(firstDueOn), last: monthOf(rows.at(-1)?.dueOn ?? firstDueOn) };
  return (
    <div className={classes.answer}>
      <Text fz={24} fw={700} lh={1.25} className="tabular">
        {t('answer.instalments', { count: rows.length, amount: formatMoney(instalment) })}
      </Text>
      <Text mt={4}>
        {t('answer.cost', {
          received: formatMoney(received),
          total: formatMoney(total),
          extra: formatMoney(total - received),
        })}
      </Text>
      <Text mt={4} size="sm">
        {t('answer.months', { count: rows.length, ...months })}
      </Text>
    </div>
  );
}

interface WouldFitProps {
  why: string;
  choice: Choice;
  limits: Limits;
  pricing: Pricing;
  onChoose: (choice: Choice) => void;
}

export function WouldFit({ why, choice, limits, pricing, onChoose }: WouldFitProps): ReactElement {
  const { t } = useTranslation('loans');
  const options = useMemo(
    () =>
      whatWouldFit(choice, limits, pricing).map((one) => ({
        one,
        loan: simulate(one.amount, one.instalments, pricing),
      })),
    [choice, limits, pricing],
  );
  return (
    <Stack gap="xs">
      <Notice tone="warning" title={why}>
        {t(options.length > 0 ? 'fit.these' : 'fit.nothing')}
      </Notice>
      {options.map(({ one, loan }) => (
        <Button
          key={`${one.amount} ${one.instalments}`}
          variant="default"
          size="md"
          h="auto"
          py={8}
          px={8}
          onClick={() => onChoose(one)}
        >
          <span style={{ whiteSpace: 'normal', lineHeight: 1.35 }}>
            {t('fit.option', {
              amount: formatMoney(one.amount),
              instalments: one.instalments,
              instalment: formatMoney(loan.instalment),
            })}
            <Text span display="block" size="sm">
              {t('fit.total', { total: formatMoney(loan.total) })}
            </Text>
          </span>
        </Button>
      ))}
    </Stack>
  );
}
