import { eq } from 'drizzle-orm';
import { audit } from '../../../platform/server/audit/audit.ts';
import { slowRoute } from '../../../platform/server/http/route.ts';
import { found } from '../../../platform/server/refusal.ts';
import { refuse } from '../locales/server.ts';
import { changePasswordInput } from '../schemas.ts';
import { hashPassword, verifyPassword } from './passwords.ts';
import { guess } from './prove-login.ts';
import { replacePassword } from './sessions.ts';
import { logins } from './tables.ts';

export const changePasswordRoute = slowRoute({
  method: 'PUT',
  path: '/me/password',
  summary: 'Change the password, or replace a temporary one; other sessions end',
  access: 'signing-in',
  body: changePasswordInput,
  async handle(call, { body }) {
    const session = found(call.actor.session);
    const [login] = await call.transaction(({ db }) => db.select().from(logins).where(eq(logins.id, session.loginId)));
    const right = await guess(
      call,
      session.loginId,
      async () => (await verifyPassword(found(login).passwordHash, body.currentPassword)) || null,
    );
    if (!right) throw refuse('WRONG_PASSWORD');
    if (body.newPassword.normalize('NFC') === body.currentPassword.normalize('NFC')) throw refuse('SAME_PASSWORD');

    const passwordHash = await hashPassword(body.newPassword);
    await call.transaction(async (context) => {
      const proof = { loginId: session.loginId, passwordHash: found(login).passwordHash };
      if (!(await replacePassword(context.db, proof, passwordHash, session.id))) throw refuse('WRONG_PASSWORD');
      await audit(context, { action: 'login.password-changed', personId: context.actor.personId });
    });
  },
});
