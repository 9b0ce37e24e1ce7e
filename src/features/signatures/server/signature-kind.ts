import type { SQLWrapper } from 'drizzle-orm';
import type { ActorContext, Context } from '../../../platform/server/context.ts';
import { Slot } from '../../../platform/server/feature.ts';

/** What a feature says of the records that it sends for signing. Without it, nobody follows its sensitive ones. */
export interface SignatureKind {
  /** The `subject.kind` of its requests. */
  kind: string;
  /** The worker may be the only signer. */
  workerAlone?: boolean;
  /** Between the worker and a third party: it leaves no trace in the employer's trail, export or notices. Send it as `sensitive`. */
  confidential?: boolean;
  /** Takes the locks that its `signaturesSettled` listener needs, before the request's own. For a kind that cancels under them. */
  lockSubject?(context: Context, subjectId: string): Promise<void>;
  /** Selects the ids of the subjects that this actor may see. It binds those who follow, and never a signer. */
  sight(context: ActorContext): SQLWrapper;
  /** Selects the ids of the subjects that another has replaced. */
  replaced?(context: Context): SQLWrapper;
  /** Selects the ids of the subjects that a taker may get, or be told of. Without it, none. */
  forTakers?(context: Context): SQLWrapper;
}

export const signatureKinds = new Slot<SignatureKind>();

export const confidentialKinds = ({ services }: Context): string[] =>
  signatureKinds.in(services).flatMap(({ kind, confidential }) => (confidential ? kind : []));
