import type { Statement } from '../../../formats/evidence/statement.ts';
import type { Context } from '../../../platform/server/context.ts';
import { Slot } from '../../../platform/server/feature.ts';
import type { AccessCode } from '../../../platform/shared/permission.ts';

/** One reason to let in someone who has no login. */
export interface GuestKind {
  /** Lower case and hyphens. Stored with each pass, so it never changes. */
  id: string;
  /** Its passes stop while the customer lacks this. */
  accessCode: AccessCode;
  /** Where its link leads, such as `/admissao`. */
  screen: string;
  /** Asked at every call, for a subject that may be deleted or closed without its passes being revoked. */
  isOpen?(context: Context, subjectId: string): Promise<boolean>;
}

/** A feature offers its kind: `guestKinds.offer(kind)`. */
export const guestKinds = new Slot<GuestKind>();

export interface Guest {
  passId: string;
  subjectId: string;
  /** As evidence states it. `issuedBy` names whoever handed the pass over, and so could have used it. */
  credential: NonNullable<Statement['credential']> & { kind: 'sent-pass' | 'handed-over-pass' };
  /** For asking for it again. The caller limits the guesses. */
  hasAccessCode(typed: string): boolean;
}

/** One transaction at the pass's customer. It has no actor: keep every query to `guest.subjectId`. */
export interface GuestContext extends Context {
  guest: Guest;
}
