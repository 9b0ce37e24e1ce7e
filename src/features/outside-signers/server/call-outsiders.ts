import { eq } from 'drizzle-orm';
import { audit } from '../../../platform/server/audit/audit.ts';
import type { Context } from '../../../platform/server/context.ts';
import { byId, ofCustomer } from '../../../platform/server/database/conditions.ts';
import { spendIfLeft } from '../../../platform/server/limits/limits.ts';
import { found } from '../../../platform/server/refusal.ts';
import type { Channel } from '../../../platform/shared/channels.ts';
import { areaOfRole } from '../../../platform/shared/roles.ts';
import { currentCustomer } from '../../customers/server/index.ts';
import { extendPasses, issuePass, latestPasses, sendPass, waysTo } from '../../guests/server/index.ts';
import { people } from '../../identity/server/tables.ts';
import { notify } from '../../notifications/server/index.ts';
import { signatureLinks } from '../../signatures/links.ts';
import { type CalledOutsider, outsidersCalled } from '../../signatures/server/index.ts';
import { signatureRequests, signatureSigners } from '../../signatures/server/tables.ts';
import { handOverNotice, letters } from '../locales/server.ts';
import { itsRequest, outsideSigner, passEndFrom } from './kind.ts';

type Why = keyof typeof letters;
type Outsider = Pick<CalledOutsider, 'invitationId' | 'signerId' | 'name' | 'email' | 'phone'>;

export const contactOf = ({ name, email, phone }: Pick<Outsider, 'name' | 'email' | 'phone'>) => ({
  name,
  email,
  cellPhone: phone,
});

/** A new pass each time, since none is stored in a form that could be sent again. The outsider must have a channel. */
export async function mailPass(
  context: Context,
  outsider: Outsider,
  why: Why,
  { keepEarlier }: { keepEarlier: boolean },
): Promise<{ link: Channel; code: Channel }> {
  const terms = { subjectId: outsider.invitationId, expiresAt: passEndFrom(context), keepEarlier };
  const pass = await issuePass(context, outsideSigner, terms);
  const values = { customer: (await currentCustomer(context)).name };
  const sent = await sendPass(context, outsideSigner, pass, { to: contactOf(outsider), letter: letters[why], values });
  await audit(context, {
    action: 'signer-invitation.sent',
    subjectId: outsider.signerId,
    after: { signer: outsider.name, ...sent },
  });
  return found(sent);
}

/** Whoever sent the document hears, once, that nothing can reach this signer. */
async function askForHandOver(context: Context, { signerId, invitationId, name }: Outsider): Promise<void> {
  const [sender] = await context.db
    .select({ personId: people.id, role: signatureRequests.requestedByRole })
    .from(signatureSigners)
    .innerJoin(signatureRequests, itsRequest)
    .innerJoin(people, ofCustomer(context, people, eq(people.id, signatureRequests.requestedById)))
    .where(byId(context, signatureSigners, signerId));
  if (!sender?.role) return;
  const link = signatureLinks.invitation(areaOfRole[sender.role], signerId);
  const recipients = [{ personId: sender.personId, values: { name }, link }];
  await notify(context, handOverNotice, recipients, `${handOverNotice.type}:${invitationId}`);
}

/** A batch's documents reach a signer one by one, and one link opens them all. */
const callsAllowed = (why: Why) => ({ name: `outsider-${why}`, times: 1, minutes: 12 * 60 });

export const callOutsiders = outsidersCalled.offer(async (context, { why, outsiders }) => {
  const ids = outsiders.map(({ invitationId }) => invitationId);
  await extendPasses(context, outsideSigner, ids, passEndFrom(context));
  const passes = await latestPasses(context, outsideSigner, ids);

  for (const outsider of outsiders) {
    const holdsOne = (passes.get(outsider.invitationId)?.expiresAt ?? context.now) > context.now;
    if (waysTo(context.services, contactOf(outsider)).length === 0) {
      if (!holdsOne) await askForHandOver(context, outsider);
    } else if ((await spendIfLeft(context, callsAllowed(why), outsider.invitationId)) || !holdsOne) {
      await mailPass(context, outsider, why, { keepEarlier: true });
    }
  }
});
