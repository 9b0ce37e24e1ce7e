import { type FundedCard, isOneOf } from './cards.ts';

const hasHolder = (card: FundedCard): boolean => card.contractId !== null && isOneOf(card, 'active', 'blocked');

/** What each move asks of a card. */
export const allows = {
  link: (card) => isOneOf(card, 'stock'),
  /** For a mistake. Once money has moved or is on its way, the next holder would get this one's statement, or money. */
  unlink: (card) => isOneOf(card, 'active') && !card.account,
  block: (card) => isOneOf(card, 'active'),
  unblock: (card) => hasHolder(card) && isOneOf(card, 'blocked'),
  replace: hasHolder,
} satisfies Record<string, (card: FundedCard) => boolean>;
