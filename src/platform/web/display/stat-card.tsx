import { ThemeIcon } from '@mantine/core';
import { IconChevronRight, type TablerIcon } from '@tabler/icons-react';
import type { ReactElement, ReactNode } from 'react';
import { useLanguage } from '../i18n/language.ts';
import { Link } from '../navigation/link.tsx';
import classes from './display.module.css';
import { colorOfTone, type Tone } from './tone.ts';

interface StatCardProps {
  label: string;
  value: ReactNode;
  hint?: ReactNode;
  icon?: TablerIcon;
  tone?: Tone;
  /** The list that this figure counts. */
  to?: string;
}

export function StatCard({ label, value, hint, icon: Icon, tone = 'accent', to }: StatCardProps): ReactElement {
  const language = useLanguage();
  const content = (
    <>
      <span className={classes.statHead}>
        {Icon && (
          <ThemeIcon component="span" variant="light" color={colorOfTone[tone]} size={28}>
            <Icon size={17} aria-hidden />
          </ThemeIcon>
        )}
        {label}
      </span>
      <span className={classes.statValue} data-count={typeof value === 'number' || undefined}>
        {typeof value === 'number' ? value.toLocaleString(language) : value}
        {to && <IconChevronRight size={18} aria-hidden />}
      </span>
      {hint && <span className={classes.statHint}>{hint}</span>}
    </>
  );
  return to ? (
    <Link to={to} className={classes.stat}>
      {content}
    </Link>
  ) : (
    <div className={classes.stat}>{content}</div>
  );
}

/** A row of figures that folds to two columns on a phone. */
export function StatGrid({ children }: { children: ReactNode }): ReactElement {
  return <div className={classes.stats}>{children}</div>;
}
