import { ActionIcon, UnstyledButton } from '@mantine/core';
import { useHotkeys } from '@mantine/hooks';
import { IconMenu2, IconSearch } from '@tabler/icons-react';
import { lazy, type ReactElement, Suspense } from 'react';
import { useTranslation } from 'react-i18next';
import { NotificationsMenu } from '../../../features/notifications/web/notifications-menu.tsx';
import { useDialog } from '../../../platform/web/dialogs/use-dialog.ts';
import { Link } from '../../../platform/web/navigation/link.tsx';
import { Logo } from '../../../platform/web/theme/logo.tsx';
import type { AreaTable } from '../areas/route-table.ts';
import { MainRegion, SkipLink } from './main-region.tsx';
import MenuDrawer from './menu-drawer.tsx';
import classes from './shell.module.css';
import { SideMenu } from './side-menu.tsx';
import { useMenu } from './use-menu.ts';
import { UserMenu } from './user-menu.tsx';
import { Workplace } from './workplace.tsx';

const CommandPalette = lazy(() => import('./command-palette.tsx'));
const shortcut = /Mac|iPhone|iPad/.test(navigator.userAgent) ? '⌘ K' : 'Ctrl K';

export default function StaffShell({ table }: { table: AreaTable }): ReactElement {
  const { t } = useTranslation('shell');
  const menu = useMenu(table);
  const drawer = useDialog();
  const palette = useDialog();
  useHotkeys([['mod+K', () => palette.open()]], []);

  return (
    <div className={classes.staff}>
      <SkipLink />
      <aside className={`${classes.side} no-print`}>
        <Link to={`/${table.area}`} className={classes.home}>
          <Logo />
        </Link>
        <SideMenu menu={menu} />
      </aside>
      <header className={`${classes.header} no-print`}>
        <ActionIcon hiddenFrom="md" size={40} ml={-8} aria-label={t('openMenu')} onClick={() => drawer.open()}>
          <IconMenu2 size={22} aria-hidden />
        </ActionIcon>
        <Workplace />
        <UnstyledButton className={classes.finder} aria-keyshortcuts="Control+K Meta+K" onClick={() => palette.open()}>
          <IconSearch size={17} aria-hidden />
          <span>{t('palette.open')}</span>
          <kbd aria-hidden>{shortcut}</kbd>
        </UnstyledButton>
        <NotificationsMenu />
        <UserMenu />
      </header>
      <MainRegion />
      <MenuDrawer dialog={drawer} menu={menu} />
      <Suspense>{palette.opened && <CommandPalette entries={menu.entries} onClose={palette.close} />}</Suspense>
    </div>
  );
}
