import { ThemeIcon } from '@mantine/core';
import { IconChevronDown, type TablerIcon } from '@tabler/icons-react';
import type { ReactElement, ReactNode } from 'react';
import { colorOfTone, type Tone } from '../../../platform/web/display/tone.ts';
import classes from './banner.module.css';

interface BannerProps {
  icon: TablerIcon;
  tone: Tone;
  title: string;
  children?: ReactNode;
}

/** Where the import stands, with the act that moves it on. */
export function Banner({
  icon: Icon,
  tone,
  title,
  children,
  action,
}: BannerProps & { action?: ReactNode }): ReactElement {
  return (
    <div className={classes.banner}>
      <ThemeIcon variant="light" color={colorOfTone[tone]} size={42} radius={12}>
        <Icon size={23} aria-hidden />
      </ThemeIcon>
      <div className={classes.words} role="status">
        <h2>{title}</h2>
        {children && <p>{children}</p>}
      </div>
      {action && <div className={classes.actions}>{action}</div>}
    </div>
  );
}

/** Something to know before publishing: one line, which unfolds into its details. */
export function Finding({ icon: Icon, tone, title, children, open }: BannerProps & { open?: boolean }): ReactElement {
  return (
    <details className={classes.finding} open={open}>
      <summary>
        <ThemeIcon component="span" variant="light" color={colorOfTone[tone]} size={28}>
          <Icon size={17} aria-hidden />
        </ThemeIcon>
        <span>{title}</span>
        <IconChevronDown size={18} aria-hidden />
      </summary>
      <div>{children}</div>
    </details>
  );
}
