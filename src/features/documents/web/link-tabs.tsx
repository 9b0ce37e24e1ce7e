import { useMatch } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useIsClosed } from '../../../platform/web/navigation/closed-screens.ts';
import { Link } from '../../../platform/web/navigation/link.tsx';
import classes from './documents.module.css';

interface Tab {
  to: string;
  label: string;
  /** Other screens that it stands for. */
  also?: string[];
}

export function LinkTabs({ tabs }: { tabs: Tab[] }): ReactElement {
  const { t } = useTranslation('documents');
  const isClosed = useIsClosed();
  const here = useMatch({ strict: false }).pathname.replace(/\/$/, '');
  return (
    <nav className={`${classes.tabs} no-print`} aria-label={t('tabs.label')}>
      {tabs
        .filter(({ to }) => !isClosed(to))
        .map(({ to, label, also = [] }) => {
          const current = [to, ...also].includes(here) || undefined;
          return (
            <Link key={to} to={to} data-current={current} aria-current={current && 'page'}>
              {label}
            </Link>
          );
        })}
    </nav>
  );
}
