import type { FastifyRequest } from 'fastify';
import type { z } from 'zod';
import { refuseRequest } from '../refusal.ts';
import type { Input } from './route.ts';

type Shape = z.ZodType | undefined;

/** Values that do not fit their schema; the answer names each field. */
export class InvalidInput extends Error {
  readonly issues: readonly z.core.$ZodIssue[];

  constructor(issues: readonly z.core.$ZodIssue[]) {
    super('INVALID_INPUT');
    this.issues = issues;
  }
}

export function parseOrRefuse<Schema extends z.ZodType>(schema: Schema, value: unknown): z.output<Schema> {
  const result = schema.safeParse(value, { reportInput: true });
  if (!result.success) throw new InvalidInput(result.error.issues);
  return result.data;
}

/** A form sends an empty value for a field left blank. */
export function withoutBlanks(fields: unknown): Record<string, unknown> {
  return Object.fromEntries(Object.entries(fields ?? {}).filter(([, value]) => value !== ''));
}

export function parseInput<Params extends Shape, Query extends Shape, Body extends Shape>(
  request: FastifyRequest,
  schemas: { params?: Params; query?: Query; body?: Body },
): Input<Params, Query, Body> {
  const params = schemas.params?.safeParse(request.params);
  if (params && !params.success) throw refuseRequest('NOT_FOUND');
  return {
    params: params?.data,
    query: schemas.query && parseOrRefuse(schemas.query, withoutBlanks(request.query)),
    body: schemas.body && parseOrRefuse(schemas.body, request.body ?? {}),
  } as Input<Params, Query, Body>;
}
