import { aMember, aPartner, theAssociation } from '../association.ts';

export const publicRoutes = ['POST /member-card-checks'];

/** The samples of loans and benefits build on the same partner and member. */
const furnished = new WeakMap();

export function associationSample(customer, portal) {
  async function make() {
    const partner = await aPartner(portal, customer);
    return { ...(await theAssociation(portal)), partner, member: await aMember(portal, customer) };
  }
  if (!furnished.has(customer)) furnished.set(customer, make());
  return furnished.get(customer);
}

export async function furnish(customer, portal) {
  const { staff, partner, member } = await associationSample(customer, portal);
  const [paper] = (await staff.read(`/association/papers?membershipId=${member.id}&kind=membership-terms`)).items;
  const { id, ...payroll } = partner;
  const reason = { reason: 'Para o teste de rotas' };
  return {
    ids: {
      '/association/partners/': id,
      '/partnerships/': id,
      '/association/members/': member.id,
      '/association/papers/': paper.id,
      '/me/association-papers/': paper.id,
    },
    readers: {
      '/association/members/': staff,
      '/association/papers/': staff,
      '/me/association-papers/': member.client,
    },
    bodies: {
      'PUT /association/partners/:id': payroll,
      'PUT /partnerships/:id': payroll,
      'POST /partnerships/:id/acceptance': payroll,
      'POST /association/members/:id/denial': reason,
      'POST /association/members/:id/ending': reason,
    },
  };
}
