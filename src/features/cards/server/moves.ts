import { type FundedCard, isOneOf } from './cards.ts';

const hasHolder = (card: FundedCard): boolean => card.contractId !== null && isOneOf(card, 'active', 'blocked');

/** What each move asks of a card. */
export const allows = {
  link: (card) => isOneOf(card, 'stock'),
  /** For a mistake. Once money has moved, the next holder would read this one's statement. */
  unlink: (card) => isOneOf(card, 'active') && !card.account?.entryCount,
  block: (card) => isOneOf(card, 'active'),
  unblock: (card) => hasHolder(card) && isOneOf(card, 'blocked'),
  replace: hasHolder,
} satisfies Record<string, (card: FundedCard) => boolean>;
