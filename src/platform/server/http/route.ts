import type { Readable } from 'node:stream';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { idField } from '../../shared/fields.ts';
import type { Permission } from '../../shared/permission.ts';
import type { PendingStep } from '../../shared/sign-in-steps.ts';
import type { Actor } from '../actor.ts';
import { type ActorContext, type Caller, contextOf, inCustomer } from '../context.ts';
import { admit } from './admit.ts';
import { parseInput } from './input.ts';

export const idParams = z.object({ id: idField });

/** A download. */
export interface FileReply {
  name: string;
  contentType: string;
  body: Buffer | Readable;
}

/**
 * Who may call: holders of a permission; anyone signed in, for their own things (`signed-in`, which a visitor may read,
 * or `in-person`, which no visitor may); the owner of a session that may still owe sign-in steps; a guest, who has
 * a pass and no login; or anyone at all.
 */
export type Access = Permission | 'signed-in' | 'in-person' | 'signing-in' | 'guest' | 'public';

export interface Guard {
  access: Exclude<Access, 'guest' | 'public'>;
  /** The sign-in step that the route serves: it is open while that step is the next one owed. */
  step?: PendingStep;
}

export type Shape = z.ZodType | undefined;
export type Answer = z.ZodType | 'file' | undefined;

export interface Declaration<Params extends Shape, Query extends Shape, Body extends Shape, Response extends Answer> {
  method: 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';
  /** Under `/api/v1`. */
  path: string;
  summary: string;
  params?: Params;
  query?: Query;
  body?: Body;
  /** The fields that go with an uploaded file. The handler reads them with `withUpload`. */
  upload?: z.ZodObject;
  /** Lists what goes out; anything else that the handler returns is dropped. Without it the answer is 204. */
  response?: Response;
  status?: 201 | 202;
}

type Parsed<Given extends Shape> = Given extends z.ZodType ? z.output<Given> : undefined;
export interface Input<Params extends Shape, Query extends Shape, Body extends Shape> {
  params: Parsed<Params>;
  query: Parsed<Query>;
  body: Parsed<Body>;
}
export type Result<Response extends Answer> = Response extends z.ZodType
  ? z.input<Response>
  : Response extends 'file'
    ? FileReply
    : unknown;

export interface OpenCall extends Caller {
  request: FastifyRequest;
  reply: FastifyReply;
}

/** A signed-in caller outside any transaction. */
export interface Call extends Caller {
  actor: Actor;
  transaction<Value>(work: (context: ActorContext) => Promise<Value>): Promise<Value>;
}

export interface Route extends Declaration<Shape, Shape, Shape, Answer> {
  access: Access;
  step?: PendingStep;
  /** For `guest` access: the one kind of pass that opens it. */
  guestKind?: string;
  run(call: OpenCall): Promise<unknown>;
}

export function callOf(caller: Caller, actor: Actor): Call {
  const acting = { ...caller, actor };
  return { ...acting, transaction: (work) => inCustomer(acting, actor.customerId, work) };
}

/** The usual route: the permission check and the handler share one transaction at the caller's customer. */
export function route<
  Params extends Shape = undefined,
  Query extends Shape = undefined,
  Body extends Shape = undefined,
  Response extends Answer = undefined,
>(
  definition: Declaration<Params, Query, Body, Response> &
    Guard & {
      handle(context: ActorContext, input: Input<Params, Query, Body>): Promise<NoInfer<Result<Response>>>;
    },
): Route {
  return {
    ...definition,
    run: (call) =>
      call.services.database.transaction(async (db) => {
        const actor = await admit(call, db, definition);
        return definition.handle(
          contextOf({ ...call, actor }, db, actor.customerId),
          parseInput(call.request, definition),
        );
      }),
  };
}

/** A route that waits on a file, a hash or a thread, and so opens its own short transactions. */
export function slowRoute<
  Params extends Shape = undefined,
  Query extends Shape = undefined,
  Body extends Shape = undefined,
  Response extends Answer = undefined,
>(
  definition: Declaration<Params, Query, Body, Response> &
    Guard & {
      handle(
        call: Call & Omit<OpenCall, 'actor'>,
        input: Input<Params, Query, Body>,
      ): Promise<NoInfer<Result<Response>>>;
    },
): Route {
  return {
    ...definition,
    async run(call) {
      const actor = await call.services.database.transaction((db) => admit(call, db, definition));
      return definition.handle({ ...call, ...callOf(call, actor) }, parseInput(call.request, definition));
    },
  };
}

export function publicRoute<
  Params extends Shape = undefined,
  Query extends Shape = undefined,
  Body extends Shape = undefined,
  Response extends Answer = undefined,
>(
  definition: Declaration<Params, Query, Body, Response> & {
    handle(call: OpenCall, input: Input<Params, Query, Body>): Promise<NoInfer<Result<Response>>>;
  },
): Route {
  return {
    ...definition,
    access: 'public',
    run: async (call) => definition.handle(call, parseInput(call.request, definition)),
  };
}
