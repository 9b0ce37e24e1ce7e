import { eq, isNull, or } from 'drizzle-orm';
import { audit } from '../../../platform/server/audit/audit.ts';
import type { ActorContext, Context } from '../../../platform/server/context.ts';
import { newId } from '../../../platform/server/database/columns.ts';
import { byId, hasWords, ofCustomer } from '../../../platform/server/database/conditions.ts';
import { mapPage, readPage } from '../../../platform/server/database/page.ts';
import { takeTurn } from '../../../platform/server/database/take-turn.ts';
import { DomainEvent } from '../../../platform/server/feature.ts';
import { idParams, route } from '../../../platform/server/http/route.ts';
import { found } from '../../../platform/server/refusal.ts';
import { pageOf } from '../../../platform/shared/paging.ts';
import { dayOf } from '../../../rules/calendar.ts';
import { fill } from '../../../rules/language.ts';
import { centavos } from '../../../rules/money.ts';
import { fold } from '../../../rules/names.ts';
import { findMember, lockMember, type Member } from '../../association/server/index.ts';
import { memberships } from '../../association/server/tables.ts';
import { reverse } from '../../ledger/server/index.ts';
import { refuse, words } from '../locales/server.ts';
import { benefitPermissions } from '../permissions.ts';
import { earningShape, type PurchaseInput, purchaseInput, reversalInput, searchQuery } from '../schemas.ts';
import { findAgreement } from './agreements.ts';
import { othersThanActor, requireAnother } from './own-case.ts';
import { isInForce, type Rule, rewardOf, ruleFor } from './reward.ts';
import { readRules } from './rules.ts';
import { cashbackEarnings as earnings, partnerAgreements } from './tables.ts';
import { moveCashback } from './wallet.ts';

type Facts = Pick<
  typeof earnings.$inferInsert,
  'occasion' | 'day' | 'amount' | 'agreementId' | 'receipt' | 'purchaseAmount'
>;

/** Emitted at the association. */
export const cashbackEarned = new DomainEvent<{ earningId: string; membershipId: string; amount: number }>();

/** Null when the occasion has earned already. */
async function earn(
  association: Context,
  member: Member,
  rule: Rule,
  facts: Facts,
  source: string,
): Promise<string | null> {
  const { db, customerId } = association;
  const { occasion, amount } = facts;
  await takeTurn(association, `cashback ${occasion}`);
  if (
    await db.$count(
      earnings,
      ofCustomer(association, earnings, eq(earnings.occasion, occasion), isNull(earnings.reversalReason)),
    )
  )
    return null;

  const id = newId();
  const description = fill(words.earned, { source });
  const transactionId = await moveCashback(association, member, {
    kind: 'cashback-earning',
    recordId: id,
    amount,
    description,
  });
  await db.insert(earnings).values({
    ...facts,
    customerId,
    id,
    membershipId: member.id,
    ruleId: rule.id,
    event: rule.event,
    transactionId,
    createdAt: association.now,
  });
  await audit(association, { action: 'cashback.earned', subjectId: id, after: { amount } });
  await cashbackEarned.emit(association, { earningId: id, membershipId: member.id, amount });
  return id;
}

export async function recordPurchase(
  context: ActorContext,
  input: PurchaseInput,
): Promise<{ id: string; amount: number }> {
  const { agreementId, receipt, day } = input;
  const member = await lockMember(context, input.membershipId);
  const agreement = await findAgreement(context, agreementId);
  await requireAnother(context, member);
  if (day > dayOf(context.now)) throw refuse('PURCHASE_IN_THE_FUTURE');
  if (!member.joinedOn || day < member.joinedOn || day > (member.leftOn ?? day))
    throw refuse('PURCHASE_OUTSIDE_MEMBERSHIP', { name: member.name });
  if (!isInForce(agreement, day)) throw refuse('AGREEMENT_NOT_IN_FORCE', { name: agreement.name });
  const rule = ruleFor(await readRules(context), 'purchase', day, agreementId);
  if (!rule) throw refuse('NO_CASHBACK_RULE', { name: agreement.name });
  const amount = rewardOf(rule, input.amount);
  if (amount === 0) throw refuse('PURCHASE_TOO_SMALL');

  // `000.123` and `123` are one receipt.
  const occasion = `purchase ${agreementId} ${fold(receipt)
    .replace(/[^a-z\d]/g, '')
    .replace(/^0+/, '')}`;
  const facts = { occasion, day, amount, agreementId, receipt, purchaseAmount: centavos(input.amount) };
  const id = await earn(context, member, rule, facts, agreement.name);
  if (!id) throw refuse('PURCHASE_RECORDED', { receipt });
  return { id, amount };
}

