export { balanceDoubts } from '../locales/balance-doubts.ts';
export { answerDispute } from './answer-dispute.ts';
export { batchesChanged, discardBatch, publishBatch, withdrawImport } from './batches.ts';
export { confirmDelivery, markRead } from './confirm-delivery.ts';
export { deliverNow } from './deliver-now.ts';
export {
  type Content,
  contentOf,
  type Delivery,
  type DeliveryKind,
  deliveryKinds,
  titleOf,
  variantName,
} from './delivery-kind.ts';
export { downloads, emailingJob, makePdf, type Printable, printableOf } from './delivery-pdf.ts';
export { currentDeliveries, deliveryColumns, deliveryValues, summaryAmount } from './delivery-rows.ts';
export { behave, type Conduct } from './demo.ts';
export {
  drawCells,
  drawFacts,
  drawHeadline,
  drawReceiptHead,
  type Fact,
  lowestLine,
  receiptWidth,
} from './draw-receipt.ts';
export { addressBalances, held } from './intake/address-balances.ts';
export { identifyWorker } from './intake/identify-worker.ts';
export { findDocumentImport, importKindOf } from './intake/import-documents.ts';
export { type Decision, type DeliveredRecord, type Intake, intakes } from './intake/intake.ts';
export { draftOf, type Plan } from './intake/plan.ts';
export {
  contractFields,
  expectedContracts,
  findContract,
  type KnownContract,
  loadRegister,
} from './intake/register.ts';
export { decideDocuments } from './intake/review-documents.ts';
export { takeIn } from './intake/take-in.ts';
export { typeDocument } from './intake/type-document.ts';
export {
  type Addressee,
  contentFor,
  type Draft,
  findIssued,
  type Issued,
  slotOf,
  stageDeliveries,
} from './issue-deliveries.ts';
export { latestTally } from './list-deliveries.ts';
export { deliver } from './plug-in.ts';
export { findDelivery, joined, type Listed, matching, pageOfDeliveries, visibleTo } from './select-deliveries.ts';
export { auditDelivery, receiptKind } from './view-delivery.ts';
export { reinstateDeliveries, withdrawDeliveries } from './withdraw-deliveries.ts';
