import { and, eq, gte, isNull, lte, ne, or, type SQL } from 'drizzle-orm';
import { audit } from '../../../platform/server/audit/audit.ts';
import type { ActorContext, Context } from '../../../platform/server/context.ts';
import { newId } from '../../../platform/server/database/columns.ts';
import { byId, equalsIfGiven, hasWords, ofCustomer } from '../../../platform/server/database/conditions.ts';
import { mapPage, readPage } from '../../../platform/server/database/page.ts';
import { takeTurn } from '../../../platform/server/database/take-turn.ts';
import { idParams, route } from '../../../platform/server/http/route.ts';
import { found } from '../../../platform/server/refusal.ts';
import type { Page } from '../../../platform/shared/paging.ts';
import { pageOf } from '../../../platform/shared/paging.ts';
import { dayOf } from '../../../rules/calendar.ts';
import { fold } from '../../../rules/names.ts';
import { atAssociation, requireOwnActive } from '../../association/server/index.ts';
import { refuse } from '../locales/server.ts';
import { benefitPermissions } from '../permissions.ts';
import {
  type AgreementInput,
  type AgreementsQuery,
  agreementInput,
  agreementShape,
  agreementsQuery,
  createdShape,
  ownAgreementShape,
} from '../schemas.ts';
import { isInForce, ruleFor } from './reward.ts';
import { partnerAgreements as agreements, cashbackRules } from './tables.ts';

type Agreement = typeof agreements.$inferSelect;

export async function findAgreement(association: Context, id: string): Promise<Agreement> {
  return found(
    (
      await association.db
        .select()
        .from(agreements)
        .where(byId(association, agreements, id))
    )[0],
  );
}

/** Creates an agreement, or replaces the one given. */
export async function saveAgreement(
  context: ActorContext,
  input: AgreementInput,
  knownId?: string,
): Promise<{ id: string }> {
  const { db, customerId } = context;
  await takeTurn(context, 'partner-agreements');
  const before = knownId ? await findAgreement(context, knownId) : undefined;
  const id = before?.id ?? newId();
  const values = { ...input, foldedName: fold(input.name) };
  const namesake = ofCustomer(context, agreements, eq(agreements.foldedName, values.foldedName), ne(agreements.id, id));
  if (await db.$count(agreements, namesake)) throw refuse('AGREEMENT_EXISTS');

  if (before)
    await db
      .update(agreements)
      .set(values)
      .where(byId(context, agreements, id));
  else await db.insert(agreements).values({ ...values, customerId, id, createdAt: context.now });
  await audit(context, {
    action: `partner-agreement.${before ? 'edited' : 'created'}`,
    subjectId: id,
    ...(before && { before }),
    after: input,
  });
  return { id };
}

async function pageOfAgreements(association: Context, query: AgreementsQuery, only?: SQL): Promise<Page<Agreement>> {
  const matches = and(
    equalsIfGiven(agreements.category, query.category),
    query.search ? hasWords(agreements.foldedName, query.search) : undefined,
  );
  const page = await readPage(association, query, [[agreements.foldedName, 'asc']], ({ cursor, after }) =>
    association.db
      .select({ cursor, agreement: agreements })
      .from(agreements)
      .where(ofCustomer(association, agreements, only, matches, after))
      .$dynamic(),
  );
  return mapPage(page, ({ agreement }) => agreement);
}

export const agreementRoutes = [
  route({
    method: 'GET',
    path: '/partner-agreements',
    summary: "The association's agreements with shops and providers, by name",
    access: benefitPermissions.manage,
    query: agreementsQuery,
    response: pageOf(agreementShape),
    handle: async (context, { query }) =>
      mapPage(await pageOfAgreements(context, query), (agreement) => ({
        ...agreement,
        inForce: isInForce(agreement, dayOf(context.now)),
      })),
  }),
  route({
    method: 'GET',
    path: '/cashback-partners',
    summary: 'The names of those agreements, for a rule or a purchase',
    access: benefitPermissions.cashback,
    query: agreementsQuery,
    response: pageOf(agreementShape.pick({ id: true, name: true })),
    handle: (context, { query }) => pageOfAgreements(context, query),
  }),
  route({
    method: 'POST',
    path: '/partner-agreements',
    summary: 'Record an agreement',
    access: benefitPermissions.manage,
    body: agreementInput,
    response: createdShape,
    status: 201,
    handle: (context, { body }) => saveAgreement(context, body),
  }),
  route({
    method: 'PUT',
    path: '/partner-agreements/:id',
    summary: 'Change, end or suspend an agreement',
    access: benefitPermissions.manage,
    params: idParams,
    body: agreementInput,
    handle: (context, { params, body }) => saveAgreement(context, body, params.id),
  }),
  route({
    method: 'GET',
    path: '/me/partner-agreements',
    summary: 'For a member: the agreements in force, with the cashback that each gives today',
    access: benefitPermissions.use,
    query: agreementsQuery,
    response: pageOf(ownAgreementShape),
    async handle(context, { query }) {
      await requireOwnActive(context);
      const today = dayOf(context.now);
      const { active, startsOn, endsOn } = agreements;
      const inForce = and(eq(active, true), lte(startsOn, today), or(isNull(endsOn), gte(endsOn, today)));
      return atAssociation(context, async (association) => {
        const rules = await association.db.select().from(cashbackRules).where(ofCustomer(association, cashbackRules));
        return mapPage(await pageOfAgreements(association, query, inForce), (agreement) => {
          const rule = ruleFor(rules, 'purchase', today, agreement.id);
          return { ...agreement, cashback: rule?.rate ? { rate: rule.rate, cap: rule.amount } : null };
        });
      });
    },
  }),
];
