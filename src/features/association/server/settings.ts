import { eq, isNotNull } from 'drizzle-orm';
import type { z } from 'zod';
import { may } from '../../../platform/server/actor.ts';
import { audit } from '../../../platform/server/audit/audit.ts';
import type { ActorContext, Context } from '../../../platform/server/context.ts';
import { newId } from '../../../platform/server/database/columns.ts';
import { ofCustomer } from '../../../platform/server/database/conditions.ts';
import { takeTurn } from '../../../platform/server/database/take-turn.ts';
import { route } from '../../../platform/server/http/route.ts';
import { found, refuseRequest } from '../../../platform/server/refusal.ts';
import { dayOf } from '../../../rules/calendar.ts';
import { centavos } from '../../../rules/money.ts';
import { companies } from '../../companies/server/tables.ts';
import { currentCustomer } from '../../customers/server/index.ts';
import { refuse } from '../locales/server.ts';
import { associationPermissions, settingsInput, settingsShape, type TermsInput, termsInput } from '../schemas.ts';
import { findAssociation, newestTermsFirst, requireAssociation } from './association.ts';
import { associationSettings, associationTerms, memberships } from './tables.ts';

const hasSignedTerms = async (association: Context): Promise<boolean> =>
  (await association.db.$count(memberships, ofCustomer(association, memberships, isNotNull(memberships.signedAt)))) > 0;

const ownCompanies = (context: Context): Promise<{ id: string; name: string }[]> =>
  context.db
    .select({ id: companies.id, name: companies.name })
    .from(companies)
    .where(ofCustomer(context, companies, eq(companies.enabled, true)))
    .orderBy(companies.foldedName);

export async function configureAssociation(
  context: ActorContext,
  input: z.output<typeof settingsInput>,
): Promise<void> {
  if (!(await currentCustomer(context)).operator) throw refuseRequest('FORBIDDEN');
  await takeTurn(context, 'association');
  const before = await findAssociation(context);
  if (before?.companyId !== input.companyId) {
    found((await ownCompanies(context)).find(({ id }) => id === input.companyId));
    if (await hasSignedTerms(context)) throw refuse('ASSOCIATION_COMPANY_FIXED');
  }
  await context.db
    .insert(associationSettings)
    .values({ customerId: context.customerId, ...input, createdAt: context.now })
    .onConflictDoUpdate({ target: associationSettings.customerId, set: input });
  await audit(context, { action: 'association.configured', ...(before && { before }), after: input });
}

/** Only the first terms may start in the past: later ones would change dues that were already charged. */
export async function publishTerms(context: ActorContext, input: TermsInput): Promise<void> {
  await takeTurn(context, 'association');
  await requireAssociation(context);
  const { customerId, actor, now } = context;
  const earlier = await context.db.$count(associationTerms, ofCustomer(context, associationTerms));
  if (earlier > 0 && input.validFrom < dayOf(now)) throw refuse('ASSOCIATION_TERMS_IN_THE_PAST');
  const id = newId();
  await context.db
    .insert(associationTerms)
    .values({ customerId, id, ...input, dues: centavos(input.dues), authorName: actor.name, createdAt: now });
  const { validFrom, dues } = input;
  await audit(context, { action: 'association.terms-published', subjectId: id, after: { validFrom, dues } });
}

export const settingsRoutes = [
  route({
    method: 'GET',
    path: '/association/settings',
    summary: "The association's name and legal entity, and every version of its terms",
    access: associationPermissions.view,
    response: settingsShape,
    async handle(context) {
      const terms = await context.db
        .select()
        .from(associationTerms)
        .where(ofCustomer(context, associationTerms))
        .orderBy(...newestTermsFirst);
      const current = terms.find(({ validFrom }) => validFrom <= dayOf(context.now));
      const edit = may(context.actor, associationPermissions.configure);
      return {
        association: await findAssociation(context),
        companies: edit ? await ownCompanies(context) : [],
        terms: terms.map((one) => ({ ...one, inForce: one === current })),
        can: { edit, changeCompany: edit && !(await hasSignedTerms(context)) },
      };
    },
  }),
  route({
    method: 'PUT',
    path: '/association/settings',
    summary: "Name the association, and choose which of the operator's companies it is",
    access: associationPermissions.configure,
    body: settingsInput,
    handle: (context, { body }) => configureAssociation(context, body),
  }),
  route({
    method: 'POST',
    path: '/association/terms',
    summary: 'Publish membership terms and monthly dues, from a day on',
    access: associationPermissions.configure,
    body: termsInput,
    handle: (context, { body }) => publishTerms(context, body),
  }),
];
