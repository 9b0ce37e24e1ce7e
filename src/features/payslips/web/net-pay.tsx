import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Money } from '../../../platform/web/display/money.tsx';
import { formatDay } from '../../../rules/calendar.ts';
import classes from './net-pay.module.css';
import type { ListedPayslip, Reader } from './payslip.ts';

interface NetPayProps {
  payslip: Pick<ListedPayslip, 'net' | 'earnings' | 'deductions' | 'paymentDate' | 'standing'>;
  reader: Reader;
}

/** The figure that everyone looks for first, and the two that it comes from. */
export function NetPay({ payslip, reader }: NetPayProps): ReactElement | null {
  const { t } = useTranslation('payslips');
  const { net, earnings, deductions, paymentDate, standing } = payslip;
  if (net === null) return null;
  return (
    <dl className={classes.net} data-quiet={reader === 'staff' || standing !== 'current' || undefined}>
      <div className={classes.amount}>
        <dt>{t(`${reader}.net`)}</dt>
        <dd>
          <Money value={net} />
          {paymentDate && <small>{t('paidOn', { day: formatDay(paymentDate) })}</small>}
        </dd>
      </div>
      {earnings !== null && (
        <div className={classes.part}>
          <dt>{t(`${reader}.earnings`)}</dt>
          <dd>
            <Money value={earnings} />
          </dd>
        </div>
      )}
      {deductions !== null && (
        <div className={classes.part}>
          <dt>{t('deductions')}</dt>
          <dd>
            <Money value={deductions} />
          </dd>
        </div>
      )}
    </dl>
  );
}
