import { z } from 'zod';
import { idParams, slowRoute } from '../../../platform/server/http/route.ts';
import { credentialOf, issueTemporaryPassword, prepareTemporaryPassword } from '../../identity/server/index.ts';
import { notify } from '../../notifications/server/index.ts';
import { passwordResetNotice } from '../locales/server.ts';
import { workerPermissions } from '../schemas.ts';
import { findAudience } from './audience.ts';

export const temporaryPasswordRoute = slowRoute({
  method: 'POST',
  path: '/workers/:id/temporary-password',
  summary: "Issue a password, shown once, in place of the worker's login here",
  access: workerPermissions.credentials,
  params: idParams,
  response: z.object({ password: z.string(), expiresAt: z.iso.datetime() }),
  async handle(call, { params: { id } }) {
    const temporary = await prepareTemporaryPassword();
    return call.transaction(async (context) => {
      await findAudience(context, { workerIds: [id] });
      const replaced = await credentialOf(context, id);
      const expiresAt = await issueTemporaryPassword(context, id, temporary);
      if (replaced)
        await notify(context, passwordResetNotice, [{ personId: id, values: { issuer: context.actor.name } }]);
      return { password: temporary.password, expiresAt: expiresAt.toISOString() };
    });
  },
});
