import { moduleAccessCodes } from '../src/features/plans/schemas.ts';
import { newId } from '../src/platform/server/database/columns.ts';
import { aCnpj, aCpf } from './numbers.ts';

const unique = (name) => `${name} ${newId().slice(-8)}`;

export const anAddress = {
  street: 'Rua do Exemplo',
  streetNumber: '100',
  district: 'Centro',
  city: 'São Paulo',
  state: 'SP',
  zip: '01001000',
};

/** With every access code, unless told otherwise. */
export const aModule = (admin, overrides = {}) =>
  admin.ok('POST', '/modules', { name: unique('Módulo'), accessCodes: moduleAccessCodes, ...overrides });

const everyModule = async (admin, { moduleIds }) => moduleIds ?? [(await aModule(admin)).id];

/** R$ 100,00 a month for every access code, unless told otherwise. */
export async function aPlan(admin, overrides = {}) {
  const moduleIds = await everyModule(admin, overrides);
  return admin.ok('POST', '/plans', {
    name: unique('Plano'),
    pricing: { kind: 'fixed', amount: 10_000 },
    ...overrides,
    moduleIds,
  });
}

/** On a commission of 10%, with one of its people signed in as `client`. */
export async function aReseller(portal, overrides = {}) {
  const { admin, aStaffMember } = await portal.theOperator();
  const client = await aStaffMember({ role: 'REVENDEDOR' });
  const fields = { name: unique('Revenda'), taxId: aCnpj(), commissionBasisPoints: 1000, personIds: [client.personId] };
  return { ...(await admin.ok('POST', '/resellers', { ...fields, ...overrides })), client };
}

export const accountFields = (overrides = {}) => ({
  name: unique('Cliente'),
  billingName: 'Cliente de Teste Ltda',
  taxId: aCnpj(),
  address: anAddress,
  ...overrides,
});

/** An active account, with every access code, for a customer from `portal.aCustomer()`. */
export async function anAccount(admin, customerId, overrides = {}) {
  const moduleIds = await everyModule(admin, overrides);
  return admin.ok('POST', `/customers/${customerId}/account`, accountFields({ ...overrides, moduleIds }));
}

export const anAdministrator = () => ({
  name: 'Alice do Cliente',
  cpf: aCpf(),
  email: `alice.${newId().slice(-8)}@example.com`,
});

export const trialFields = (overrides = {}) =>
  accountFields({ moduleIds: [], administrator: anAdministrator(), ...overrides });

/** A new customer on trial. `portal.enter(customerId, personId, 'RH')` or its invitation lets its administrator in. */
export const aTrial = (seller, overrides = {}) => seller.ok('POST', '/customer-accounts', trialFields(overrides));
