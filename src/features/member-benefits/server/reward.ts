import type { Centavos } from '../../../rules/money.ts';
import { centavos } from '../../../rules/money.ts';
import { truncatedShare } from '../../../rules/rate.ts';
import type { CashbackEvent } from '../schemas.ts';
import type { cashbackRules } from './tables.ts';

export type Rule = typeof cashbackRules.$inferSelect;

export const isInForce = (
  { active, startsOn, endsOn }: Pick<Rule, 'active' | 'startsOn' | 'endsOn'>,
  day: string,
): boolean => active && startsOn <= day && (endsOn ?? day) >= day;

/** Rules never add up. A partner's own comes before a general one, and then the one that began last. */
export function ruleFor(
  rules: readonly Rule[],
  event: CashbackEvent,
  day: string,
  agreementId: string | null = null,
): Rule | undefined {
  const rank = (rule: Rule): string => `${rule.agreementId ? 1 : 0} ${rule.startsOn} ${rule.id}`;
  return rules
    .filter((rule) => rule.event === event && isInForce(rule, day) && (rule.agreementId ?? agreementId) === agreementId)
    .sort((one, other) => (rank(one) < rank(other) ? 1 : -1))[0];
}

export function rewardOf({ rate, amount }: Pick<Rule, 'rate' | 'amount'>, purchaseAmount = 0): Centavos {
  if (rate === null) return centavos(amount ?? 0);
  return centavos(Math.min(truncatedShare(purchaseAmount, rate), amount ?? purchaseAmount));
}
