import { publicRoute } from '../../../platform/server/http/route.ts';
import { refuse } from '../locales/server.ts';
import { sessionShape, signInInput } from '../schemas.ts';
import { proveLogin } from './prove-login.ts';
import { holdLogins, openSession } from './sessions.ts';

export const signInRoute = publicRoute({
  method: 'POST',
  path: '/sessions',
  summary: 'Sign in by CPF, e-mail or cell phone',
  body: signInInput,
  response: sessionShape,
  async handle(call, { body }) {
    const proven = await proveLogin(call, body);
    const [first] = proven;
    if (!first) throw refuse('INVALID_CREDENTIALS');
    return call.services.database.transaction(async (db) => {
      const loginIds = await holdLogins(db, proven);
      if (loginIds.length === 0) throw refuse('INVALID_CREDENTIALS');
      return openSession(call, db, loginIds, first.customerId);
    });
  },
});
