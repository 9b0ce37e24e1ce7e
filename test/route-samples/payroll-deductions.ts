import { aRunningLoan, monthAt, theLender, todayAt } from '../loans.ts';
import { associationSample } from './association.ts';

/** For loan-servicing too. The member's payslip comes from the loans' sample, which runs before this one. */
export async function furnish(customer, portal) {
  const { partner, member } = await associationSample(customer, portal);
  const { staff } = await theLender(portal);
  const loan = await aRunningLoan(portal, member.client, { amount: 50_000 });
  const part = { purpose: 'partial', amount: 1000, method: 'boleto' };
  const charge = await member.client.ok('POST', `/loan-accounts/${loan.id}/charges`, part);
  const [remittance] = (await staff.ok('POST', '/loan-collection/remittances')).items;
  const file = await staff.ok('POST', '/deduction-files', { partnerId: partner.id, period: monthAt(portal, 1) });
  const [line] = (await staff.read(`/deduction-files/${file.id}/lines`)).items;
  const paid = { amount: 1, paidOn: todayAt(portal), reason: 'Para o teste de rotas' };
  return {
    ids: {
      '/loan-accounts/': loan.id,
      '/loan-charges/': charge.id,
      '/loan-collection/': remittance.id,
      '/deduction-files/': file.id,
      '/deduction-lines/': line.id,
    },
    readers: { '/loan-accounts/': member.client, '/loan-charges/': member.client, '/loan-collection/': staff },
    bodies: {
      'POST /loan-accounts/:id/charges': part,
      'POST /loan-accounts/:id/refunds': paid,
      'POST /loan-accounts/:id/write-off': paid,
      'POST /loan-charges/:id/receipts': { ...paid, method: 'pix' },
      'POST /deduction-files/:id/transfers': paid,
      'PUT /deduction-lines/:id/result': { ...paid, deducted: 1 },
    },
  };
}
