import { lazy, type ReactElement, Suspense } from 'react';
import { useStore } from '../store.ts';
import { confirmationStore } from './confirm.ts';

const ConfirmDialog = lazy(() => import('./confirm-dialog.tsx'));

/** Where `confirm` shows its question. The portal mounts it once. */
export function ConfirmHost(): ReactElement {
  const confirmation = useStore(confirmationStore);
  return <Suspense>{confirmation && <ConfirmDialog key={confirmation.id} confirmation={confirmation} />}</Suspense>;
}
