export {
  atOperator,
  type Boleto,
  type BoletoKind,
  boletoKinds,
  boletosPaidAgain,
  boletosSettled,
  type Settlement,
} from './boleto.ts';
export { collectionMethods } from './collecting-accounts.ts';
export { nameCollectingAccount } from './collection.ts';
export { confirmReceipt } from './confirm.ts';
export { findOwnBoleto, lastAddresses, listOwnBoletos } from './find.ts';
export { cancelBoleto, changeDueDate } from './instruct.ts';
export { isActor } from './is-actor.ts';
export { type Charge, issueBoletos, requireCollection } from './issue.ts';
export { boletoFile, detailOf, withQr } from './present.ts';
export { remitBoletos } from './remit.ts';
