import { audit } from '../../../platform/server/audit/audit.ts';
import type { ActorContext } from '../../../platform/server/context.ts';
import { byId } from '../../../platform/server/database/conditions.ts';
import { publicRoute, route } from '../../../platform/server/http/route.ts';
import { privacyPolicy } from '../locales/privacy-policy.ts';
import { refuse } from '../locales/server.ts';
import { privacyAcceptanceInput, privacyPolicyShape } from '../schemas.ts';
import { people } from './tables.ts';

export async function acceptPrivacyPolicy(context: ActorContext, version = privacyPolicy.version): Promise<void> {
  if (version !== privacyPolicy.version) throw refuse('POLICY_CHANGED');
  const { personId } = context.actor;
  await context.db
    .update(people)
    .set({ privacyVersion: version, privacyAcceptedAt: context.now })
    .where(byId(context, people, personId));
  await audit(context, { action: 'privacy-policy.accepted', personId, after: { version } });
}

export const privacyPolicyRoute = publicRoute({
  method: 'GET',
  path: '/privacy-policy',
  summary: 'The current privacy policy',
  response: privacyPolicyShape,
  handle: async ({ language }) => ({
    version: privacyPolicy.version,
    sections: privacyPolicy.sections.map(({ heading, body }) => ({ heading: heading[language], body: body[language] })),
  }),
});

export const acceptPrivacyPolicyRoute = route({
  method: 'POST',
  path: '/me/privacy-acceptance',
  summary: 'Acknowledge the privacy policy',
  access: 'signing-in',
  body: privacyAcceptanceInput,
  handle: (context, { body }) => acceptPrivacyPolicy(context, body.version),
});
