import { Outlet, useLocation } from '@tanstack/react-router';
import { lazy, type ReactElement, type ReactNode, Suspense, useEffect, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { useMe } from '../../../platform/web/session/use-me.ts';
import { useStore } from '../../../platform/web/store.ts';
import { openMenusStore } from './open-menus.ts';
import classes from './shell.module.css';

const SuspensionNotice = lazy(() => import('../../../features/customer-accounts/web/suspension-notice.tsx'));

export function SkipLink(): ReactElement {
  const { t } = useTranslation('shell');
  return (
    <a href="#content" className={`${classes.skip} no-print`}>
      {t('skip')}
    </a>
  );
}

/** Takes the focus when the screen changes, as a new page would, so that the keyboard carries on from its top. */
export function MainRegion({ children }: { children?: ReactNode }): ReactElement {
  const main = useRef<HTMLElement>(null);
  const pathname = useLocation({ select: (location) => location.pathname });
  const isCovered = useStore(openMenusStore).length > 0;
  const { suspended } = useMe().customer;
  const shown = useRef(pathname);

  useEffect(() => {
    if (shown.current !== pathname) main.current?.focus({ preventScroll: true });
    shown.current = pathname;
  }, [pathname]);

  return (
    <main id="content" ref={main} tabIndex={-1} inert={isCovered} className={classes.main}>
      <Suspense>{suspended && <SuspensionNotice />}</Suspense>
      <Outlet />
      {children}
    </main>
  );
}
