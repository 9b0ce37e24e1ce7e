import { VisuallyHidden } from '@mantine/core';
import { IconDots } from '@tabler/icons-react';
import { lazy, type ReactElement, Suspense } from 'react';
import { useTranslation } from 'react-i18next';
import { useUnreadCount } from '../../../features/notifications/web/use-unread-count.ts';
import { useDialog } from '../../../platform/web/dialogs/use-dialog.ts';
import { useLanguage } from '../../../platform/web/i18n/language.ts';
import { Link } from '../../../platform/web/navigation/link.tsx';
import { Logo } from '../../../platform/web/theme/logo.tsx';
import type { AreaTable } from '../areas/route-table.ts';
import { MainRegion, SkipLink } from './main-region.tsx';
import classes from './shell.module.css';
import { useMenu } from './use-menu.ts';
import { UserMenu } from './user-menu.tsx';

const MenuDrawer = lazy(() => import('./menu-drawer.tsx'));
const tabsThatFit = 4;

export default function WorkerShell({ table }: { table: AreaTable }): ReactElement {
  const { t } = useTranslation('shell');
  const language = useLanguage();
  const menu = useMenu(table);
  const drawer = useDialog();
  const unread = useUnreadCount();
  const overflows = menu.entries.length > tabsThatFit;
  const tabs = overflows ? menu.entries.slice(0, tabsThatFit - 1) : menu.entries;

  return (
    <div className={classes.worker}>
      <SkipLink />
      <header className={`${classes.header} no-print`}>
        <Link to={`/${table.area}`} className={classes.home}>
          <Logo size={28} />
        </Link>
        <nav aria-label={t('menu')} className={classes.tabs}>
          {tabs.map((entry) => (
            <Link key={entry.to} to={entry.to} aria-current={entry === menu.current ? 'page' : undefined}>
              <span className={classes.tabIcon} aria-hidden>
                <entry.icon size={22} />
                {entry.to.endsWith('/notificacoes') && unread > 0 && <b>{unread > 9 ? '9+' : unread}</b>}
              </span>
              {entry.label[language]}
              {entry.to.endsWith('/notificacoes') && unread > 0 && (
                <VisuallyHidden>{t('unread', { count: unread })}</VisuallyHidden>
              )}
            </Link>
          ))}
          {overflows && (
            <button type="button" aria-haspopup="dialog" onClick={() => drawer.open()}>
              <span className={classes.tabIcon} aria-hidden>
                <IconDots size={22} />
              </span>
              {t('more')}
            </button>
          )}
        </nav>
        <UserMenu />
      </header>
      <MainRegion />
      <Suspense>{overflows && <MenuDrawer dialog={drawer} menu={menu} />}</Suspense>
    </div>
  );
}
