export { cardsShipped, findIssuedCard, reportCardState } from './issued-cards.ts';
export { currentTerms } from './terms.ts';
