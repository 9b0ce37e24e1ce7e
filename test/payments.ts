import { logins } from '../src/features/identity/server/tables.ts';
import { nextBankDay } from '../src/rules/banking/business-days.ts';
import { addDays, dayOf } from '../src/rules/calendar.ts';
import { codeAt } from './authenticator.ts';
import { anItauAccount, aPayingAccount } from './banking.ts';

export const aBankDay = (now = Date.now()) => nextBankDay(addDays(dayOf(new Date(now)), 2));

/** For `aWorker`. */
export const atItau = () => ({ bankNumber: '341', agency: '0057', account: anItauAccount(), accountType: 'checking' });

/** Names the payslips that `aSlip` makes. */
export const payrollOf = (company, fields) => ({
  kind: 'payslip',
  companyId: company.id,
  period: '2026-11',
  variant: 'monthly',
  ...fields,
});

export const paymentsOf = async (client, { id }) => (await client.read(`/payments?batchId=${id}&limit=200`)).items;

/** Two people of finance, and the steps that they take a batch through. */
export async function aFinanceTeam(portal, { aStaffMember }) {
  const [preparer, approver] = [await aStaffMember({ role: 'FINANCEIRO' }), await aStaffMember({ role: 'FINANCEIRO' })];

  /** A code works once in its 30 seconds, so the used ones are forgotten instead of waited out. */
  async function codeOf({ secret }) {
    await portal.services.database.transaction((db) => db.update(logins).set({ totpUsedSteps: [] }));
    return codeAt(secret, portal.now());
  }
  const submit = ({ id }) => preparer.ok('POST', `/payment-batches/${id}/submission`);
  async function approve(batch) {
    const { id, digest } = await submit(batch);
    return approver.ok('POST', `/payment-batches/${id}/approval`, { digest, code: await codeOf(approver) });
  }
  return {
    ...{ preparer, approver, codeOf, submit, approve },
    /** From a draft to its files. */
    send: async (batch) => preparer.ok('POST', `/payment-batches/${(await approve(batch)).id}/remittances`, {}),
    /** A new paying account, and a day on which it can pay. */
    sendingFrom: async (company, fields) => ({
      payingAccountId: (await aPayingAccount(preparer, company, fields)).id,
      paymentDate: aBankDay(portal.now()),
    }),
  };
}
