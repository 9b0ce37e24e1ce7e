import { Loader, ThemeIcon } from '@mantine/core';
import { IconChevronRight, type TablerIcon } from '@tabler/icons-react';
import type { ReactElement, ReactNode } from 'react';
import { Link } from '../navigation/link.tsx';
import classes from './choice.module.css';

interface ChoiceProps {
  icon: TablerIcon;
  title: string;
  detail?: ReactNode;
  /** Makes it a link; otherwise it is a button. */
  to?: string;
  onClick?: () => void;
  loading?: boolean;
}

/** One of a few ways forward, as a large target. */
export function Choice({ icon: Icon, title, detail, to, onClick, loading }: ChoiceProps): ReactElement {
  const content = (
    <>
      <ThemeIcon component="span" variant="light" size={38} radius={10}>
        <Icon size={21} aria-hidden />
      </ThemeIcon>
      <span className={classes.words}>
        {title} {detail && <small>{detail}</small>}
      </span>
      {loading ? <Loader size={18} /> : <IconChevronRight size={18} color="var(--mantine-color-dimmed)" aria-hidden />}
    </>
  );
  return to ? (
    <Link to={to} className={classes.choice} onClick={onClick}>
      {content}
    </Link>
  ) : (
    <button type="button" className={classes.choice} aria-busy={loading} onClick={loading ? undefined : onClick}>
      {content}
    </button>
  );
}
