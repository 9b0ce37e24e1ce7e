import { anAttachment } from '../attachments.ts';
import { paymentsOf, payrollOf } from '../payments.ts';
import { aPayslip } from '../payroll.ts';
import { aWorker } from '../workers.ts';

export async function furnish({ hr, aCompany, aStaffMember, signInAs }) {
  // A company that has paid cannot be deleted, so this one is its own.
  const company = await aCompany('Pagadora');
  const worker = await aWorker(hr, company);
  const payslip = await aPayslip(hr, company, worker);
  const finance = await aStaffMember({ role: 'FINANCEIRO' });
  const [shared, own] = [await anAttachment(finance), await anAttachment(finance)];
  const reason = { reason: 'Para o teste de rotas' };
  const batch = await finance.ok('POST', '/payment-batches/paid-elsewhere', {
    ...{ ...payrollOf(company), ...reason, paidOn: '2026-12-04', attachmentIds: [shared.id] },
    receipts: [{ documentId: payslip.id, attachmentIds: [own.id] }],
  });
  const [{ id }] = await paymentsOf(finance, batch);
  return {
    ids: { '/payment-batches/': batch.id, '/payments/': id, '/me/payments/': id },
    readers: { '/payment-batches/': finance, '/payments/': finance, '/me/payments/': await signInAs(worker) },
    params: {
      'GET /payment-batches/:id/attachments/:attachmentId': { attachmentId: shared.id },
      'GET /payments/:id/attachments/:attachmentId': { attachmentId: own.id },
      'GET /me/payments/:id/attachments/:attachmentId': { attachmentId: own.id },
    },
    bodies: {
      'POST /payment-batches/:id/exclusions': { paymentIds: [id] },
      'POST /payment-batches/:id/inclusions': { paymentIds: [id] },
      'POST /payment-batches/:id/approval': { digest: '0'.repeat(64), code: '123456' },
      'POST /payment-batches/:id/sending-back': reason,
      'POST /payment-batches/:id/cancellation': reason,
      'PUT /payments/:id/destination': { type: 'pix', pixKeyType: 'email', pixKey: 'outra@example.com' },
      'POST /payments/:id/marks': { state: 'reversed', ...reason },
      'POST /payments/:id/cancellation': reason,
      'POST /payments/:id/alert-dismissal': reason,
    },
  };
}
