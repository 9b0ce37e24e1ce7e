import { aCollectingAccount, aFunding } from '../balances.ts';

export async function furnish({ company, aStaffMember }, portal) {
  const finance = await aStaffMember({ role: 'FINANCEIRO' });
  await aCollectingAccount(portal);
  const { id, dueDate } = await aFunding(finance, company);
  return {
    ids: { '/balances/': company.id, '/fundings/': id },
    readers: { '/balances/': finance, '/fundings/': finance },
    bodies: { 'PUT /fundings/:id/due-date': { dueDate } },
  };
}
