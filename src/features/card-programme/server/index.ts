export { confirmWithdrawal } from './confirm-withdrawal.ts';
export { instructIssuer } from './instructions.ts';
export { cardsShipped, findIssuedCard, reportCardState } from './issued-cards.ts';
export { fileInstructions, handOverLoadFile } from './issuer-files.ts';
export { currentTerms } from './terms.ts';
