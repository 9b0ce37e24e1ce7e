import { Outlet } from '@tanstack/react-router';
import type { ReactElement } from 'react';
import { ConfirmHost } from '../../../platform/web/dialogs/confirm-host.tsx';

export function RootLayout(): ReactElement {
  return (
    <>
      <Outlet />
      <ConfirmHost />
    </>
  );
}
