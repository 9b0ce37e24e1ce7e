import { DomainEvent } from '../../../platform/server/feature.ts';
import type { Member } from './members.ts';
import type { Paper } from './tables.ts';

// All are emitted at the association.

/** An application has ended: `member.state` is now `active`, `denied` or `withdrawn`. */
export const membershipDecided = new DomainEvent<{ member: Member; approved: boolean }>();

/** An active member is about to leave, or to be removed. A listener may refuse, unless it is by a termination. */
export const memberLeaving = new DomainEvent<{ member: Member; by: 'member' | 'association' | 'termination' }>();

/** `signed` comes from the sealing job, with no actor, and a listener must not refuse it. `declined`: the member sent it back. */
export const paperSettled = new DomainEvent<{ paper: Paper; outcome: 'signed' | 'declined'; reason: string | null }>();
