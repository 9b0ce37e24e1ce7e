import { DrizzleQueryError } from 'drizzle-orm';
import pg from 'pg';
import { z } from 'zod';
import { Refusal } from '../refusal.ts';

export const failureCauses = ['connection', 'disk', 'database', 'refusal', 'process-died', 'unexpected'] as const;

export const failureShape = z.object({
  cause: z.enum(failureCauses),
  type: z.string().nullable(),
  code: z.string().nullable(),
  /** Where in the program it was thrown, innermost first. */
  frames: z.array(z.string()),
});
export type Failure = z.output<typeof failureShape>;

export class ProcessDied extends Error {}

const connectionCode = /^(ECONN\w+|ETIMEDOUT|ENOTFOUND|EAI_AGAIN|E(HOST|NET)UNREACH|EPIPE|ESOCKET|EDNS|ETLS|EAUTH)$/;
const diskCode = /^(ENOSPC|EDQUOT|EACCES|EPERM|EROFS|ENOENT|EIO|EMFILE)$/;

const wordOrNull = (value: unknown): string | null =>
  typeof value === 'string' && /^(\w{5}|[A-Za-z_]{1,60})$/.test(value) ? value : null;

function causeOf(error: Error, code: string): Failure['cause'] {
  if (error instanceof ProcessDied) return 'process-died';
  if (error instanceof Refusal) return 'refusal';
  if (error instanceof pg.DatabaseError) return 'database';
  if (connectionCode.test(code)) return 'connection';
  return diskCode.test(code) ? 'disk' : 'unexpected';
}

function framesOf({ stack = '', message }: Error): string[] {
  // A stack starts with the message, whose own lines could pass for frames.
  const places = stack.replace(message, '').matchAll(/^ {4}at .*?([\w.-]+\/[\w.-]+\.[cm]?[jt]s:\d+):\d+\)?$/gm);
  return [...places].flatMap(([, place]) => place ?? []).slice(0, 5);
}

/** What the operator may read of a customer's failed job. A message can quote anybody's data, so none is kept. */
export function failureOf(error: unknown): Failure {
  if (!(error instanceof Error)) return { cause: 'unexpected', type: null, code: null, frames: [] };
  const wraps = error instanceof DrizzleQueryError || !('code' in error);
  const root = wraps && error.cause instanceof Error ? error.cause : error;
  const code = wordOrNull('code' in root ? root.code : null);
  return { cause: causeOf(root, code ?? ''), type: wordOrNull(root.constructor.name), code, frames: framesOf(error) };
}

/** pg-boss writes words of its own when a lease runs out. */
export function storedFailure(output: unknown): Failure | null {
  if (output === null) return null;
  return failureShape.safeParse(output).data ?? { cause: 'process-died', type: null, code: null, frames: [] };
}
