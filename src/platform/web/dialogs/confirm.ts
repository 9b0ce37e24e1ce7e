import type { ReactNode } from 'react';
import { createStore } from '../store.ts';
import { openDialogStore } from './use-dialog.ts';

export interface Confirmation {
  title: string;
  /** What will happen, to whom, and whether it can be undone. */
  message: ReactNode;
  /** The act itself, such as "Publicar 120 holerites"; never "OK". */
  confirmLabel: string;
  danger?: boolean;
  /** Runs with the dialog still open. If it fails, the dialog shows why and stays. */
  action?: () => Promise<unknown>;
}

export interface OpenConfirmation extends Confirmation {
  id: string;
  answer: (confirmed: boolean) => void;
}

export const confirmationStore = createStore<OpenConfirmation | null>(null);

let asked = 0;

/** Resolves to true once the person has confirmed and any `action` has succeeded. */
export function confirm(confirmation: Confirmation): Promise<boolean> {
  const id = `confirmation-${++asked}`;
  openDialogStore.set(id);
  return new Promise((resolve) => {
    const stopWatching = openDialogStore.subscribe(() => answer(false));
    function answer(confirmed: boolean): void {
      stopWatching();
      if (openDialogStore.get() === id) openDialogStore.set(null);
      resolve(confirmed);
    }
    confirmationStore.set({ ...confirmation, id, answer });
  });
}
