import { auditSubjects } from '../../../platform/server/audit/audit.ts';
import type { Feature, Offer } from '../../../platform/server/feature.ts';
import type { Route } from '../../../platform/server/http/route.ts';
import { waitingCounts } from '../../../platform/server/waiting.ts';
import { actsOf, subjectsOf } from './acts.ts';
import { answerRoute } from './answer-dispute.ts';
import { confirmRoutes } from './confirm-delivery.ts';
import { confirmationReportRoute } from './confirmation-report.ts';
import { confirmationsDataset } from './confirmations-dataset.ts';
import { type DeliveryKind, deliveryKinds } from './delivery-kind.ts';
import { pdfRoutes } from './delivery-pdf.ts';
import { attachmentRoute } from './dispute-attachments.ts';
import { visibilityRoute } from './hide-deliveries.ts';
import { listRoutes, waitingCountsOf } from './list-deliveries.ts';
import { remindersRoute } from './remind-workers.ts';
import { viewRoutes } from './view-delivery.ts';

export interface PluggedIn {
  routes: Route[];
  acts: NonNullable<Feature['acts']>;
  offers: Offer[];
}

/** Everything that a kind's feature has to list, to have its documents delivered. */
export function deliver(kind: DeliveryKind): PluggedIn {
  return {
    acts: actsOf(kind),
    routes: [
      ...listRoutes(kind),
      ...viewRoutes(kind),
      ...pdfRoutes(kind),
      ...confirmRoutes(kind),
      ...(kind.takesAttachments ? [attachmentRoute(kind)] : []),
      answerRoute(kind),
      visibilityRoute(kind),
      remindersRoute(kind),
      confirmationReportRoute(kind),
    ],
    offers: [
      confirmationsDataset(kind),
      deliveryKinds.offer(kind),
      ...waitingCountsOf(kind).map((count) => waitingCounts.offer(count)),
      ...subjectsOf(kind).map((subject) => auditSubjects.offer(subject)),
    ],
  };
}
