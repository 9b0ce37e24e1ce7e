import { may } from '../../../platform/server/actor.ts';
import { audit } from '../../../platform/server/audit/audit.ts';
import type { ActorContext } from '../../../platform/server/context.ts';
import { mapPage } from '../../../platform/server/database/page.ts';
import { idParams, route } from '../../../platform/server/http/route.ts';
import { found } from '../../../platform/server/refusal.ts';
import { pageOf, wholePage } from '../../../platform/shared/paging.ts';
import { type acts, memberNotices, partnerStateNames } from '../locales/server.ts';
import {
  associationPermissions,
  type PayrollInput,
  partnershipShape,
  partnersQuery,
  payrollInput,
} from '../schemas.ts';
import { atAssociation, atAssociationOr, findAssociation } from './association.ts';
import {
  changePartner,
  checkedPayroll,
  lockPartner,
  pageOfPartners,
  partnerMachine,
  partnersInScope,
} from './partners.ts';
import type { Partner } from './tables.ts';
import { tellAssociation } from './tell.ts';

// The employer's side. Its acts go in its own trail.

const { configure, consent, viewPartnerships } = associationPermissions;

async function changePartnership(
  context: ActorContext,
  id: string,
  action: keyof typeof acts,
  change: (partner: Partner) => Partial<Partner>,
): Promise<void> {
  const { before, after } = await atAssociation(context, async (association) => {
    const before = await lockPartner(association, id, partnersInScope(context.actor));
    const after = change(before);
    const { companyName, state } = await changePartner(association, before, after);
    const values = { company: companyName, state: partnerStateNames[state] };
    await tellAssociation(association, configure, memberNotices.answered, { link: '/assemat/empresas', values });
    return { before, after };
  });
  await audit(context, { action, subjectId: id, companyId: before.companyId, before, after });
}

export function acceptPartnership(context: ActorContext, id: string, payroll: PayrollInput): Promise<void> {
  return changePartnership(context, id, 'partnership.accepted', ({ state }) => ({
    state: partnerMachine.move(state, 'accept'),
    ...checkedPayroll(payroll),
    consentedByName: context.actor.name,
    consentedAt: context.now,
  }));
}

export const partnershipRoutes = [
  route({
    method: 'GET',
    path: '/partnerships',
    summary: "The companies' partnerships with the association, and its invitations",
    access: viewPartnerships,
    query: partnersQuery,
    response: pageOf(partnershipShape),
    async handle(context, { query }) {
      const page = await atAssociationOr(context, null, async (association) => {
        const acts = may(context.actor, consent);
        const sight = { reach: partnersInScope(context.actor), answers: acts, manages: acts };
        const settings = await findAssociation(association);
        const partners = await pageOfPartners(association, query, sight);
        return mapPage(partners, (partner) => ({ ...partner, associationName: found(settings).name }));
      });
      return page ?? wholePage([]);
    },
  }),
  route({
    method: 'POST',
    path: '/partnerships/:id/acceptance',
    summary: "Accept the association's invitation, with the payroll's cut-off day and items",
    access: consent,
    params: idParams,
    body: payrollInput,
    handle: (context, { params, body }) => acceptPartnership(context, params.id, body),
  }),
  route({
    method: 'POST',
    path: '/partnerships/:id/refusal',
    summary: "Decline the association's invitation",
    access: consent,
    params: idParams,
    handle: (context, { params }) =>
      changePartnership(context, params.id, 'partnership.declined', ({ state }) => ({
        state: partnerMachine.move(state, 'decline'),
      })),
  }),
  route({
    method: 'PUT',
    path: '/partnerships/:id',
    summary: "Change the payroll's cut-off day and items",
    access: consent,
    params: idParams,
    body: payrollInput,
    handle: (context, { params, body }) =>
      changePartnership(context, params.id, 'partnership.edited', () => checkedPayroll(body)),
  }),
  route({
    method: 'POST',
    path: '/partnerships/:id/ending',
    summary: 'End a partnership. Present members, and their deductions, stay',
    access: consent,
    params: idParams,
    handle: (context, { params }) =>
      changePartnership(context, params.id, 'partnership.ended', ({ state }) => ({
        state: partnerMachine.move(state, 'end'),
      })),
  }),
];
