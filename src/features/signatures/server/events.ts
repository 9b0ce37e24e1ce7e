import { DomainEvent } from '../../../platform/server/feature.ts';
import type { SignatureState } from '../schemas.ts';
import type { SignatureRequest } from './tables.ts';

/**
 * `approved`, `paper` and `refused` come once the file is sealed, and say how the worker's part ended.
 * `resumed`: the worker had sent it back, HR has settled their part on paper, and it goes on.
 */
export type Outcome = 'approved' | 'paper' | 'refused' | 'review' | 'cancelled' | 'resumed';

export interface Settled {
  requestId: string;
  subject: { kind: string; id: string };
  state: SignatureState;
  outcome: Outcome;
  reason: string | null;
}

export function settledAs({ id, subjectKind, subjectId, state, reason }: SignatureRequest, outcome: Outcome): Settled {
  return { requestId: id, subject: { kind: subjectKind, id: subjectId }, state, outcome, reason };
}

/** Listeners may run with no actor: in the sealing job, or for an outsider. */
export const signaturesSettled = new DomainEvent<Settled[]>();

export interface CalledOutsider {
  /** `signatureSigners.invitationId`. Each comes once, however many documents it stands for. */
  invitationId: string;
  /** Their row in the first of those documents. */
  signerId: string;
  name: string;
  cpf: string;
  email: string | null;
  phone: string | null;
  documents: number;
}

/** Their turn has come, or they are being reminded, or their sealed copy is ready. */
export const outsidersCalled = new DomainEvent<{ why: 'turn' | 'reminder' | 'copy'; outsiders: CalledOutsider[] }>();
