import { eq } from 'drizzle-orm';
import { z } from 'zod';
import { may } from '../../../platform/server/actor.ts';
import { audit } from '../../../platform/server/audit/audit.ts';
import type { ActorContext, Context } from '../../../platform/server/context.ts';
import { newId } from '../../../platform/server/database/columns.ts';
import { hasWords, ofCustomer } from '../../../platform/server/database/conditions.ts';
import { takeTurn } from '../../../platform/server/database/take-turn.ts';
import { idParams, route } from '../../../platform/server/http/route.ts';
import { found } from '../../../platform/server/refusal.ts';
import { textField } from '../../../platform/shared/fields.ts';
import { pageOf, wholePage } from '../../../platform/shared/paging.ts';
import type { AccessCode } from '../../../platform/shared/permission.ts';
import { fold } from '../../../rules/names.ts';
import { companies } from '../../companies/server/tables.ts';
import { atCustomer, currentCustomer, inDirectory } from '../../customers/server/index.ts';
import { customers } from '../../customers/server/tables.ts';
import { employerNotices, refuse } from '../locales/server.ts';
import {
  associationPermissions,
  type InvitationInput,
  invitationInput,
  partnerShape,
  partnersQuery,
  payrollInput,
  prospectShape,
} from '../schemas.ts';
import { requireAssociation } from './association.ts';
import { changePartner, checkedPayroll, lockPartner, pageOfPartners, partnerMachine } from './partners.ts';
import { associationPartners, type Partner } from './tables.ts';
import { tellEmployer } from './tell.ts';

type Prospect = z.input<typeof prospectShape>;

const { configure, consent, view } = associationPermissions;
const link = '/rh/associacao';
const neededCodes: AccessCode[] = ['association', 'digital-signature'];
const customersSearched = 5;

const companiesThere = (there: Context): Promise<Omit<Prospect, 'customerId' | 'customerName'>[]> =>
  there.db
    .select({ companyId: companies.id, companyName: companies.name, companyTaxId: companies.taxId })
    .from(companies)
    .where(ofCustomer(there, companies, eq(companies.enabled, true)))
    .orderBy(companies.foldedName);

async function searchProspects(context: Context, search: string): Promise<Prospect[]> {
  await requireAssociation(context);
  const named = await inDirectory(context.db, () =>
    context.db
      .select({ customerId: customers.id, customerName: customers.name })
      .from(customers)
      .where(hasWords(customers.foldedName, search))
      .orderBy(customers.foldedName)
      .limit(customersSearched),
  );
  const prospects: Prospect[] = [];
  for (const customer of named)
    for (const company of await atCustomer(context, customer.customerId, companiesThere))
      prospects.push({ ...customer, ...company });
  return prospects;
}

/** A company that declined or left is invited again under the same row, which its members refer to. */
export async function invitePartner(context: ActorContext, input: InvitationInput): Promise<Partner> {
  const { name } = await requireAssociation(context);
  const { company, accessCodes } = await atCustomer(context, input.customerId, async (there) => ({
    company: found((await companiesThere(there)).find(({ companyId }) => companyId === input.companyId)),
    accessCodes: (await currentCustomer(there)).accessCodes,
  }));
  const values = { association: name, company: company.companyName };
  if (accessCodes && !neededCodes.every((code) => accessCodes.includes(code)))
    throw refuse('PARTNER_LACKS_MODULES', values);

  await takeTurn(context, 'association');
  const [earlier] = await context.db
    .select()
    .from(associationPartners)
    .where(ofCustomer(context, associationPartners, eq(associationPartners.companyId, input.companyId)));
  if (earlier && partnerMachine.allows(earlier.state, 'end')) throw refuse('PARTNER_EXISTS', values);
  const payroll = checkedPayroll(input);
  const partner: Partner = {
    ...{ customerId: context.customerId, id: earlier?.id ?? newId(), partnerCustomerId: input.customerId },
    ...{ ...company, foldedName: fold(company.companyName), ...payroll, state: 'invited' },
    ...{ consentedByName: null, consentedAt: null, createdAt: context.now },
  };
  if (earlier) await changePartner(context, earlier, partner);
  else await context.db.insert(associationPartners).values(partner);
  const after = { companyName: company.companyName, ...payroll };
  await audit(context, { action: 'association.partner-invited', subjectId: partner.id, after });
  await tellEmployer(context, partner, consent, employerNotices.invited, { link, values });
  return partner;
}

const tellOfChange = (context: Context, partner: Partner): Promise<void> =>
  tellEmployer(context, partner, consent, employerNotices.changed, { link, values: { company: partner.companyName } });

export const partnerRoutes = [
  route({
    method: 'GET',
    path: '/association/prospects',
    summary: 'The companies of the first five customers whose names match, to invite one',
    access: configure,
    query: z.object({ search: textField(100, 0).default('') }),
    response: pageOf(prospectShape),
    handle: async (context, { query }) => wholePage(await searchProspects(context, query.search)),
  }),
  route({
    method: 'GET',
    path: '/association/partners',
    summary: 'Partner companies and invitations, by name',
    access: view,
    query: partnersQuery,
    response: pageOf(partnerShape),
    handle: (context, { query }) =>
      pageOfPartners(context, query, { answers: false, manages: may(context.actor, configure) }),
  }),
  route({
    method: 'POST',
    path: '/association/partners',
    summary: 'Invite a company. It becomes a partner when its HR accepts',
    access: configure,
    body: invitationInput,
    response: z.object({ id: z.uuid() }),
    status: 201,
    handle: (context, { body }) => invitePartner(context, body),
  }),
  route({
    method: 'PUT',
    path: '/association/partners/:id',
    summary: "Change a partner's cut-off day and payroll items. Its HR is told",
    access: configure,
    params: idParams,
    body: payrollInput,
    async handle(context, { params, body }) {
      const before = await lockPartner(context, params.id);
      await changePartner(context, before, checkedPayroll(body));
      await audit(context, { action: 'association.partner-edited', subjectId: before.id, before, after: body });
      await tellOfChange(context, before);
    },
  }),
  route({
    method: 'POST',
    path: '/association/partners/:id/ending',
    summary: 'End a partnership, or take back an invitation. Present members stay',
    access: configure,
    params: idParams,
    async handle(context, { params }) {
      const partner = await lockPartner(context, params.id);
      await changePartner(context, partner, { state: partnerMachine.move(partner.state, 'end') });
      const after = { companyName: partner.companyName };
      await audit(context, { action: 'association.partner-ended', subjectId: partner.id, after });
      await tellOfChange(context, partner);
    },
  }),
];
