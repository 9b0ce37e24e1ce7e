import { useId, useState } from 'react';
import { createStore, useStore } from '../store.ts';

/** One dialog is open at a time, so opening one closes any other. */
export const openDialogStore = createStore<string | null>(null);

export function closeDialogs(): void {
  openDialogStore.set(null);
}

export interface DialogControl<Subject = void> {
  opened: boolean;
  /** What the dialog was last opened for, such as a row. */
  subject: Subject | undefined;
  open: (subject: Subject) => void;
  close: () => void;
}

export function useDialog<Subject = void>(): DialogControl<Subject> {
  const id = useId();
  const [subject, setSubject] = useState<Subject>();
  return {
    opened: useStore(openDialogStore) === id,
    subject,
    open: (next) => {
      setSubject(next);
      openDialogStore.set(id);
    },
    close: () => {
      if (openDialogStore.get() === id) closeDialogs();
    },
  };
}
