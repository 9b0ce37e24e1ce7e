import { type AuditSubject, auditSubjects } from '../../../platform/server/audit/audit.ts';
import { anyOf, ofCustomer } from '../../../platform/server/database/conditions.ts';
import type { Feature } from '../../../platform/server/feature.ts';
import { formatTaxId } from '../../../rules/identity.ts';
import { formatAmount } from '../../../rules/money.ts';
import { demoSteps } from '../../customers/server/index.ts';
import { keptFromEmployer, sellables } from '../../plans/server/index.ts';
import { acts, words } from '../locales/server.ts';
import { resellerPermissions } from '../schemas.ts';
import { fillResellers } from './demo.ts';
import { createResellerRoute, editResellerRoute } from './save-reseller.ts';
import { sellableByReseller } from './sellable.ts';
import { resellerPeople, resellers } from './tables.ts';
import { listResellerPeopleRoute, listResellersRoute, showResellerRoute } from './view-resellers.ts';

const resellerSubject: AuditSubject = {
  kind: 'reseller',
  permission: resellerPermissions.view,
  fields: {
    name: { name: words.name },
    taxId: { name: words.taxId, as: formatTaxId },
    email: { name: words.email },
    phone: { name: words.phone },
    commissionBasisPoints: { name: words.commission, as: (points) => `${formatAmount(Number(points))}%` },
    personIds: { name: words.people, as: 'person' },
    active: { name: words.active },
    moduleIds: null,
    planIds: null,
  },
  async names(context, ids) {
    const named = await context.db
      .select()
      .from(resellers)
      .where(ofCustomer(context, resellers, anyOf(resellers.id, ids)));
    return named.map(({ id, name }) => [id, name]);
  },
};

export const resellersFeature: Feature = {
  name: 'resellers',
  permissions: Object.values(resellerPermissions),
  acts,
  routes: [listResellersRoute, createResellerRoute, showResellerRoute, editResellerRoute, listResellerPeopleRoute],
  offers: [
    auditSubjects.offer(resellerSubject),
    ...keptFromEmployer([resellers, resellerPeople], ['reseller']),
    sellables.offer(sellableByReseller),
    demoSteps.offer(fillResellers),
  ],
};
