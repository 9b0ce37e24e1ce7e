import { eq, isNotNull } from 'drizzle-orm';
import type { Context } from '../../../platform/server/context.ts';
import { anyOf, ofCustomer } from '../../../platform/server/database/conditions.ts';
import { dayOf } from '../../../rules/calendar.ts';
import type { Membership, Partner } from '../../association/server/index.ts';
import { atCustomer } from '../../customers/server/index.ts';
import { contentOf } from '../../deliveries/server/index.ts';
import { deliveries, deliveryBatches } from '../../deliveries/server/tables.ts';
import { payslipKind } from '../../payslips/server/index.ts';
import { contracts } from '../../workers/server/tables.ts';
import type { Slip } from './judge.ts';

// All that is read of an employer's records, and only for members, who agreed to it.

type Employee = Pick<Membership, 'id' | 'contractId'>;
const contractsOf = (members: readonly Employee[]): string[] => members.map(({ contractId }) => contractId);

/** The month's published payslips, by contract. */
export async function payslipsOf(
  association: Context,
  partner: Partner,
  period: string,
  members: readonly Employee[],
): Promise<Map<string, Slip[]>> {
  const { contractId, variant, content, kind, standing, batchId } = deliveries;
  const wanted = [anyOf(contractId, contractsOf(members)), eq(kind, payslipKind.id), eq(deliveries.period, period)];
  const rows = await atCustomer(association, partner.partnerCustomerId, (employer) =>
    employer.db
      .select({ contractId, variant, content })
      .from(deliveries)
      .innerJoin(deliveryBatches, ofCustomer(employer, deliveryBatches, eq(deliveryBatches.id, batchId)))
      .where(
        ofCustomer(employer, deliveries, ...wanted, eq(standing, 'current'), isNotNull(deliveryBatches.publishedAt)),
      ),
  );
  const slips = new Map<string, Slip[]>();
  for (const row of rows) {
    const slip = { sheetType: row.variant, items: contentOf(payslipKind, row).body.items };
    slips.set(row.contractId, [...(slips.get(row.contractId) ?? []), slip]);
  }
  return slips;
}

/** By membership. A termination is the employer's to announce, so one whose day has not passed counts as none. */
export async function lastDaysOf(
  association: Context,
  partner: Partner,
  members: readonly Employee[],
): Promise<Map<string, string | null>> {
  const rows = await atCustomer(association, partner.partnerCustomerId, (employer) =>
    employer.db
      .select({ id: contracts.id, day: contracts.terminationDate })
      .from(contracts)
      .where(ofCustomer(employer, contracts, anyOf(contracts.id, contractsOf(members)))),
  );
  const past = new Map(rows.map(({ id, day }) => [id, day && day < dayOf(association.now) ? day : null]));
  return new Map(members.map(({ id, contractId }) => [id, past.get(contractId) ?? null]));
}
