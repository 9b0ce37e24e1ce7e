import { desc, eq, isNull, lte, or } from 'drizzle-orm';
import { z } from 'zod';
import { may } from '../../../platform/server/actor.ts';
import { audit } from '../../../platform/server/audit/audit.ts';
import type { ActorContext, Context } from '../../../platform/server/context.ts';
import { byId, ofCustomer } from '../../../platform/server/database/conditions.ts';
import { route } from '../../../platform/server/http/route.ts';
import { found } from '../../../platform/server/refusal.ts';
import { dayOf } from '../../../rules/calendar.ts';
import { centavos } from '../../../rules/money.ts';
import { requireAssociation } from '../../association/server/index.ts';
import { associationPartners } from '../../association/server/tables.ts';
import { refuse } from '../locales/server.ts';
import {
  type LendingRulesInput,
  type LendingRulesView,
  lendingRulesInput,
  lendingRulesShape,
  loanPermissions,
} from '../schemas.ts';
import { type LendingRules, lendingRules } from './tables.ts';

const newestFirst = [desc(lendingRules.validFrom), desc(lendingRules.id)];

export async function rulesOn(association: Context, partnerId: string, day: string): Promise<LendingRules | null> {
  const isGeneral = isNull(lendingRules.partnerId);
  const applies = or(isGeneral, eq(lendingRules.partnerId, partnerId));
  const [rules] = await association.db
    .select()
    .from(lendingRules)
    .where(ofCustomer(association, lendingRules, applies, lte(lendingRules.validFrom, day)))
    .orderBy(isGeneral, ...newestFirst)
    .limit(1);
  return rules ?? null;
}

export async function addLendingRules(association: ActorContext, input: LendingRulesInput): Promise<string> {
  const { db, customerId, actor, now } = association;
  await requireAssociation(association);
  if (input.validFrom < dayOf(now)) throw refuse('LENDING_RULES_IN_THE_PAST');
  if (input.partnerId)
    found(
      (
        await db
          .select()
          .from(associationPartners)
          .where(byId(association, associationPartners, input.partnerId))
      )[0],
    );
  const amounts = { minAmount: centavos(input.minAmount), maxAmount: centavos(input.maxAmount) };
  const [added] = await db
    .insert(lendingRules)
    .values({ ...input, ...amounts, customerId, authorName: actor.name, createdAt: now })
    .returning({ id: lendingRules.id });
  const { id } = found(added);
  await audit(association, { action: 'lending-rules.added', subjectId: id });
  return id;
}

async function allRules(association: Context): Promise<LendingRulesView[]> {
  const rows = await association.db
    .select({ rules: lendingRules, partnerName: associationPartners.companyName })
    .from(lendingRules)
    .leftJoin(
      associationPartners,
      ofCustomer(association, associationPartners, eq(associationPartners.id, lendingRules.partnerId)),
    )
    .where(ofCustomer(association, lendingRules))
    .orderBy(...newestFirst);
  const today = dayOf(association.now);
  return rows.map(({ rules, partnerName }) => {
    const isFuture = rules.validFrom > today;
    const day = isFuture ? rules.validFrom : today;
    const applying = rows.find((other) => other.rules.partnerId === rules.partnerId && other.rules.validFrom <= day);
    const standing = applying?.rules !== rules ? 'replaced' : isFuture ? 'planned' : 'in-force';
    return { ...rules, partnerName, standing };
  });
}

export const lendingRulesRoutes = [
  route({
    method: 'GET',
    path: '/lending-rules',
    summary: 'Every version of the lending rules, latest first',
    access: loanPermissions.view,
    response: z.object({ items: z.array(lendingRulesShape), can: z.object({ add: z.boolean() }) }),
    handle: async (association) => ({
      items: await allRules(association),
      can: { add: may(association.actor, loanPermissions.rules) },
    }),
  }),
  route({
    method: 'POST',
    path: '/lending-rules',
    summary: 'Add a version of the rules, for all partners or for one; requests already made keep theirs',
    access: loanPermissions.rules,
    body: lendingRulesInput,
    response: lendingRulesShape,
    status: 201,
    async handle(association, { body }) {
      const id = await addLendingRules(association, body);
      return found((await allRules(association)).find((rules) => rules.id === id));
    },
  }),
];
