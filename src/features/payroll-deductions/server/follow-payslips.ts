import { eq, type SQL } from 'drizzle-orm';
import { type Context, inBackground, inCustomer } from '../../../platform/server/context.ts';
import { anyOf, ofCustomer } from '../../../platform/server/database/conditions.ts';
import { enqueue, type Job } from '../../../platform/server/jobs/job.ts';
import { atAssociation, atAssociationOr, findPartner } from '../../association/server/index.ts';
import { associationPartners } from '../../association/server/tables.ts';
import { deliveries } from '../../deliveries/server/tables.ts';
import { payslipKind } from '../../payslips/server/index.ts';
import type { Moving } from '../../trash/server/index.ts';
import { fileOf, lockFiles } from './files.ts';
import { reconcile } from './reconcile.ts';
import { deductionFiles } from './tables.ts';

export const reconcileJob: Job<{ partnerId: string; period: string }> = {
  name: 'reconcile-deductions',
  attempts: 10,
  run: (services, { customerId, partnerId, period }) =>
    inCustomer(inBackground(services), customerId, async (association) => {
      const partner = await findPartner(association, partnerId);
      await lockFiles(association, partner);
      const file = await fileOf(association, partnerId, period);
      if (file) await reconcile(association, partner, file);
    }),
};

/** In a job, so that an employer's publication neither waits for the association nor fails with it. */
async function reconcileMonthsOf(employer: Context, documents: SQL): Promise<void> {
  const { id: partnerId, companyId, partnerCustomerId } = associationPartners;
  const files = await atAssociationOr(employer, [], async (association) =>
    association.db
      .select({ partnerId, companyId, period: deductionFiles.period })
      .from(deductionFiles)
      .innerJoin(
        associationPartners,
        ofCustomer(association, associationPartners, eq(partnerId, deductionFiles.partnerId)),
      )
      .where(ofCustomer(association, deductionFiles, eq(partnerCustomerId, employer.customerId))),
  );
  if (files.length === 0) return;
  const months = await employer.db
    .selectDistinct({ companyId: deliveries.companyId, period: deliveries.period })
    .from(deliveries)
    .where(ofCustomer(employer, deliveries, documents, eq(deliveries.kind, payslipKind.id)));
  const touched = files.filter((file) =>
    months.some((month) => month.companyId === file.companyId && month.period === file.period),
  );
  await atAssociation(employer, async (association) => {
    for (const file of touched)
      await enqueue(association, reconcileJob, { partnerId: file.partnerId, period: file.period });
  });
}

export const followBatches = (employer: Context, { batchIds }: { batchIds: string[] }): Promise<void> =>
  reconcileMonthsOf(employer, anyOf(deliveries.batchId, batchIds));

export async function followTrash(employer: Context, moving: Moving): Promise<void> {
  const ids = moving.keysOf(deliveries);
  if (ids.length > 0) await reconcileMonthsOf(employer, anyOf(deliveries.id, ids));
}
