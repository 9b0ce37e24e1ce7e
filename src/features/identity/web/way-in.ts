import { useGo, useSearchParams } from '../../../platform/web/navigation/use-location.ts';
import { meStore, sessionStore } from '../../../platform/web/session/session-store.ts';
import { nextStop } from './next-stop.ts';

/** The next stop for the current session. */
export function wayIn(target?: string | null): string {
  const session = sessionStore.get();
  const areas = meStore.get()?.profiles.map(({ area }) => area) ?? [];
  return nextStop(session && { pending: session.pending, areas }, target);
}

/** Moves on from one of the sign-in screens, carrying its redirect target along. */
export function useMoveOn(): () => void {
  const go = useGo();
  const [{ redirect }] = useSearchParams();
  return () => go(wayIn(redirect), { replace: true });
}