/** Once for each CPF, however often and through whichever employer it joins. */
export async function welcomeMember(
  association: Context,
  { member, approved }: { member: Member; approved: boolean },
): Promise<void> {
  const day = dayOf(association.now);
  const rule = approved ? ruleFor(await readRules(association), 'joining', day) : undefined;
  if (!rule) return;
  const earlier = ofCustomer(association, memberships, eq(memberships.cpf, member.cpf), eq(memberships.state, 'ended'));
  if (await association.db.$count(memberships, earlier)) return;
  await earn(association, member, rule, { occasion: `joining ${member.cpf}`, day, amount: rewardOf(rule) }, rule.name);
}

async function reverseEarning(context: ActorContext, id: string, reason: string): Promise<void> {
  const earning = found(
    (
      await context.db
        .select()
        .from(earnings)
        .where(byId(context, earnings, id))
        .for('update')
    )[0],
  );
  await requireAnother(context, await findMember(context, earning.membershipId));
  if (earning.reversalReason) throw refuse('EARNING_REVERSED');
  await reverse(context, earning.transactionId, reason);
  await context.db
    .update(earnings)
    .set({ reversalReason: reason })
    .where(byId(context, earnings, id));
  await audit(context, { action: 'cashback.reversed', subjectId: id, after: { amount: earning.amount } });
}

export const earningRoutes = [
  route({
    method: 'GET',
    path: '/cashback-earnings',
    summary: "What members have earned, newest first. Search takes a member's name or a whole receipt number",
    access: benefitPermissions.cashback,
    query: searchQuery,
    response: pageOf(earningShape),
    async handle(context, { query }) {
      const { name, personId, cpf, foldedName } = memberships;
      const matches = query.search
        ? or(hasWords(foldedName, query.search), eq(earnings.receipt, query.search))
        : undefined;
      const page = await readPage(context, query, [[earnings.id, 'desc']], ({ cursor, after }) =>
        context.db
          .select({ cursor, earning: earnings, member: { name, personId, cpf }, agreementName: partnerAgreements.name })
          .from(earnings)
          .innerJoin(memberships, ofCustomer(context, memberships, eq(memberships.id, earnings.membershipId)))
          .leftJoin(
            partnerAgreements,
            ofCustomer(context, partnerAgreements, eq(partnerAgreements.id, earnings.agreementId)),
          )
          .where(ofCustomer(context, earnings, matches, after))
          .$dynamic(),
      );
      const isAnother = await othersThanActor(context);
      return mapPage(page, ({ earning, member, agreementName }) => ({
        ...earning,
        agreementName,
        memberName: member.name,
        can: { reverse: !earning.reversalReason && isAnother(member) },
      }));
    },
  }),
  route({
    method: 'POST',
    path: '/cashback-earnings',
    summary: "Record a member's purchase at a partner, and credit what the rule of its day gives. A receipt earns once",
    access: benefitPermissions.cashback,
    body: purchaseInput,
    response: earningShape.pick({ id: true, amount: true }),
    status: 201,
    handle: (context, { body }) => recordPurchase(context, body),
  }),
  route({
    method: 'POST',
    path: '/cashback-earnings/:id/reversal',
    summary: 'Take an earning back, unless it has been spent',
    access: benefitPermissions.cashback,
    params: idParams,
    body: reversalInput,
    handle: (context, { params, body }) => reverseEarning(context, params.id, body.reason),
  }),
];
