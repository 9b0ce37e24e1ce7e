import { UnstyledButton } from '@mantine/core';
import { lazy, type ReactElement, Suspense, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Initials } from '../../../platform/web/display/person.tsx';
import { useMe } from '../../../platform/web/session/use-me.ts';
import classes from './shell.module.css';

const UserPanel = lazy(() => import('./user-panel.tsx'));

/** The panel's script is fetched when it is first opened, which keeps it out of the first screen. */
export function UserMenu(): ReactElement {
  const { t } = useTranslation('shell');
  const { name } = useMe();
  const [opened, setOpened] = useState(false);
  const button = useRef<HTMLButtonElement>(null);

  function close(): void {
    setOpened(false);
    button.current?.focus();
  }

  return (
    <>
      <UnstyledButton
        ref={button}
        className={classes.user}
        aria-label={t('account', { name })}
        aria-haspopup="dialog"
        aria-expanded={opened}
        onClick={() => setOpened(true)}
      >
        <Initials name={name} size={34} />
      </UnstyledButton>
      <Suspense>{opened && <UserPanel onClose={close} />}</Suspense>
    </>
  );
}
