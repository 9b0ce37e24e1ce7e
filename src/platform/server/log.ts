import { DrizzleQueryError } from 'drizzle-orm';
import { type Logger, pino } from 'pino';

export type Log = Logger;

/** An error without the values that it was about: those of a failed query are people's data. */
export function describeError(error: unknown): Record<string, unknown> {
  if (error instanceof DrizzleQueryError) return { ...describeError(error.cause), query: error.query };
  if (!(error instanceof Error)) return { message: 'A value that is not an error was thrown' };
  const hideValues = (line: string): string => line.replace(/: ".*"$|[^\s<]+@[^\s>]+\.\w+/g, ' [hidden]');
  return {
    type: error.name,
    code: 'code' in error ? error.code : undefined,
    message: hideValues(error.message),
    stack: error.stack
      ?.split('\n')
      .filter((line) => line.startsWith('    at '))
      .join('\n'),
  };
}

export function openLog(level: string): Log {
  return pino({ level, base: null, serializers: { err: describeError } }, process.stderr);
}
