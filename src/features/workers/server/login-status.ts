import { audit } from '../../../platform/server/audit/audit.ts';
import { route } from '../../../platform/server/http/route.ts';
import { setLoginBlocked } from '../../identity/server/index.ts';
import { loginStatusInput, workerPermissions } from '../schemas.ts';
import { findAddressees } from './audience.ts';

export const loginStatusRoute = route({
  method: 'POST',
  path: '/workers/login-status',
  summary: "Disable or enable workers' logins here; a disabled one stops at its next request",
  access: workerPermissions.credentials,
  body: loginStatusInput,
  async handle(context, { body: { workerIds, blocked } }) {
    const workers = await findAddressees(context, workerIds);
    const changing = workers.filter(({ login }) => (login === 'blocked') !== blocked).map(({ id }) => id);
    await setLoginBlocked(context, changing, blocked);
    const action = blocked ? 'login.blocked' : 'login.unblocked';
    await audit(context, ...changing.map((personId) => ({ action, personId }) as const));
  },
});
