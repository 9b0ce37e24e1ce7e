import type { ReactElement, ReactNode } from 'react';
import classes from './display.module.css';

export function DescriptionList({ children }: { children: ReactNode }): ReactElement {
  return <dl className={classes.descriptions}>{children}</dl>;
}

interface DescriptionProps {
  label: string;
  /** Takes the whole row: always, or only on a phone, where half of one would break a CNPJ or an e-mail. */
  wide?: boolean | 'phone';
  children?: ReactNode;
}

/** A blank value shows as a dash. */
export function Description({ label, wide, children }: DescriptionProps): ReactElement {
  return (
    <div data-wide={wide || undefined}>
      <dt>{label}</dt>
      <dd>{children || children === 0 ? children : '—'}</dd>
    </div>
  );
}
