import { useWindowEvent } from '@mantine/hooks';
import { lazy, type ReactElement, Suspense, useEffect, useState } from 'react';
import { serverNow } from '../../../platform/web/api/server-clock.ts';
import { endSession, sessionStore } from '../../../platform/web/session/session-store.ts';
import { useStore } from '../../../platform/web/store.ts';
import { refreshSession } from './session.ts';

const RenewalOffer = lazy(() => import('./renewal-offer.tsx'));
const warningSeconds = 120;

/** Offers to renew the session two minutes before its end, and ends it on time. */
export function SessionWatch(): ReactElement | null {
  const session = useStore(sessionStore);
  return session && <Countdown key={session.expiresAt} expiresAt={session.expiresAt} />;
}

/** Other tabs share the session. If the server cannot be reached, what is known here stands. */
function catchUp(): Promise<void> {
  return refreshSession().catch(() => {});
}

function Countdown({ expiresAt }: { expiresAt: string }): ReactElement {
  const [secondsLeft, setSecondsLeft] = useState(warningSeconds + 1);
  const isEnding = secondsLeft <= warningSeconds;
  const isOver = secondsLeft <= 0;
  useWindowEvent('focus', catchUp);

  // A sleeping phone stops its timers, so each tick reads the clock instead of counting.
  useEffect(() => {
    const timer = setInterval(() => {
      const seconds = Math.ceil((Date.parse(expiresAt) - serverNow()) / 1000);
      setSecondsLeft(Math.min(Math.max(seconds, 0), warningSeconds + 1));
    }, 1000);
    return () => clearInterval(timer);
  }, [expiresAt]);

  useEffect(() => {
    if (!isEnding) return;
    void catchUp().then(() => {
      if (isOver && sessionStore.get()?.expiresAt === expiresAt) endSession('expired');
    });
  }, [expiresAt, isEnding, isOver]);

  return <Suspense>{isEnding && !isOver && <RenewalOffer secondsLeft={secondsLeft} />}</Suspense>;
}
