import { and, eq, isNull, type SQL, sql } from 'drizzle-orm';
import type { z } from 'zod';
import type { ActorContext } from '../../../platform/server/context.ts';
import { ofCustomer } from '../../../platform/server/database/conditions.ts';
import { found } from '../../../platform/server/refusal.ts';
import { atAssociationOr, type Partner, partnersInScope } from '../../association/server/index.ts';
import { associationPartners } from '../../association/server/tables.ts';
import type { fileShape } from '../schemas.ts';
import { type DeductionFile, deductionCharges, deductionFiles } from './tables.ts';

export interface FileRow {
  file: DeductionFile;
  partner: Partner;
  owed: number | null;
}

/** The association reaches every file; HR, those of its own companies. */
export function selectFiles(association: ActorContext, where: SQL | undefined, cursor: SQL<string[]> = sql`null`) {
  const { actor, db } = association;
  const reach = actor.role === 'ASSEMAT' ? eq(deductionFiles.customerId, actor.customerId) : partnersInScope(actor);
  const itsPartner = eq(associationPartners.id, deductionFiles.partnerId);
  const itsOpenCharge = and(eq(deductionCharges.fileId, deductionFiles.id), isNull(deductionCharges.paidOn));
  return db
    .select({ cursor, file: deductionFiles, partner: associationPartners, owed: deductionCharges.amount })
    .from(deductionFiles)
    .innerJoin(associationPartners, ofCustomer(association, associationPartners, itsPartner))
    .leftJoin(deductionCharges, ofCustomer(association, deductionCharges, itsOpenCharge))
    .where(ofCustomer(association, deductionFiles, reach, where))
    .$dynamic();
}

export const presentFile = ({ file, partner, owed }: FileRow): z.output<typeof fileShape> => ({
  ...file,
  companyName: partner.companyName,
  owed: owed ?? 0,
});

export async function findFile(context: ActorContext, id: string): Promise<FileRow> {
  const [row] = await atAssociationOr(context, [], async (association) =>
    selectFiles(association, eq(deductionFiles.id, id)),
  );
  return found(row);
}
