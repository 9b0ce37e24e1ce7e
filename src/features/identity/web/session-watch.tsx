import { lazy, type ReactElement, Suspense, useEffect, useState } from 'react';
import { serverNow } from '../../../platform/web/api/server-clock.ts';
import { endSession, type Session, sessionStore } from '../../../platform/web/session/session-store.ts';
import { useStore } from '../../../platform/web/store.ts';
import { findSession } from './session.ts';

const RenewalOffer = lazy(() => import('./renewal-offer.tsx'));
const warningSeconds = 120;

/** Offers to renew the session two minutes before its end, and ends it on time. */
export function SessionWatch(): ReactElement | null {
  const session = useStore(sessionStore);
  return session && <Countdown key={session.expiresAt} session={session} />;
}

/** Another tab may have renewed the session. */
async function takeUpLaterEnd(expiresAt: string): Promise<boolean> {
  const found = await findSession().catch(() => null);
  const renewed = found !== null && found.expiresAt > expiresAt;
  if (found && sessionStore.get()) sessionStore.set(found);
  return renewed;
}

function Countdown({ session: { expiresAt } }: { session: Session }): ReactElement {
  const [secondsLeft, setSecondsLeft] = useState(warningSeconds + 1);
  const isEnding = secondsLeft <= warningSeconds;
  const isOver = secondsLeft <= 0;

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
    void takeUpLaterEnd(expiresAt).then((renewed) => {
      if (isOver && !renewed) endSession('expired');
    });
  }, [expiresAt, isEnding, isOver]);

  return <Suspense>{isEnding && <RenewalOffer secondsLeft={secondsLeft} />}</Suspense>;
}
