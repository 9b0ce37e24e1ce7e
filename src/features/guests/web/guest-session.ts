import { bodyOf, client } from '../../../platform/web/api/client.ts';
import { queryClient } from '../../../platform/web/api/query-client.ts';
import { guestStore } from '../../../platform/web/session/guest-store.ts';

// The link's token opens nothing without the code, and the browser's history has it anyway. The tab keeps it, so that
// a guest whose session ends on a later screen is asked only for the code.

const keyOf = (kind: string): string => `cracha.link.${kind}`;
const links = new Map<string, string>();

export function linkKept(kind: string): string | undefined {
  try {
    return links.get(kind) ?? sessionStorage.getItem(keyOf(kind)) ?? undefined;
  } catch {
    return undefined;
  }
}

function keepLink(kind: string, link: string): void {
  links.set(kind, link);
  try {
    sessionStorage.setItem(keyOf(kind), link);
  } catch {}
}

/** Nothing that one guest read may be there for the next. */
const forgetReads = (): void =>
  queryClient.removeQueries({ predicate: ({ queryKey }) => String(queryKey[1]).startsWith('/api/v1/guest/') });

export const isInside = (kind: string, link: string | undefined): boolean =>
  guestStore.get()?.kind === kind && link === linkKept(kind);

/** Takes up the session in the cookie, unless it is another link's. */
export async function resumeAsGuest(kind: string, link: string | undefined): Promise<void> {
  guestStore.set(null);
  forgetReads();
  if (link) keepLink(kind, link);
  const body = { kind, accessToken: link };
  const { data } = await client.POST('/api/v1/guest-sessions/current/resumption', { body });
  guestStore.set(data ?? null);
}

export async function enterAsGuest(body: { accessToken: string; accessCode: string }): Promise<void> {
  guestStore.set(await bodyOf(client.POST('/api/v1/guest-sessions', { body })));
  void queryClient.invalidateQueries();
}

/** Loads the page again, so that nothing of the guest's stays in memory. */
export async function leaveAsGuest(): Promise<void> {
  await client.DELETE('/api/v1/guest-sessions/current');
  location.reload();
}
