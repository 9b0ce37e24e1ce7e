import { aPng } from './attachments.ts';
import { aForm } from './client.ts';
import { enterAsGuest } from './guests.ts';
import { someone } from './workers.ts';

export function anInvitation(company, overrides = {}) {
  const { name, cpf, email, registration } = someone();
  const job = { position: 'Auxiliar', salary: 210_000, admissionDate: '2024-03-04', hiringRegime: 'employee' };
  return { name, cpf, email, registration, companyId: company.id, ...job, ...overrides };
}

export const answersOf = ({ name, cpf, email }) => ({
  personal: { name, birthDate: '1990-07-21', sex: 'female', maritalStatus: 'single', motherName: 'Marta Lemos' },
  identification: { rg: '12.345.678-9' },
  contact: { email },
  address: {
    zip: '13070-172',
    street: 'Rua das Acácias',
    streetNumber: '48',
    neighborhood: 'Centro',
    city: 'Campinas',
    state: 'SP',
  },
  bank: { pixKeyType: 'cpf', pixKey: cpf },
  declaration: { race: 'black', disability: true },
});

export const photograph = (guest, item, bytes = aPng(), name = 'foto.png') =>
  guest.post(`/guest/admission/papers/${item.id}/files`, aForm(bytes, name));

/** Someone invited who has entered and accepted the privacy policy, with their client as `guest`. */
export async function aHire(portal, hr, company, overrides) {
  const invitation = anInvitation(company, overrides);
  const pass = await hr.ok('POST', '/admissions', invitation);
  const guest = await enterAsGuest(portal, pass);
  const { version } = await portal.anonymous.read('/privacy-policy');
  const { items } = await guest.ok('POST', '/guest/admission/privacy-acceptance', { version });
  return { ...invitation, id: pass.admissionId, path: `/admissions/${pass.admissionId}`, pass, guest, items };
}

/** Fills in every step, photographs the required papers and submits. `answers` go by step. */
export async function submit(hire, answers = {}) {
  for (const [step, usual] of Object.entries(answersOf(hire)))
    await hire.guest.ok('PUT', `/guest/admission/${step}`, { ...usual, ...answers[step] });
  for (const item of hire.items.filter(({ typeId, required }) => typeId && required))
    await photograph(hire.guest, item);
  await hire.guest.ok('POST', '/guest/admission/submission');
  return hire;
}

/** Gives the version to approve. */
export async function acceptAll(hr, { path }) {
  const { version, items } = await hr.read(path);
  const itemIds = items.filter(({ can }) => can.accept).map(({ id }) => id);
  await hr.ok('POST', `${path}/acceptances`, { version, itemIds });
  return { version };
}
