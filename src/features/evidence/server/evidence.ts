import canonicalize from 'canonicalize';
import type { SignedEvent, Statement } from '../../../formats/evidence/statement.ts';
import type { ActorContext, Context } from '../../../platform/server/context.ts';
import { insertMany } from '../../../platform/server/database/bulk.ts';
import { newId } from '../../../platform/server/database/columns.ts';
import { anyOf, ofCustomer } from '../../../platform/server/database/conditions.ts';
import { sha256 } from '../../../platform/server/keys.ts';
import { credentialOf, findPerson } from '../../identity/server/index.ts';
import type { Evidence, SealedFile } from '../schemas.ts';
import { evidenceEvents } from './tables.ts';

/** The document that a chain of events is about. */
export interface Subject {
  kind: string;
  id: string;
  sha256: string;
}

/** Who acted, and with which credential. */
export type Author = Pick<Statement, 'person' | 'role' | 'credential'>;

export interface Act extends Partial<Pick<Statement, 'message' | 'attachments' | 'details'>> {
  type: string;
}

export const thePortal: Author = { person: null, role: null, credential: null };

/** RFC 8785: the one text of a value, so that anyone can hash it again and get the same. */
export function canonicalJson(value: object): string {
  return canonicalize(value) ?? '';
}

/** Each subject's events as they were signed, in order. One with none is left out. */
export async function chainsOf(context: Context, subjectIds: string[]): Promise<Map<string, SignedEvent[]>> {
  const { subjectId, statement, hash, keyId, signature } = evidenceEvents;
  const rows = await context.db
    .select({ subjectId, statement, hash, keyId, signature })
    .from(evidenceEvents)
    .where(ofCustomer(context, evidenceEvents, anyOf(subjectId, subjectIds)))
    .orderBy(subjectId, evidenceEvents.sequence);
  const chains = new Map<string, SignedEvent[]>();
  for (const { subjectId: id, ...event } of rows) chains.set(id, [...(chains.get(id) ?? []), event]);
  return chains;
}

async function chainOf(context: Context, { id }: Subject): Promise<SignedEvent[]> {
  return (await chainsOf(context, [id])).get(id) ?? [];
}

export async function authorOf(context: ActorContext): Promise<Author> {
  const { id, name, cpf } = await findPerson(context, context.actor.personId);
  const credential = await credentialOf(context, id);
  return {
    person: { id, name, cpf },
    role: context.actor.role,
    credential: credential && {
      kind: credential.kind,
      issuedBy: credential.issuedByName,
      issuedAt: credential.issuedAt.toISOString(),
    },
  };
}

/** Adds one act to each of these documents' chains, in two queries. The caller holds their row locks. */
export async function recordActs(
  context: Context,
  author: Author,
  acts: readonly { subject: Subject; act: Act }[],
): Promise<void> {
  if (acts.length === 0) return;
  const { keys } = context.services;
  const chains = await chainsOf(
    context,
    acts.map(({ subject }) => subject.id),
  );
  const events = acts.map(({ subject, act: { type, message = null, attachments = [], details } }) => {
    const last = chains.get(subject.id)?.at(-1);
    const sequence = last ? (JSON.parse(last.statement) as Statement).sequence + 1 : 1;
    const statement = canonicalJson({
      format: 1,
      subject: { kind: subject.kind, id: subject.id },
      documentSha256: subject.sha256,
      sequence,
      previous: last?.hash ?? subject.sha256,
      type,
      at: context.now.toISOString(),
      ...author,
      ...context.origin,
      message,
      ...(attachments.length > 0 && { attachments }),
      ...(details && { details }),
    } satisfies Statement);
    const hash = sha256(statement);
    const signed = { statement, hash, keyId: keys.currentId, signature: keys.sign(hash) };
    return { id: newId(), subjectKind: subject.kind, subjectId: subject.id, sequence, ...signed };
  });
  await insertMany(context, evidenceEvents, events);
}

/** Adds an act to the document's chain. The caller holds the document's row lock. */
export function recordAct(context: Context, subject: Subject, author: Author, act: Act): Promise<void> {
  return recordActs(context, author, [{ subject, act }]);
}

/** An act of whoever is signed in. */
export async function recordEvidence(
  context: ActorContext,
  subject: Subject,
  type: string,
  message: string | null = null,
  attachments: SealedFile[] = [],
): Promise<void> {
  await recordAct(context, subject, await authorOf(context), { type, message, attachments });
}

/** The chain, checked against the hash that the caller has just taken of the stored document. */
export async function readEvidence(context: Context, subject: Subject): Promise<Evidence> {
  let previous = subject.sha256;
  let intact = true;
  const events = (await chainOf(context, subject)).map(({ statement, hash, keyId, signature }) => {
    const said = JSON.parse(statement) as Statement;
    intact &&= said.subject.id === subject.id && said.previous === previous;
    intact &&= sha256(statement) === hash && context.services.keys.verify(hash, keyId, signature);
    previous = hash;
    return { ...said, hash, keyId, signature };
  });
  return { documentSha256: subject.sha256, intact, events };
}
