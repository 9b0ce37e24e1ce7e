import type { ReactNode } from 'react';
import { createStore } from '../store.ts';
import { openDialogStore } from './use-dialog.ts';

export interface Confirmation {
  title: string;
  /** What will happen, to whom, and whether it can be undone. */
  message: ReactNode;
  /** The act itself, such as "Publicar 120 holerites"; never "OK". */
  confirmLabel: string;
  /** For where "Cancelar" could be read as undoing something already done. */
  cancelLabel?: string;
  danger?: boolean;
  /** Runs with the dialog still open. If it fails, the dialog shows why and stays. */
  action?: () => Promise<unknown>;
}

type Message = Pick<Confirmation, 'title' | 'message'> & Partial<Confirmation>;

export interface OpenConfirmation extends Message {
  id: string;
  answer: (confirmed: boolean) => void;
}

export const confirmationStore = createStore<OpenConfirmation | null>(null);

let asked = 0;

function show(confirmation: Message): Promise<boolean> {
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

/** Resolves to true once the person has confirmed and any `action` has succeeded. */
export function confirm(confirmation: Confirmation): Promise<boolean> {
  return show(confirmation);
}

/** Says something that must not pass unseen, in a dialog that only closes. */
export function inform(message: Pick<Confirmation, 'title' | 'message'>): void {
  void show(message);
}
