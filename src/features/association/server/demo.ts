import { eq } from 'drizzle-orm';
import { onBehalfOf } from '../../../platform/server/actor.ts';
import { type Context, inCustomer } from '../../../platform/server/context.ts';
import { type Call, callOf } from '../../../platform/server/http/route.ts';
import { found } from '../../../platform/server/refusal.ts';
import { addMonths, firstDayOf } from '../../../rules/calendar.ts';
import { companyInput } from '../../companies/schemas.ts';
import { createCompany, loadEmployers } from '../../companies/server/index.ts';
import { type DemoStage, demoCustomers, findOperatorId } from '../../customers/server/index.ts';
import { findPeopleByCpf } from '../../identity/server/index.ts';
import { signForDemo } from '../../signatures/server/index.ts';
import { consentKinds, detailsInput } from '../schemas.ts';
import { applyForMembership } from './apply.ts';
import { associationTermsOn } from './association.ts';
import { approveMembership } from './decide.ts';
import { ownForms } from './forms.ts';
import { invitePartner } from './invite-partners.ts';
import { changeMember, findMember, type Member, membersWhere } from './members.ts';
import { acceptPartnership } from './partnerships.ts';
import { configureAssociation, publishTerms } from './settings.ts';
import { memberships } from './tables.ts';

const entity = { taxId: '99888777000100', name: 'União dos Trabalhadores Aurora (fictícia)' };
export const demoPayroll = { cutOffDay: 20, duesItemCode: '7100', loanItemCode: '7200' };
export const demoDues = 1500;
const body = [
  'Estes termos são fictícios e servem apenas à demonstração.',
  'A adesão é livre. O sócio tem acesso aos convênios, aos serviços, ao cashback e, conforme as regras de crédito, a empréstimos com desconto em folha.',
  'A mensalidade é descontada em folha. Um novo valor vale para todos os sócios a partir da data publicada no portal.',
  'O sócio pode sair a qualquer momento, pelo portal, desde que não tenha empréstimo em aberto.',
].join('\n\n');

/** By registration: for how many months each has been a member. Null still waits for approval. */
const applicants: [registration: string, months: number | null][] = [
  ['9010', 6],
  ['9008', 6],
  ['9001', 0],
  ['9003', 0],
  ['9006', 0],
  ['9007', 0],
  ['9002', null],
];

/** The demo's first ASSEMAT person, from the step of any customer. */
export async function demoAssociation({ caller }: DemoStage): Promise<Call> {
  const { cpf } = found(demoCustomers[0]?.people.find(({ account }) => account?.role === 'ASSEMAT'));
  const operatorId = await caller.services.database.transaction(findOperatorId);
  const { actor } = await inCustomer(caller, operatorId, async (context) =>
    onBehalfOf(context, found((await findPeopleByCpf(context, [cpf]))[0]).id, 'ASSEMAT'),
  );
  return callOf(caller, actor);
}

export async function demoMember(association: Context, registration: string): Promise<Member> {
  return found((await membersWhere(association, eq(memberships.registration, registration)))[0]);
}

async function join(
  { cast, as, today }: DemoStage,
  staff: Call,
  registration: string,
  months: number | null,
): Promise<void> {
  const worker = await as(found(cast.people.find(({ job }) => job?.registration === registration)), 'EMPREGADO');
  const terms = found(await staff.transaction((context) => associationTermsOn(context, today)));
  const { contractId, details } = found((await worker.transaction(ownForms))[0]);
  const { id, signatureRequestId } = await applyForMembership(worker, {
    ...{ contractId, termsId: terms.id, consents: [...consentKinds] },
    details: detailsInput.parse(details),
  });
  await signForDemo(worker, signatureRequestId);
  if (months === null) return;
  await staff.transaction(async (context) => {
    const now = months > 0 ? new Date(`${firstDayOf(addMonths(today.slice(0, 7), -months))}T15:00:00Z`) : context.now;
    await changeMember(context, await findMember(context, id), { signedAt: now });
    await approveMembership({ ...context, now }, id);
  });
}

/** Each customer's first company is a partner, and any other is invited. The factory has members, and one applicant. */
export async function fillAssociation(stage: DemoStage): Promise<void> {
  const { cast, customerId, hr, today } = stage;
  const isOperator = cast === demoCustomers[0];
  const staff = await demoAssociation(stage);
  if (isOperator) {
    const company = await hr.transaction((context) => createCompany(context, companyInput.parse(entity)));
    await staff.transaction(async (context) => {
      await configureAssociation(context, { name: 'Associação Aurora', companyId: company.id });
      await publishTerms(context, { validFrom: firstDayOf(addMonths(today.slice(0, 7), -18)), dues: demoDues, body });
    });
  }
  const employers = await hr.transaction(loadEmployers);
  for (const [at, { taxId }] of cast.companies.entries()) {
    const companyId = found(employers.all.find((company) => company.taxId === taxId)).id;
    const { id } = await staff.transaction((context) =>
      invitePartner(context, { customerId, companyId, ...demoPayroll }),
    );
    if (at === 0) await hr.transaction((context) => acceptPartnership(context, id, demoPayroll));
  }
  if (isOperator) for (const [registration, months] of applicants) await join(stage, staff, registration, months);
}
