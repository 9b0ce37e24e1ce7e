import { Button, Group, Text } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { guestStore } from '../../../platform/web/session/guest-store.ts';
import { useStore } from '../../../platform/web/store.ts';
import { LogoMark } from '../../../platform/web/theme/logo.tsx';
import { LanguageMenu } from '../../identity/web/language-menu.tsx';
import classes from './guest-frame.module.css';
import { leaveAsGuest } from './guest-session.ts';

/** What a guest has in place of the portal's menus. `GuestGate` puts it around its children. */
export function GuestFrame({ children }: { children: ReactNode }): ReactElement {
  const { t } = useTranslation('guests');
  const session = useStore(guestStore);
  const leaving = useMutation({ mutationFn: leaveAsGuest });
  return (
    <div className={classes.frame}>
      <header className={`${classes.head} no-print`}>
        <Group gap="xs" wrap="nowrap" miw={0}>
          <LogoMark size={26} />
          <Text fw={600} fz={{ base: 13, xs: 'md' }} lh={1.2} lineClamp={2}>
            {session?.customer.name}
          </Text>
        </Group>
        <Group gap={4} wrap="nowrap" flex="none">
          <LanguageMenu />
          {session && (
            <Button variant="subtle" color="gray" px="xs" loading={leaving.isPending} onClick={() => leaving.mutate()}>
              {t('leave')}
            </Button>
          )}
        </Group>
      </header>
      <main className={classes.main}>{children}</main>
    </div>
  );
}
