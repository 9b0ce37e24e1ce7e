import type { ActorContext, Context } from '../../../platform/server/context.ts';
import { route } from '../../../platform/server/http/route.ts';
import type { Refusal } from '../../../platform/server/refusal.ts';
import { addDays, dayOf } from '../../../rules/calendar.ts';
import { inEach, say, type Text } from '../../../rules/language.ts';
import { firstDueAfter } from '../../../rules/loans/dates.ts';
import { type Choice, type Limits, misfitOf, whatWouldFit } from '../../../rules/loans/fit.ts';
import { type Pricing, simulate } from '../../../rules/loans/simulate.ts';
import { formatMoney } from '../../../rules/money.ts';
import { atAssociation, type Member, ownMembership } from '../../association/server/index.ts';
import { refuse, words } from '../locales/server.ts';
import {
  loanPermissions,
  type Margin,
  type OfferView,
  offerShape,
  simulationAnswerShape,
  simulationQuery,
} from '../schemas.ts';
import { explain, judge } from './eligibility.ts';
import { rulesOn } from './lending-rules.ts';
import type { LendingRules } from './tables.ts';

export interface LoanOffer {
  rules: LendingRules;
  margin: Margin;
  pricing: Pricing;
  limits: Limits;
}

export const mayAsk = (member: Member | null): member is Member =>
  member?.state === 'active' || member?.state === 'waiting';

type Prices = Pick<LendingRules, 'monthlyRate' | 'iofMode' | 'iofDailyRate' | 'iofFlatRate' | 'payoutDays' | 'dueDay'>;

export function pricingOf(rules: Prices, { partner }: { partner: { cutOffDay: number } }, today: string): Pricing {
  const payoutOn = addDays(today, rules.payoutDays);
  return {
    ...{ monthlyRate: rules.monthlyRate, iofMode: rules.iofMode, payoutOn },
    iofRates: { daily: rules.iofDailyRate, flat: rules.iofFlatRate },
    firstDueOn: firstDueAfter(payoutOn, partner.cutOffDay, rules.dueDay),
  };
}

async function offerTo(
  association: Context,
  member: Member,
): Promise<LoanOffer | { obstacle: Refusal; margin: Margin | null }> {
  const today = dayOf(association.now);
  const rules = await rulesOn(association, member.partnerId, today);
  if (!rules) return { obstacle: refuse('LOANS_NOT_OFFERED'), margin: null };
  const judged = await judge(association, member, rules);
  if (judged.obstacle) return judged;
  const { margin } = judged;
  return { rules, margin, pricing: pricingOf(rules, member, today), limits: { ...rules, free: margin.free } };
}

export async function requireOffer(association: Context, member: Member): Promise<LoanOffer> {
  const offer = await offerTo(association, member);
  if ('obstacle' in offer) throw offer.obstacle;
  return offer;
}

function adviceOf(choices: readonly Choice[]): Text {
  if (choices.length === 0) return words.nothingFits;
  return inEach((language) =>
    choices
      .map(({ amount, instalments }) =>
        say(words.wouldFit, language, { amount: formatMoney(amount), count: instalments }),
      )
      .join(' '),
  );
}

/** Why a choice cannot be had, and what could. */
export function refusalOf(choice: Choice, { limits, pricing }: Pick<LoanOffer, 'limits' | 'pricing'>): Refusal | null {
  const misfit = misfitOf(choice, limits, pricing);
  if (!misfit) return null;
  const advice = adviceOf(whatWouldFit(choice, limits, pricing));
  if (misfit === 'over-margin') {
    const { instalment } = simulate(choice.amount, choice.instalments, pricing);
    return refuse('LOAN_OVER_MARGIN', { instalment: formatMoney(instalment), free: formatMoney(limits.free), advice });
  }
  return misfit === 'amount-too-low' || misfit === 'amount-too-high'
    ? refuse('LOAN_AMOUNT_OUT_OF_RANGE', {
        least: formatMoney(limits.minAmount),
        most: formatMoney(limits.maxAmount),
        advice,
      })
    : refuse('LOAN_TERM_OUT_OF_RANGE', { least: limits.minInstalments, most: limits.maxInstalments, advice });
}

export async function requireApplicant(context: ActorContext): Promise<Member> {
  const member = await ownMembership(context);
  if (!mayAsk(member)) throw refuse('LOAN_NEEDS_MEMBERSHIP');
  return member;
}

async function presentOffer(context: ActorContext): Promise<OfferView> {
  const member = await ownMembership(context);
  const offer = mayAsk(member)
    ? await atAssociation(context, (association) => offerTo(association, member))
    : { obstacle: refuse('LOAN_NEEDS_MEMBERSHIP'), margin: null };
  const shared = { waitsToJoin: member?.state === 'waiting', margin: offer.margin };
  if ('obstacle' in offer) return { ...shared, obstacle: explain(offer.obstacle, context.language), terms: null };
  return { ...shared, obstacle: null, terms: { ...offer.limits, pricing: offer.pricing, conditions: offer.rules } };
}

export const offerRoutes = [
  route({
    method: 'GET',
    path: '/me/loan-offer',
    summary: "The caller's margin, how it was worked out, and today's terms; or why they cannot borrow",
    access: loanPermissions.own,
    response: offerShape,
    handle: presentOffer,
  }),
  route({
    method: 'GET',
    path: '/me/loan-simulation',
    summary: 'Instalments, IOF and CET of an amount and a term, and what would fit if they do not. It reserves nothing',
    access: loanPermissions.own,
    query: simulationQuery,
    response: simulationAnswerShape,
    async handle(context, { query: choice }) {
      const member = await requireApplicant(context);
      const offer = await atAssociation(context, (association) => requireOffer(association, member));
      const refusal = refusalOf(choice, offer);
      const isInRange = !refusal || refusal.code === 'LOAN_OVER_MARGIN';
      return {
        simulation: isInRange ? simulate(choice.amount, choice.instalments, offer.pricing) : null,
        misfit: refusal && explain(refusal, context.language),
        wouldFit: refusal ? whatWouldFit(choice, offer.limits, offer.pricing) : [],
      };
    },
  }),
];
