import { eventually } from './client.ts';
import { signAs } from './signatures.ts';
import { aWorker } from './workers.ts';

export const payrollItems = { cutOffDay: 20, duesItemCode: '7100', loanItemCode: '7200' };
export const consents = ['form', 'deductions', 'payslips'];
export const memberDetails = {
  ...{ rg: '12.345.678-9', maritalStatus: 'single', zip: '13035610', street: 'Rua das Paineiras', streetNumber: '10' },
  ...{ neighborhood: 'Centro', city: 'Campinas', state: 'SP' },
  ...{ bankNumber: '001', agency: '1234', account: '56789-0', accountType: 'checking' },
};

const associations = new WeakMap();

/** The portal's one association, with dues of R$ 15 since 2020: `{ operator, customerId, company, staff }`. */
export function theAssociation(portal) {
  async function setUp() {
    const operator = await portal.theOperator();
    const company = await operator.aCompany('União de Teste');
    const staff = await operator.aStaffMember({ role: 'ASSEMAT' });
    await staff.ok('PUT', '/association/settings', { name: 'Associação de Teste', companyId: company.id });
    const body = 'A adesão é livre, e o sócio pode sair quando quiser, se nada dever.';
    await staff.ok('POST', '/association/terms', { validFrom: '2020-01-01', dues: 1500, body });
    return { operator, customerId: operator.customerId, company, staff };
  }
  if (!associations.has(portal)) associations.set(portal, setUp());
  return associations.get(portal);
}

/** Invites the customer's company, and its HR accepts. Gives `{ id, ...payrollItems }`. */
export async function aPartner(portal, { customerId, hr, company }, overrides = {}) {
  const { staff } = await theAssociation(portal);
  const payroll = { ...payrollItems, ...overrides };
  const { id } = await staff.ok('POST', '/association/partners', { customerId, companyId: company.id, ...payroll });
  await hr.ok('POST', `/partnerships/${id}/acceptance`, payroll);
  return { id, ...payroll };
}

export async function applicationOf(client, details = {}) {
  const { terms, forms } = await client.read('/me/membership');
  return { contractId: forms[0].contractId, termsId: terms.id, consents, details: { ...memberDetails, ...details } };
}

/** A signed-in worker of a partner company applies and signs. Gives the membership's id, once it waits for approval. */
export async function applyAs(client, details = {}) {
  const { id, signatureRequestId } = await client.ok('POST', '/me/membership', await applicationOf(client, details));
  await signAs(client, signatureRequestId);
  await eventually(async () => (await client.read('/me/membership')).membership.state === 'waiting');
  return id;
}

/** A new worker of a partner company, approved: `{ id, worker, client }`. `details` go to the form, the rest to `aWorker`. */
export async function aMember(portal, { hr, company, signInAs }, { details, ...overrides } = {}) {
  const { staff } = await theAssociation(portal);
  const worker = await aWorker(hr, company, overrides);
  const client = await signInAs(worker);
  const id = await applyAs(client, details);
  await staff.ok('POST', `/association/members/${id}/approval`);
  return { id, worker, client };
}
