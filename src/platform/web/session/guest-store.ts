import { createStore } from '../store.ts';

export interface GuestSession {
  accessToken: string;
  expiresAt: string;
  kind: string;
  /** The organisation that gave the pass. */
  customer: { name: string; privacyContact: string | null };
}

/** The session of someone who came by a link and an access code. Its token goes only to `/guest/…` calls. */
export const guestStore = createStore<GuestSession | null>(null);
