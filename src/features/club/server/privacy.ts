import { eq, notInArray, sql } from 'drizzle-orm';
import { may } from '../../../platform/server/actor.ts';
import { auditEntries } from '../../../platform/server/audit/tables.ts';
import type { ConfidentialRows } from '../../../platform/server/confidential-rows.ts';
import { ofCustomer } from '../../../platform/server/database/conditions.ts';
import type { PersonalData } from '../../../platform/server/personal-data.ts';
import { totalCap } from '../../../platform/shared/paging.ts';
import { atOperator } from '../../boletos/server/index.ts';
import { words } from '../locales/server.ts';
import { clubPermissions } from '../schemas.ts';
import { consentsOf, hasOperator } from './audience.ts';
import { clubAudiences, clubConsents, clubOffers, clubs, clubVouchers } from './tables.ts';
import { ownVouchers } from './vouchers.ts';

const kinds = ['club', 'club-offer', 'club-consent', 'club-voucher'];

/** The operator is an employer too, and its HR reads its trail and its export. */
export const confidential: ConfidentialRows[] = [
  ...[clubs, clubAudiences, clubOffers, clubConsents, clubVouchers].map((table) => ({
    table,
    permission: clubPermissions.manage,
    readable: () => sql`true`,
  })),
  {
    table: auditEntries,
    readable: ({ actor }) =>
      may(actor, clubPermissions.manage) ? sql`true` : notInArray(auditEntries.subjectKind, kinds),
  },
];

export const ownClubData: PersonalData = {
  name: 'club',
  about: words.personalData,
  async read(context) {
    if (!(await hasOperator(context))) return { records: { consents: [], vouchers: [] } };
    const { name, email, cellPhone, version, givenAt, revokedAt } = clubConsents;
    const consents = await atOperator(context, async (operator) =>
      operator.db
        .select({ club: clubs.name, name, email, cellPhone, version, givenAt, revokedAt })
        .from(clubConsents)
        .innerJoin(clubs, ofCustomer(operator, clubs, eq(clubs.id, clubConsents.clubId)))
        .where(consentsOf(operator, context.actor))
        .orderBy(givenAt),
    );
    const { items } = await ownVouchers(context, { limit: totalCap });
    return { records: { consents, vouchers: items.map(({ can: _can, ...voucher }) => voucher) } };
  },
};
