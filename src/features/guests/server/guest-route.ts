import type { Caller } from '../../../platform/server/context.ts';
import { bearerToken } from '../../../platform/server/http/admit.ts';
import { parseInput } from '../../../platform/server/http/input.ts';
import type {
  Answer,
  Declaration,
  Input,
  OpenCall,
  Result,
  Route,
  Shape,
} from '../../../platform/server/http/route.ts';
import { refuseRequest } from '../../../platform/server/refusal.ts';
import { inCustomerOrHeir } from '../../customers/server/index.ts';
import { findSession, guestOf } from './admit-guest.ts';
import type { Guest, GuestContext, GuestKind } from './guest-kind.ts';
import { readToken } from './tokens.ts';

/** A guest outside any transaction. Each one that it opens checks the pass again. */
export interface GuestCall extends Caller {
  customerId: string;
  guest: Guest;
  transaction<Value>(work: (context: GuestContext) => Promise<Value>): Promise<Value>;
}

type UnderGuest = { path: `/guest/${string}` };

async function asGuest<Value>(
  call: OpenCall,
  kind: GuestKind,
  work: (context: GuestContext) => Promise<Value>,
): Promise<Value> {
  const token = readToken(bearerToken(call));
  if (!token) throw refuseRequest('UNAUTHENTICATED');
  return inCustomerOrHeir(call, token.customerId, async (context) => {
    const session = await findSession(context, token.secret);
    if (session?.pass.kind !== kind.id) throw refuseRequest('UNAUTHENTICATED');
    return work({ ...context, guest: guestOf(session, token.secret) });
  });
}

/** A route for the guests of one kind: the check and the handler share one transaction. */
export function guestRoute<
  Params extends Shape = undefined,
  Query extends Shape = undefined,
  Body extends Shape = undefined,
  Response extends Answer = undefined,
>(
  kind: GuestKind,
  definition: Declaration<Params, Query, Body, Response> &
    UnderGuest & {
      handle(context: GuestContext, input: Input<Params, Query, Body>): Promise<NoInfer<Result<Response>>>;
    },
): Route {
  return {
    ...definition,
    access: 'guest',
    guestKind: kind.id,
    run: (call) => asGuest(call, kind, (context) => definition.handle(context, parseInput(call.request, definition))),
  };
}

/** A guest's route that waits on a file, a hash or a thread, and so opens its own short transactions. */
export function slowGuestRoute<
  Params extends Shape = undefined,
  Query extends Shape = undefined,
  Body extends Shape = undefined,
  Response extends Answer = undefined,
>(
  kind: GuestKind,
  definition: Declaration<Params, Query, Body, Response> &
    UnderGuest & {
      handle(call: GuestCall & OpenCall, input: Input<Params, Query, Body>): Promise<NoInfer<Result<Response>>>;
    },
): Route {
  return {
    ...definition,
    access: 'guest',
    guestKind: kind.id,
    async run(call) {
      const { customerId, guest } = await asGuest(call, kind, async (context) => context);
      const transaction: GuestCall['transaction'] = (work) => asGuest(call, kind, work);
      return definition.handle({ ...call, customerId, guest, transaction }, parseInput(call.request, definition));
    },
  };
}
