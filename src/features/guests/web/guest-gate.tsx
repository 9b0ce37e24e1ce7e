import { useQuery } from '@tanstack/react-query';
import { type ReactElement, type ReactNode, useEffect, useState } from 'react';
import { closeDialogs } from '../../../platform/web/dialogs/use-dialog.ts';
import { ErrorState } from '../../../platform/web/feedback/error-state.tsx';
import { Loading } from '../../../platform/web/feedback/loaded.tsx';
import { useFragment } from '../../../platform/web/navigation/use-location.ts';
import { guestStore } from '../../../platform/web/session/guest-store.ts';
import { useStore } from '../../../platform/web/store.ts';
import { CodeEntrance } from './code-entrance.tsx';
import { GuestFrame } from './guest-frame.tsx';
import { isInside, linkKept, resumeAsGuest } from './guest-session.ts';
import { InsideGate } from './use-is-guest.ts';

interface GuestGateProps {
  /** The id of the server's `GuestKind`. */
  kind: string;
  /** Shown in the guest's frame, which has no heading: start with a `Page`. */
  children: ReactNode;
}

/** Asks for the access code. Inside it, the ordinary calls work on the paths under `/api/v1/guest/`. */
export function GuestGate({ kind, children }: GuestGateProps): ReactElement {
  const link = useFragment('token') ?? linkKept(kind);
  return (
    <Gate key={link} kind={kind} link={link}>
      {children}
    </Gate>
  );
}

function Gate({ kind, link, children }: GuestGateProps & { link: string | undefined }): ReactElement {
  const [cameInside] = useState(() => isInside(kind, link));
  const resumption = useQuery({
    queryKey: ['guest-resumption', kind, link],
    queryFn: () => resumeAsGuest(kind, link).then(() => true),
    enabled: !cameInside,
    staleTime: 'static',
    gcTime: 0,
  });
  const isSettled = cameInside || resumption.isSuccess;
  const isOpen = useStore(guestStore)?.kind === kind && isSettled;
  const [wasOpen, setWasOpen] = useState(isOpen);
  if (isOpen && !wasOpen) setWasOpen(true);
  useEffect(() => (isOpen ? closeDialogs : undefined), [isOpen]);

  if (!isSettled) {
    return (
      <GuestFrame>
        {resumption.error ? <ErrorState error={resumption.error} onRetry={() => resumption.refetch()} /> : <Loading />}
      </GuestFrame>
    );
  }
  // When a session ends the screen stays, hidden, so that what was being typed is there after the code.
  return (
    <>
      {!isOpen && <CodeEntrance link={link} again={wasOpen} />}
      {wasOpen && (
        <div hidden={!isOpen}>
          <GuestFrame>
            <InsideGate value>{children}</InsideGate>
          </GuestFrame>
        </div>
      )}
    </>
  );
}
