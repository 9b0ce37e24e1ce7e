import { Drawer } from '@mantine/core';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import type { DialogControl } from '../../../platform/web/dialogs/use-dialog.ts';
import { Logo } from '../../../platform/web/theme/logo.tsx';
import { SideMenu } from './side-menu.tsx';
import type { AreaMenu } from './use-menu.ts';

export default function MenuDrawer({ dialog, menu }: { dialog: DialogControl; menu: AreaMenu }): ReactElement {
  const { t } = useTranslation();
  return (
    <Drawer.Root opened={dialog.opened} onClose={dialog.close} size={296} padding={0}>
      <Drawer.Overlay color="#0b1a1d" backgroundOpacity={0.5} />
      <Drawer.Content>
        <Drawer.Header role="none" pl="lg" pr="xs">
          <Drawer.Title>
            <Logo />
          </Drawer.Title>
          <Drawer.CloseButton size="xl" iconSize={22} aria-label={t('action.close')} />
        </Drawer.Header>
        <Drawer.Body>
          <SideMenu menu={menu} onFollow={dialog.close} />
        </Drawer.Body>
      </Drawer.Content>
    </Drawer.Root>
  );
}
