import type { ReactElement, ReactNode } from 'react';
import { formatMoney } from '../../../rules/money.ts';
import classes from './loans.module.css';

/** A sum, written as it would be on paper. */
export function Lines({ children }: { children: ReactNode }): ReactElement {
  return <dl className={classes.lines}>{children}</dl>;
}

interface LineProps {
  label: string;
  hint?: string;
  amount: number;
  /** A line with a sign is left out at zero. */
  sign?: '+' | '−';
  isSum?: boolean;
}

export function Line({ label, hint, amount, sign, isSum }: LineProps): ReactElement | null {
  if (sign && amount === 0) return null;
  return (
    <div className={isSum ? classes.sum : undefined}>
      <dt>
        {label}
        {hint && <small>{hint}</small>}
      </dt>
      <dd>
        {sign} {formatMoney(amount)}
      </dd>
    </div>
  );
}

export function More({ title, children }: { title: string; children: ReactNode }): ReactElement {
  return (
    <details className={classes.more}>
      <summary>{title}</summary>
      {children}
    </details>
  );
}
