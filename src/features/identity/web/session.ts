import { bodyOf, client } from '../../../platform/web/api/client.ts';
import { queryClient } from '../../../platform/web/api/query-client.ts';
import type { BodyOf } from '../../../platform/web/api/types.ts';
import { showLanguage } from '../../../platform/web/i18n/language.ts';
import {
  endingStore,
  endSession,
  meStore,
  type Session,
  sessionStore,
} from '../../../platform/web/session/session-store.ts';
import type { Language } from '../../../rules/language.ts';

/** Takes up a session and, once no step is pending, finds out whose it is. */
export async function beginSession(session: Session): Promise<void> {
  const headers = { Authorization: `Bearer ${session.accessToken}` };
  if (session.pending.length === 0) meStore.set(await bodyOf(client.GET('/api/v1/me', { headers })));
  sessionStore.set(session);
  endingStore.set(null);
}

export async function signIn(body: BodyOf<'post', '/api/v1/sessions'>): Promise<void> {
  await beginSession(await bodyOf(client.POST('/api/v1/sessions', { body })));
}

/** The session that the cookie holds, if any. Asking does not extend it. */
export async function findSession(): Promise<Session | null> {
  return (await client.POST('/api/v1/sessions/current/resumption')).data ?? null;
}

export async function resumeSession(): Promise<void> {
  const session = await findSession();
  if (session) await beginSession(session);
  else endSession('expired');
}

export async function renewSession(): Promise<void> {
  sessionStore.set(await bodyOf(client.POST('/api/v1/sessions/current/renewal')));
}

export async function switchCustomer(customerId: string): Promise<void> {
  await client.PUT('/api/v1/sessions/current', { body: { customerId } });
  queryClient.removeQueries();
  await resumeSession();
}

export async function signOut(): Promise<void> {
  await client.DELETE('/api/v1/sessions/current');
  endSession('signed-out');
}

export async function changeLanguage(language: Language): Promise<void> {
  await showLanguage(language);
  // The server writes its messages to this person in the language that it has on record.
  if (sessionStore.get()?.pending.length === 0) await client.PUT('/api/v1/me/language', { body: { language } });
  else await queryClient.invalidateQueries();
}
