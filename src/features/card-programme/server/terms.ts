import { desc, lte } from 'drizzle-orm';
import { z } from 'zod';
import { audit } from '../../../platform/server/audit/audit.ts';
import type { ActorContext, Context } from '../../../platform/server/context.ts';
import { newId } from '../../../platform/server/database/columns.ts';
import { ofCustomer } from '../../../platform/server/database/conditions.ts';
import { route } from '../../../platform/server/http/route.ts';
import { pageOf, wholePage } from '../../../platform/shared/paging.ts';
import { dayOf } from '../../../rules/calendar.ts';
import { centavos } from '../../../rules/money.ts';
import { atOperator } from '../../boletos/server/index.ts';
import { refuse } from '../locales/server.ts';
import { datedTermsShape, programmePermissions, type Terms, type TermsInput, termsInput } from '../schemas.ts';
import { cardTerms } from './tables.ts';

const untilSet: Terms = { issueFee: 0, replacementFee: 0, loadFee: 0, loadLimit: null };
const latestFirst = [desc(cardTerms.validFrom), desc(cardTerms.id)];

/** Today's, from any customer. */
export function currentTerms(context: Context): Promise<Terms> {
  return atOperator(context, async (operator) => {
    const [terms] = await operator.db
      .select()
      .from(cardTerms)
      .where(ofCustomer(operator, cardTerms, lte(cardTerms.validFrom, dayOf(context.now))))
      .orderBy(...latestFirst)
      .limit(1);
    return terms ?? untilSet;
  });
}

export async function setTerms(context: ActorContext, input: TermsInput): Promise<{ id: string }> {
  if (input.validFrom < dayOf(context.now)) throw refuse('TERMS_IN_THE_PAST');
  const id = newId();
  const { loadLimit } = input;
  await context.db.insert(cardTerms).values({
    customerId: context.customerId,
    id,
    validFrom: input.validFrom,
    issueFee: centavos(input.issueFee),
    replacementFee: centavos(input.replacementFee),
    loadFee: centavos(input.loadFee),
    loadLimit: loadLimit === null ? null : centavos(loadLimit),
    authorName: context.actor.name,
    createdAt: context.now,
  });
  await audit(context, { action: 'card-terms.set', subjectId: id, after: input });
  return { id };
}

export const termsRoutes = [
  route({
    method: 'GET',
    path: '/card-programme/terms',
    summary: 'Every set of fees and limits, latest first',
    access: programmePermissions.view,
    response: pageOf(datedTermsShape),
    async handle(context) {
      const today = dayOf(context.now);
      const rows = await context.db
        .select()
        .from(cardTerms)
        .where(ofCustomer(context, cardTerms))
        .orderBy(...latestFirst);
      const current = rows.find(({ validFrom }) => validFrom <= today);
      const standingOf = ({ id, validFrom }: (typeof rows)[number], at: number): 'current' | 'future' | 'past' => {
        if (id === current?.id) return 'current';
        return validFrom > today && rows[at - 1]?.validFrom !== validFrom ? 'future' : 'past';
      };
      return wholePage(rows.map((row, at) => ({ ...row, standing: standingOf(row, at) })));
    },
  }),
  route({
    method: 'POST',
    path: '/card-programme/terms',
    summary: 'Set the fees and limits from a day on. What has been charged or ordered keeps its price',
    access: programmePermissions.configure,
    body: termsInput,
    response: z.object({ id: z.uuid() }),
    status: 201,
    handle: (context, { body }) => setTerms(context, body),
  }),
];
