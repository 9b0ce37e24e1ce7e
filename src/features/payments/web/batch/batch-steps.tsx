import { VisuallyHidden } from '@mantine/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { Batch } from '../../schemas.ts';
import { type BatchStanding, standingOf } from '../standing.ts';
import classes from './batch.module.css';

const steps = ['check', 'approval', 'remittance', 'return'] as const;
const stepsDone: Partial<Record<BatchStanding, number>> = {
  draft: 0,
  'awaiting-approval': 1,
  'awaits-me': 1,
  approved: 2,
  sent: 3,
  failures: 3,
  settled: 4,
};

export function BatchSteps({ batch }: { batch: Batch }): ReactElement | null {
  const { t } = useTranslation('payments');
  const done = stepsDone[standingOf(batch)];
  if (done === undefined) return null;
  return (
    <ol className={classes.steps} aria-label={t('steps.label')}>
      {steps.map((step, at) => (
        <li key={step} data-done={at < done || undefined} aria-current={at === done ? 'step' : undefined}>
          {t(`steps.${step}`)}
          {at < done && <VisuallyHidden>, {t('steps.done')}</VisuallyHidden>}
        </li>
      ))}
    </ol>
  );
}
