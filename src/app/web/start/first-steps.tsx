import { Button, VisuallyHidden } from '@mantine/core';
import { IconCheck } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { newPayslipPath } from '../../../features/payslips/web/payslip.ts';
import { api } from '../../../platform/web/api/client.ts';
import { Loading } from '../../../platform/web/feedback/loaded.tsx';
import { Link } from '../../../platform/web/navigation/link.tsx';
import { Section } from '../../../platform/web/page/section.tsx';
import classes from './first-steps.module.css';

interface FirstStepsProps {
  hasPayslips: boolean;
  withoutAccess: number;
}

/** The way from an empty portal to the first payslip on a worker's phone. The records tick the steps. */
export function FirstSteps({ hasPayslips, withoutAccess }: FirstStepsProps): ReactElement {
  const { t } = useTranslation('start');
  const justOne = { params: { query: { limit: 1 } } };
  const companies = api.useQuery('get', '/api/v1/companies', justOne);
  const workers = api.useQuery('get', '/api/v1/workers', justOne);
  if (companies.isLoading || workers.isLoading) return <Loading />;

  const hasWorkers = Boolean(workers.data?.items.length);
  const steps = [
    { id: 'company', isDone: Boolean(companies.data?.items.length), to: '/rh/empresas' },
    { id: 'workers', isDone: hasWorkers, to: '/rh/trabalhadores' },
    { id: 'payroll', isDone: hasPayslips, to: newPayslipPath },
    { id: 'invitations', isDone: hasWorkers && withoutAccess === 0, to: '/rh/trabalhadores?status=active&login=none' },
  ] as const;
  const next = steps.find(({ isDone }) => !isDone);
  const done = steps.filter(({ isDone }) => isDone).length;

  return (
    <Section title={t('steps.title')} description={t('steps.progress', { done, total: steps.length })}>
      <ol className={classes.steps}>
        {steps.map(({ id, isDone, to }, place) => (
          <li key={id} data-done={isDone || undefined} aria-current={id === next?.id ? 'step' : undefined}>
            <span className={classes.mark} aria-hidden>
              {isDone ? <IconCheck size={18} /> : place + 1}
            </span>
            <div className={classes.words}>
              <b>{t(`steps.${id}.title`)}</b> {isDone && <VisuallyHidden>{t('steps.done')}</VisuallyHidden>}
              <p>{t(`steps.${id}.description`)}</p>
            </div>
            {!isDone && (
              <Button component={Link} to={to} variant={id === next?.id ? 'filled' : 'default'}>
                {t(`steps.${id}.action`)}
              </Button>
            )}
          </li>
        ))}
      </ol>
    </Section>
  );
}
