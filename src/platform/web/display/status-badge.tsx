import type { ReactElement, ReactNode } from 'react';
import classes from './display.module.css';
import { colorOfTone, type Tone } from './tone.ts';

/** A state in words. The colour only backs them up. */
export function StatusBadge({ tone = 'neutral', children }: { tone?: Tone; children: ReactNode }): ReactElement {
  const color = `--mantine-color-${colorOfTone[tone]}`;
  return (
    <span className={classes.badge} style={{ background: `var(${color}-light)`, color: `var(${color}-light-color)` }}>
      <span className={classes.dot} style={{ background: `var(${color}-5)` }} />
      {children}
    </span>
  );
}
