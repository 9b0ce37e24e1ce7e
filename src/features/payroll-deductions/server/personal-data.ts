import { eq } from 'drizzle-orm';
import { anyOf, ofCustomer } from '../../../platform/server/database/conditions.ts';
import type { PersonalData } from '../../../platform/server/personal-data.ts';
import { atAssociation, ownMemberships } from '../../association/server/index.ts';
import { words } from '../locales/server.ts';
import { deductionFiles, deductionLines } from './tables.ts';

export const ownDeductions: PersonalData = {
  name: 'payroll-deductions',
  about: words.personalData,
  async read(context) {
    const ids = (await ownMemberships(context)).map(({ id }) => id);
    if (ids.length === 0) return { records: [] };
    const { kind, asked, deducted, state, fileId, membershipId } = deductionLines;
    const records = await atAssociation(context, async (association) =>
      association.db
        .select({ period: deductionFiles.period, kind, asked, deducted, state })
        .from(deductionLines)
        .innerJoin(deductionFiles, ofCustomer(association, deductionFiles, eq(deductionFiles.id, fileId)))
        .where(ofCustomer(association, deductionLines, anyOf(membershipId, ids)))
        .orderBy(deductionFiles.period, kind),
    );
    return { records };
  },
};
