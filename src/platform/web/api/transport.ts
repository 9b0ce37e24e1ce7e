import { currentLanguage } from '../i18n/language.ts';
import { areaOfPath } from '../navigation/paths.ts';
import { guestStore } from '../session/guest-store.ts';
import { doubtStore, endSession, sessionStore } from '../session/session-store.ts';
import { ApiProblem, readProblem } from './problem.ts';
import { queryClient } from './query-client.ts';
import { noteServerTime } from './server-clock.ts';

const signsOfChange = ['FORBIDDEN', 'IN_PERSON_ONLY', 'STEP_PENDING', 'VISIT_ENDED'];
/** After one of these the screen is about to go, and reading it again would be done with someone else's rights. */
const changesSession = /\/api\/v1\/(sessions|guest-sessions|support-visits|logins\/[^/]+\/visit)/;

const isGuests = (address: string): boolean => /\/api\/v1\/guest(\/|-sessions)/.test(address);

/** Someone signed in may open a guest's link, so the address decides which token goes. */
export function callHeaders(address: string): Record<string, string> {
  const session = (isGuests(address) ? guestStore : sessionStore).get();
  const area = areaOfPath(location.pathname);
  return {
    'Accept-Language': currentLanguage(),
    'X-Timezone-Offset': String(-new Date().getTimezoneOffset()),
    'X-Timezone-City': Intl.DateTimeFormat().resolvedOptions().timeZone,
    ...(session && { Authorization: `Bearer ${session.accessToken}` }),
    ...(area && { 'X-Profile': area }),
  };
}

/** `sent` tells a session that has ended from a late answer to the token that came before it. */
export function refusal(address: string, status: number, body: string, sent: Record<string, string>): ApiProblem {
  const problem = readProblem(status, body);
  if (!sent.Authorization || sent.Authorization !== callHeaders(address).Authorization) return problem;
  if (isGuests(address)) {
    if (status === 401) guestStore.set(null);
    return problem;
  }
  if (status === 401) endSession('expired');
  if (signsOfChange.includes(problem.code)) doubtStore.set(problem.code);
  return problem;
}

/** Any write may change what any list shows, and a refused one suggests that the screen is out of date. */
export function dropCachedReads(): void {
  if (sessionStore.get() || guestStore.get()) void queryClient.invalidateQueries();
}

/** Every call passes here. Anything but a success is thrown as an `ApiProblem`. */
export async function send(request: Request): Promise<Response> {
  const headers = callHeaders(request.url);
  for (const [name, value] of Object.entries(headers)) {
    if (!request.headers.has(name)) request.headers.set(name, value);
  }
  const response = await fetch(request).catch((error: unknown) => {
    throw request.signal.aborted ? error : new ApiProblem(0);
  });
  if (request.method !== 'GET') noteServerTime(response.headers.get('Date'));
  const problem = response.ok ? null : refusal(request.url, response.status, await response.text(), headers);
  if (request.method !== 'GET' && !changesSession.test(request.url)) dropCachedReads();
  if (problem) throw problem;
  return response;
}
