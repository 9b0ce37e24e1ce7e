import { desc, like, sql } from 'drizzle-orm';
import { z } from 'zod';
import { audit } from '../../../platform/server/audit/audit.ts';
import type { ActorContext } from '../../../platform/server/context.ts';
import { byId } from '../../../platform/server/database/conditions.ts';
import type { Db } from '../../../platform/server/database/database.ts';
import { publicRoute, route } from '../../../platform/server/http/route.ts';
import { found } from '../../../platform/server/refusal.ts';
import { textField } from '../../../platform/shared/fields.ts';
import { pageOf, wholePage } from '../../../platform/shared/paging.ts';
import { dayOf } from '../../../rules/calendar.ts';
import type { Text } from '../../../rules/language.ts';
import { builtInPolicy } from '../locales/privacy-policy.ts';
import { refuse } from '../locales/server.ts';
import {
  identityPermissions,
  policyVersionShape,
  privacyAcceptanceInput,
  privacyPolicyInput,
  privacyPolicyShape,
} from '../schemas.ts';
import { people, privacyPolicies } from './tables.ts';

export const currentPolicyVersion = sql<string>`coalesce(
  (select version from ${privacyPolicies} order by published_at desc limit 1), ${builtInPolicy.version})`;

interface Policy {
  version: string;
  publishedAt: string | null;
  sections: { heading: Text; body: Text }[];
}

/** The one in force first. */
async function readPolicies(db: Db): Promise<Policy[]> {
  const published = await db.select().from(privacyPolicies).orderBy(desc(privacyPolicies.publishedAt));
  return [
    ...published.map((policy) => ({ ...policy, publishedAt: policy.publishedAt.toISOString() })),
    { ...builtInPolicy, publishedAt: null },
  ];
}

/** The version in force, which has to be the one that was read. */
export async function policyToAccept(db: Db, read?: string): Promise<string> {
  const { version } = found((await readPolicies(db))[0]);
  if (read && read !== version) throw refuse('POLICY_CHANGED');
  return version;
}

export async function acceptPrivacyPolicy(context: ActorContext, read?: string): Promise<void> {
  const version = await policyToAccept(context.db, read);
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
  summary: 'The privacy policy in force, or an earlier version',
  query: z.object({ version: textField(40).optional() }),
  response: privacyPolicyShape,
  async handle({ services, language }, { query }) {
    const policies = await services.database.transaction(readPolicies);
    const policy = found(policies.find(({ version }) => version === (query.version ?? version)));
    const sections = policy.sections.map(({ heading, body }) => ({ heading: heading[language], body: body[language] }));
    return { ...policy, sections };
  },
});

export const acceptPrivacyPolicyRoute = route({
  method: 'POST',
  path: '/me/privacy-acceptance',
  summary: 'Acknowledge the privacy policy',
  access: 'in-person',
  step: 'privacy',
  body: privacyAcceptanceInput,
  handle: (context, { body }) => acceptPrivacyPolicy(context, body.version),
});

export const policyVersionsRoute = route({
  method: 'GET',
  path: '/privacy-policy/versions',
  summary: 'Every version in every language, the one in force first',
  access: identityPermissions.publishPolicy,
  response: pageOf(policyVersionShape),
  handle: async ({ db }) => wholePage(await readPolicies(db)),
});

export const publishPolicyRoute = route({
  method: 'POST',
  path: '/privacy-policy/versions',
  summary: 'Publish a version, which everyone else must acknowledge before going on',
  access: identityPermissions.publishPolicy,
  body: privacyPolicyInput,
  response: policyVersionShape,
  status: 201,
  async handle(context, { body: { sections } }) {
    const day = dayOf(context.now);
    const earlier = await context.db.$count(privacyPolicies, like(privacyPolicies.version, `${day}%`));
    const version = earlier === 0 ? day : `${day}.${earlier + 1}`;
    await context.db.insert(privacyPolicies).values({ version, sections, publishedAt: context.now });
    await audit(context, { action: 'privacy-policy.published', after: { version } });
    await acceptPrivacyPolicy(context);
    return { version, sections, publishedAt: context.now.toISOString() };
  },
});
