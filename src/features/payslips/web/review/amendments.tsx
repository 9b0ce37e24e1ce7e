import { Button, Group, Paper } from '@mantine/core';
import { type ReactElement, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { isOpen } from '../../../imports/web/import.ts';
import { PeriodForm } from './period-form.tsx';
import type { PayslipProps } from './reviewed-payslip.ts';
import { SecondSheet } from './second-sheet.tsx';
import { WorkerSearch } from './who-gets-it.tsx';

/** Changes to a payslip that raised no doubt, or to an earlier decision. */
export function Amendments({ source, payslip }: PayslipProps): ReactElement | null {
  const { t } = useTranslation('payslips/web/review');
  const [amending, setAmending] = useState<'worker' | 'period' | 'second'>();
  const close = (): void => setAmending(undefined);
  if (!payslip.to || !isOpen(payslip)) return null;

  const offered = ['worker', 'period', ...(payslip.second ? (['second'] as const) : [])] as const;
  return (
    <>
      <Group gap={4}>
        {offered.map((what) => (
          <Button
            key={what}
            size="xs"
            variant={what === amending ? 'light' : 'subtle'}
            aria-expanded={what === amending}
            onClick={() => setAmending(what === amending ? undefined : what)}
          >
            {t(`amend.${what}`)}
          </Button>
        ))}
      </Group>
      {amending && (
        <Paper withBorder radius="md" p="md">
          {amending === 'worker' && <WorkerSearch source={source} payslip={payslip} onClose={close} />}
          {amending === 'period' && <PeriodForm source={source} payslips={[payslip]} onClose={close} />}
          {amending === 'second' && <SecondSheet source={source} payslip={payslip} onDone={close} />}
        </Paper>
      )}
    </>
  );
}
