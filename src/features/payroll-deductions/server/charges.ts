import { eq, gt, isNull } from 'drizzle-orm';
import type { Context } from '../../../platform/server/context.ts';
import { anyOf, byId, ofCustomer } from '../../../platform/server/database/conditions.ts';
import { dayOf, formatDay } from '../../../rules/calendar.ts';
import { fill } from '../../../rules/language.ts';
import { centavos, sum } from '../../../rules/money.ts';
import { atAssociation, atAssociationOr } from '../../association/server/index.ts';
import { associationPartners } from '../../association/server/tables.ts';
import type { DebtSource } from '../../balances/server/index.ts';
import { words } from '../locales/server.ts';
import { deductionCharges, deductionFiles } from './tables.ts';

export const chargesOf = (association: Context, fileId: string): Promise<(typeof deductionCharges.$inferSelect)[]> =>
  association.db
    .select()
    .from(deductionCharges)
    .where(ofCustomer(association, deductionCharges, eq(deductionCharges.fileId, fileId)))
    .orderBy(deductionCharges.id);

/** Makes a file's charges add up to what is to be passed on, leaving the paid ones alone. */
export async function chargeEmployer(association: Context, fileId: string, total: number): Promise<void> {
  const { db, customerId, now } = association;
  const charges = await chargesOf(association, fileId);
  const open = charges.find(({ paidOn }) => paidOn === null);
  const amount = centavos(total - sum(charges.map((charge) => (charge === open ? 0 : charge.amount))));
  if (amount === (open?.amount ?? 0)) return;
  if (open) await db.delete(deductionCharges).where(byId(association, deductionCharges, open.id));
  if (amount !== 0) await db.insert(deductionCharges).values({ customerId, fileId, amount, chargedOn: dayOf(now) });
}

const { id, amount, chargedOn, paidOn, fileId } = deductionCharges;
const { companyId, partnerCustomerId } = associationPartners;

/** An employer's finance sees a month's total, and no name. */
export const deductionDebts: DebtSource = {
  kind: 'association',
  async open(employer, companyIds) {
    const theirs = [eq(partnerCustomerId, employer.customerId), anyOf(companyId, companyIds)];
    const rows = await atAssociationOr(employer, [], async (association) =>
      association.db
        .select({ id, companyId, amount, day: chargedOn, period: deductionFiles.period })
        .from(deductionCharges)
        .innerJoin(deductionFiles, ofCustomer(association, deductionFiles, eq(deductionFiles.id, fileId)))
        .innerJoin(
          associationPartners,
          ofCustomer(association, associationPartners, eq(associationPartners.id, deductionFiles.partnerId)),
        )
        .where(ofCustomer(association, deductionCharges, ...theirs, isNull(paidOn), gt(amount, centavos(0))))
        .orderBy(id),
    );
    return rows.map(({ period, ...debt }) => ({
      ...debt,
      description: fill(words.debt, { month: formatDay(period) }),
    }));
  },
  settle: (employer, ids) =>
    atAssociation(employer, async (association) => {
      await association.db
        .update(deductionCharges)
        .set({ paidOn: dayOf(association.now) })
        .where(ofCustomer(association, deductionCharges, anyOf(id, ids), isNull(paidOn)));
    }),
};
