import { ActionIcon, Indicator } from '@mantine/core';
import { IconBell } from '@tabler/icons-react';
import { lazy, type ReactElement, Suspense, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useUnreadCount } from './use-unread-count.ts';

const NotificationsPanel = lazy(() => import('./notifications-panel.tsx'));

/** The bell of the staff header. */
export function NotificationsMenu(): ReactElement {
  const { t } = useTranslation('notifications');
  const unread = useUnreadCount();
  const [opened, setOpened] = useState(false);
  const button = useRef<HTMLButtonElement>(null);

  function close(): void {
    setOpened(false);
    button.current?.focus();
  }

  return (
    <>
      <Indicator label={unread > 9 ? '9+' : unread} disabled={unread === 0} size={20} offset={9} withBorder zIndex={1}>
        <ActionIcon
          ref={button}
          size={40}
          display="flex"
          aria-label={`${t('title')}: ${t('unreadCount', { count: unread })}`}
          aria-haspopup="dialog"
          aria-expanded={opened}
          onClick={() => setOpened(true)}
        >
          <IconBell size={21} aria-hidden />
        </ActionIcon>
      </Indicator>
      <Suspense>{opened && <NotificationsPanel onClose={close} />}</Suspense>
    </>
  );
}
