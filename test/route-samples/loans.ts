import { aPayout, aSignedLoan, monthAt, sendPayout, theLender } from '../loans.ts';
import { aPayslip } from '../payroll.ts';
import { associationSample } from './association.ts';

export async function furnish(customer, portal) {
  const { member } = await associationSample(customer, portal);
  const { staff } = await theLender(portal);
  await aPayslip(customer.hr, customer.company, member.worker, { period: monthAt(portal, -2) });
  const loan = await aSignedLoan(portal, member.client);
  const payout = await sendPayout(portal, await aPayout(portal, [loan]));
  const [note, reason] = [{ note: 'Para o teste de rotas' }, { reason: 'Para o teste de rotas' }];
  return {
    ids: {
      '/loans/': loan.id,
      '/me/loans/': loan.id,
      '/loan-payouts/': payout.id,
      '/loan-payout-payments/': payout.payments[0].id,
    },
    readers: { '/loans/': staff, '/me/loans/': member.client, '/loan-payouts/': staff },
    params: { 'GET /loan-payouts/:id/remittances/:remittanceId': { remittanceId: payout.remittances[0].id } },
    bodies: {
      'POST /loans/:id/paper-requests': note,
      'POST /loans/:id/denial': note,
      'POST /loan-payouts/:id/approval': { digest: '0'.repeat(64), code: '123456' },
      'POST /loan-payouts/:id/cancellation': reason,
      'POST /loan-payout-payments/:id/marks': { state: 'denied', ...reason },
      'POST /loan-payout-payments/:id/cancellation': reason,
      'POST /loan-payout-payments/:id/alert-dismissal': reason,
    },
  };
}
