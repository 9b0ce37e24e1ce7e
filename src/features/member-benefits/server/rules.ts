import { eq, type SQL } from 'drizzle-orm';
import { audit } from '../../../platform/server/audit/audit.ts';
import type { ActorContext, Context } from '../../../platform/server/context.ts';
import { newId } from '../../../platform/server/database/columns.ts';
import { byId, ofCustomer } from '../../../platform/server/database/conditions.ts';
import { mapPage, readPage } from '../../../platform/server/database/page.ts';
import { idParams, route } from '../../../platform/server/http/route.ts';
import { found } from '../../../platform/server/refusal.ts';
import { pageOf, pageQuery } from '../../../platform/shared/paging.ts';
import { dayOf } from '../../../rules/calendar.ts';
import { centavos } from '../../../rules/money.ts';
import { benefitPermissions } from '../permissions.ts';
import { createdShape, type RuleInput, ruleInput, ruleShape } from '../schemas.ts';
import { findAgreement } from './agreements.ts';
import { isInForce, type Rule } from './reward.ts';
import { cashbackRules, partnerAgreements } from './tables.ts';

export const readRules = (association: Context, only?: SQL): Promise<Rule[]> =>
  association.db
    .select()
    .from(cashbackRules)
    .where(ofCustomer(association, cashbackRules, only));

/** Creates a rule, or replaces the one given. */
export async function saveRule(context: ActorContext, input: RuleInput, knownId?: string): Promise<{ id: string }> {
  const { db, customerId } = context;
  const before = knownId ? found((await readRules(context, eq(cashbackRules.id, knownId)))[0]) : undefined;
  if (input.agreementId) await findAgreement(context, input.agreementId);
  const id = before?.id ?? newId();
  const values = { ...input, amount: input.amount === null ? null : centavos(input.amount) };

  if (before)
    await db
      .update(cashbackRules)
      .set(values)
      .where(byId(context, cashbackRules, id));
  else await db.insert(cashbackRules).values({ ...values, customerId, id, createdAt: context.now });
  await audit(context, {
    action: `cashback-rule.${before ? 'edited' : 'created'}`,
    subjectId: id,
    ...(before && { before }),
    after: input,
  });
  return { id };
}

export const ruleRoutes = [
  route({
    method: 'GET',
    path: '/cashback-rules',
    summary: 'The cashback rules, newest first',
    access: benefitPermissions.cashback,
    query: pageQuery,
    response: pageOf(ruleShape),
    async handle(context, { query }) {
      const page = await readPage(context, query, [[cashbackRules.id, 'desc']], ({ cursor, after }) =>
        context.db
          .select({ cursor, rule: cashbackRules, agreementName: partnerAgreements.name })
          .from(cashbackRules)
          .leftJoin(
            partnerAgreements,
            ofCustomer(context, partnerAgreements, eq(partnerAgreements.id, cashbackRules.agreementId)),
          )
          .where(ofCustomer(context, cashbackRules, after))
          .$dynamic(),
      );
      return mapPage(page, ({ rule, agreementName }) => ({
        ...rule,
        agreementName,
        inForce: isInForce(rule, dayOf(context.now)),
      }));
    },
  }),
  route({
    method: 'POST',
    path: '/cashback-rules',
    summary: 'Add a rule: a share of purchases, or an amount for joining',
    access: benefitPermissions.cashback,
    body: ruleInput,
    response: createdShape,
    status: 201,
    handle: (context, { body }) => saveRule(context, body),
  }),
  route({
    method: 'PUT',
    path: '/cashback-rules/:id',
    summary: 'Change or end a rule. What it has given stays',
    access: benefitPermissions.cashback,
    params: idParams,
    body: ruleInput,
    handle: (context, { params, body }) => saveRule(context, body, params.id),
  }),
];
