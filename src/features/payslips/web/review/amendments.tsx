import { Button, Menu, Paper } from '@mantine/core';
import { IconChevronDown } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { PeriodForm } from './period-form.tsx';
import type { PayslipProps, ReviewedPayslip } from './reviewed-payslip.ts';
import { SecondSheet } from './second-sheet.tsx';
import { WorkerSearch } from './who-gets-it.tsx';

/** A change to a payslip that raised no doubt, or to an earlier decision. */
export type Amendment = 'worker' | 'period' | 'second';

interface AmendmentMenuProps {
  payslip: ReviewedPayslip;
  onChoose: (amendment: Amendment) => void;
}

export function AmendmentMenu({ payslip, onChoose }: AmendmentMenuProps): ReactElement {
  const { t } = useTranslation('payslips/web/review');
  const offered: Amendment[] = payslip.second ? ['worker', 'period', 'second'] : ['worker', 'period'];
  return (
    <Menu>
      <Menu.Target>
        <Button size="xs" variant="default" rightSection={<IconChevronDown size={14} aria-hidden />}>
          {t('amend.label')}
        </Button>
      </Menu.Target>
      <Menu.Dropdown>
        {offered.map((amendment) => (
          <Menu.Item key={amendment} onClick={() => onChoose(amendment)}>
            {t(`amend.${amendment}`)}
          </Menu.Item>
        ))}
      </Menu.Dropdown>
    </Menu>
  );
}

interface AmendmentFormProps extends PayslipProps {
  amendment: Amendment;
  onClose: () => void;
}

export function AmendmentForm({ source, payslip, amendment, onClose }: AmendmentFormProps): ReactElement {
  return (
    <Paper withBorder radius="md" p="md">
      {amendment === 'worker' && <WorkerSearch source={source} payslip={payslip} onClose={onClose} />}
      {amendment === 'period' && <PeriodForm source={source} payslips={[payslip]} onClose={onClose} />}
      {amendment === 'second' && <SecondSheet source={source} payslip={payslip} onClose={onClose} />}
    </Paper>
  );
}
