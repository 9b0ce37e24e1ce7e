import { IconChevronRight } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { Money } from '../../../platform/web/display/money.tsx';
import { useLanguage } from '../../../platform/web/i18n/language.ts';
import { Link } from '../../../platform/web/navigation/link.tsx';
import { monthTitle } from '../../deliveries/web/month-title.ts';
import { OwnStateBadge } from '../../deliveries/web/state-badge.tsx';
import classes from './own-payslip-list.module.css';
import { type ListedPayslip, ownPayslipPath, useSheetName } from './payslip.ts';

/** A worker's payslips, each one a target as wide as the phone. */
export function OwnPayslipList({ payslips }: { payslips: ListedPayslip[] }): ReactElement {
  const language = useLanguage();
  const sheetName = useSheetName();
  return (
    <ul className={classes.list}>
      {payslips.map((payslip) => (
        <li key={payslip.id}>
          <Link to={ownPayslipPath(payslip.id)}>
            <span className={classes.words}>
              <b>{monthTitle(payslip.period, language)}</b>{' '}
              <small>
                {sheetName(payslip)} · {payslip.companyName}
              </small>{' '}
              <span className={classes.foot}>
                {payslip.net !== null && <Money value={payslip.net} />} <OwnStateBadge delivery={payslip} />
              </span>
            </span>
            <IconChevronRight size={20} aria-hidden />
          </Link>
        </li>
      ))}
    </ul>
  );
}
