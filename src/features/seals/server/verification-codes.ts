import { and, eq } from 'drizzle-orm';
import type { Context } from '../../../platform/server/context.ts';
import type { Db } from '../../../platform/server/database/database.ts';
import { Slot } from '../../../platform/server/feature.ts';
import { sha256 } from '../../../platform/server/keys.ts';
import type { Services } from '../../../platform/server/services.ts';
import type { Text } from '../../../rules/language.ts';
import { bareCode, makeAccessCode } from '../../identity/server/index.ts';
import { verificationPath } from '../schemas.ts';
import { verificationCodes } from './tables.ts';

export interface Verified {
  kind: string;
  id: string;
}

/** What anyone who holds the code is told. Give names and CPFs whole: they are masked on the way out. */
export interface VerifiableSummary {
  /** Shown as it is, so a sensitive document gives a general one. */
  title: Text;
  company: string;
  /** Where it stands today, such as "Assinado por todos". */
  state: Text;
  /** False once it was cancelled, withdrawn or replaced. */
  inForce: boolean;
  /** Its chain of events was checked just now, and holds. */
  intact: boolean;
  documentSha256: string;
  sealedSha256?: string | null;
  /** `act` is such as "Assinou como testemunha". */
  people: { name: string; cpf: string; act: Text; at: Date | null }[];
}

export interface Verifiable {
  kind: string;
  /** Runs at the subject's customer with no actor. Null for one that is gone. */
  describe(context: Context, id: string): Promise<VerifiableSummary | null>;
}

export const verifiables = new Slot<Verifiable>();

const hashOf = (code: string): string => sha256(bareCode(code));

export const verificationLink = ({ publicUrl }: Services, code: string): string => publicUrl + verificationPath(code);

export async function verificationCodeOf(context: Context, { kind, id }: Verified): Promise<string | null> {
  const { customerId, subjectId, subjectKind, secret } = verificationCodes;
  const [row] = await context.db
    .select({ secret })
    .from(verificationCodes)
    .where(and(eq(customerId, context.customerId), eq(subjectId, id), eq(subjectKind, kind)));
  const { keys } = context.services;
  return row && keys.has(row.secret.split('.')[1] ?? '') ? keys.decrypt(row.secret) : null;
}

/** The subject's code, such as `7KQ2-M9XD-4TWE`. Asked again, it gives the same one. */
export async function issueVerificationCode(context: Context, subject: Verified): Promise<string> {
  const code = makeAccessCode();
  const { customerId, subjectId, subjectKind } = verificationCodes;
  const row = { codeHash: hashOf(code), secret: context.services.keys.encrypt(code) };
  const insert = () =>
    context.db
      .insert(verificationCodes)
      .values({ ...row, customerId: context.customerId, subjectKind: subject.kind, subjectId: subject.id });
  if ((await insert().onConflictDoNothing().returning({ subjectId })).length > 0) return code;

  const issued = await verificationCodeOf(context, subject);
  if (issued) return issued;
  // The secret that encrypted the earlier code is gone.
  await insert().onConflictDoUpdate({ target: [customerId, subjectId, subjectKind], set: row });
  return code;
}

export async function findVerified(db: Db, code: string): Promise<(Verified & { customerId: string }) | undefined> {
  const { customerId, subjectKind: kind, subjectId: id, codeHash } = verificationCodes;
  return (
    await db
      .select({ customerId, kind, id })
      .from(verificationCodes)
      .where(eq(codeHash, hashOf(code)))
  )[0];
}
