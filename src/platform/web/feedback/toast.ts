import { createStore } from '../store.ts';

export interface Toast {
  tone: 'success' | 'danger';
  title: string;
  detail?: string | undefined;
}

export const toastStore = createStore<Toast[]>([]);

export const wordsOf = ({ title, detail }: Toast): string => `${title} ${detail ?? ''}`;

/** A message that repeats takes the place of its twin, and only the last three stay. */
export function showToast(toast: Toast): void {
  toastStore.set([...toastStore.get().filter((other) => wordsOf(other) !== wordsOf(toast)), toast].slice(-3));
}

export function showSuccess(title: string, detail?: string): void {
  showToast({ tone: 'success', title, detail });
}

export function dismissToast(toast: Toast): void {
  toastStore.set(toastStore.get().filter((other) => other !== toast));
}
