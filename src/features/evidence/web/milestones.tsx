import type { ReactElement, ReactNode } from 'react';
import { colorOfTone, type Tone } from '../../../platform/web/display/tone.ts';
import classes from './evidence.module.css';

/** What happened to a document, oldest first. */
export function Milestones({ children }: { children: ReactNode }): ReactElement {
  return <ol className={classes.milestones}>{children}</ol>;
}

interface MilestoneProps {
  title: string;
  /** Without one, the step is still to come. */
  when?: ReactNode;
  tone?: Tone;
  children?: ReactNode;
}

export function Milestone({ title, when, tone = 'neutral', children }: MilestoneProps): ReactElement {
  return (
    <li data-to-come={!when || undefined}>
      <span className={classes.mark} style={{ color: `var(--mantine-color-${colorOfTone[tone]}-5)` }} />
      <div className={classes.step}>
        <b>{title}</b> {when && <small>{when}</small>}
      </div>
      {children}
    </li>
  );
}
