import { createHash } from 'node:crypto';
import { desc, eq, gte } from 'drizzle-orm';
import { type Actor, requirePermission } from '../../../platform/server/actor.ts';
import type { ActorContext } from '../../../platform/server/context.ts';
import { ofCustomer } from '../../../platform/server/database/conditions.ts';
import { route } from '../../../platform/server/http/route.ts';
import { fill, type Text } from '../../../rules/language.ts';
import { formatMoney, sum } from '../../../rules/money.ts';
import { balancePermissions } from '../../balances/schemas.ts';
import { findBalance } from '../../balances/server/index.ts';
import type { Terms } from '../../card-programme/schemas.ts';
import { currentTerms } from '../../card-programme/server/index.ts';
import { faults } from '../locales/server.ts';
import { cardPermissions, type LoadPlan, loadPlanInput, loadReviewShape } from '../schemas.ts';
import { type FundedCard, findCards, holderLeft, serialOf } from './cards.ts';
import { firstProblems } from './problems.ts';
import { cardLoads } from './tables.ts';

interface Review {
  lines: { card: FundedCard; amount: number }[];
  total: number;
  fee: number;
  problems: Text[];
  sameAs: { id: string; number: number; createdAt: Date } | undefined;
}

/** Short of a month, so that a monthly allowance raises no doubt. */
const repeatMilliseconds = 20 * 24 * 3_600_000;

export const fingerprintOf = ({ lines }: LoadPlan): string =>
  createHash('sha256')
    .update(
      lines
        .map(({ cardId, amount }) => `${cardId} ${amount}`)
        .sort()
        .join(),
    )
    .digest('hex');

/** Why this person may not put this amount on this card, by a load or a transfer. */
export function creditProblem(actor: Actor, card: FundedCard, amount: number, { loadLimit }: Terms): Text | null {
  if (card.state !== 'active') return fill(faults.notActive, serialOf(card));
  if (card.personId === actor.personId) return fill(faults.own, serialOf(card));
  if (loadLimit !== null && amount > loadLimit)
    return fill(faults.overLoadLimit, { ...serialOf(card), limit: formatMoney(loadLimit) });
  return null;
}

export async function reviewLoad(context: ActorContext, companyId: string, plan: LoadPlan): Promise<Review> {
  const terms = await currentTerms(context);
  const cardOf = await findCards(
    context,
    plan.lines.map(({ cardId }) => cardId),
  );
  const lines = plan.lines.map(({ cardId, amount }) => ({ card: cardOf(cardId), amount }));
  const seen = new Set<string>();
  const problems = lines.flatMap(({ card, amount }) => {
    const fault = (seen.has(card.id) && faults.repeated) || (card.companyId !== companyId && faults.otherCompany);
    seen.add(card.id);
    return (fault ? fill(fault, serialOf(card)) : creditProblem(context.actor, card, amount, terms)) ?? [];
  });

  const { id, number, createdAt, fingerprint } = cardLoads;
  const isRecent = gte(createdAt, new Date(context.now.getTime() - repeatMilliseconds));
  const [sameAs] = await context.db
    .select({ id, number, createdAt })
    .from(cardLoads)
    .where(
      ofCustomer(
        context,
        cardLoads,
        eq(cardLoads.companyId, companyId),
        eq(fingerprint, fingerprintOf(plan)),
        isRecent,
      ),
    )
    .orderBy(desc(number))
    .limit(1);
  return { lines, total: sum(lines.map(({ amount }) => amount)), fee: terms.loadFee * lines.length, problems, sameAs };
}

export const reviewLoadRoute = route({
  method: 'POST',
  path: '/card-load-reviews',
  summary: 'What a load would cost, and what stands in its way. It changes nothing',
  access: cardPermissions.load,
  body: loadPlanInput,
  response: loadReviewShape,
  async handle(context, { body }) {
    requirePermission(context.actor, balancePermissions.view);
    const { companyId } = await findBalance(context, body.balanceId);
    const { lines, total, fee, problems, sameAs } = await reviewLoad(context, companyId, body);
    return {
      total,
      fee,
      problems: firstProblems(problems).map((problem) => problem[context.language]),
      formerWorkers: lines.filter(({ card }) => holderLeft(context, card)).length,
      sameAs: sameAs ? { ...sameAs, createdAt: sameAs.createdAt.toISOString() } : null,
    };
  },
});
