import { logins } from '../src/features/identity/server/tables.ts';
import { nextBankDay } from '../src/rules/banking/business-days.ts';
import { addMonths, dayOf } from '../src/rules/calendar.ts';
import { aMember, theAssociation } from './association.ts';
import { codeAt } from './authenticator.ts';
import { aPayingAccount } from './banking.ts';
import { aForm, eventually } from './client.ts';
import { aReturnFor } from './cnab.ts';
import { aPayslip } from './payroll.ts';
import { signAs } from './signatures.ts';

export const todayAt = (portal) => dayOf(new Date(portal.now()));
export const monthAt = (portal, months = 0) => addMonths(todayAt(portal).slice(0, 7), months);

export const usualRules = {
  ...{ lenderKind: 'own-funds', monthlyRate: '0.01', marginShare: '0.35', terminationShare: '0.35' },
  ...{
    minAmount: 30_000,
    maxAmount: 2_000_000,
    minInstalments: 2,
    maxInstalments: 24,
    minTenureMonths: 3,
    maxOpenLoans: 3,
  },
  ...{ iofMode: 'financed', iofDailyRate: '0.000082', iofFlatRate: '0.0038' },
  ...{ lateFine: '0.02', lateMonthlyRate: '0.01', dueDay: 10, payoutDays: 7 },
};

const lenders = new WeakMap();

/** `theAssociation`, with `usualRules`, an `account` that pays and collects, and a `second` person. */
export function theLender(portal) {
  async function setUp() {
    const association = await theAssociation(portal);
    const { operator, company, staff } = association;
    await staff.ok('POST', '/lending-rules', { ...usualRules, validFrom: todayAt(portal) });
    const account = await aPayingAccount(operator.hr, company);
    return { ...association, account, second: await operator.aStaffMember({ role: 'ASSEMAT' }) };
  }
  if (!lenders.has(portal)) lenders.set(portal, setUp());
  return lenders.get(portal);
}

/** `aMember` with last month's payslip: R$ 3.000 less 10%, which leaves a margin of R$ 945. */
export async function aBorrower(portal, customer, overrides) {
  await theLender(portal);
  const member = await aMember(portal, customer, overrides);
  await aPayslip(customer.hr, customer.company, member.worker, { period: monthAt(portal, -1) });
  return member;
}

export const purpose = { reason: 'health', purpose: 'Tratamento dentário da minha filha.' };

/** The body that requests what the simulation shows. */
export async function loanRequestOf(client, { amount = 200_000, instalments = 6 } = {}) {
  const { simulation } = await client.read(`/me/loan-simulation?amount=${amount}&instalments=${instalments}`);
  return { amount, instalments, ...purpose, seen: simulation };
}

export const aLoanRequest = async (client, choice) =>
  client.ok('POST', '/me/loans', await loanRequestOf(client, choice));

/** Requested, approved and signed. */
export async function aSignedLoan(portal, client, choice) {
  const { staff } = await theLender(portal);
  const { id } = await aLoanRequest(client, choice);
  await staff.ok('POST', `/loans/${id}/approval`);
  await signAs(client, (await client.read(`/me/loans/${id}`)).signatureRequestId);
  return eventually(async () => {
    const loan = await client.read(`/me/loans/${id}`);
    return loan.stage === 'awaiting-payout' && loan;
  });
}

export async function aPayout(portal, loans, paymentDate = nextBankDay(todayAt(portal))) {
  const { staff, account } = await theLender(portal);
  return staff.ok('POST', '/loan-payouts', {
    loanIds: loans.map(({ id }) => id),
    payingAccountId: account.id,
    paymentDate,
  });
}

/** A code works once in its 30 seconds, so the used ones are forgotten instead of waited out. */
export async function approvalBy(portal, { secret }, { digest }) {
  await portal.services.database.transaction((db) => db.update(logins).set({ totpUsedSteps: [] }));
  return { digest, code: await codeAt(secret, portal.now()) };
}

/** Approves a batch and makes its file. */
export async function sendPayout(portal, payout) {
  const { staff, second } = await theLender(portal);
  await second.ok('POST', `/loan-payouts/${payout.id}/approval`, await approvalBy(portal, second, payout));
  return staff.ok('POST', `/loan-payouts/${payout.id}/remittances`, {});
}

export async function answerPayout(portal, { id, remittances }, outcomes) {
  const { staff } = await theLender(portal);
  const remittance = await staff.read(`/loan-payouts/${id}/remittances/${remittances[0].id}`);
  return staff.ok('POST', '/loan-payout-returns', aForm(aReturnFor(remittance, outcomes), 'retorno.ret'));
}

/** Paid out, as its worker sees it, with its `schedule`. */
export async function aRunningLoan(portal, client, choice) {
  const loan = await aSignedLoan(portal, client, choice);
  await answerPayout(portal, await sendPayout(portal, await aPayout(portal, [loan])));
  return client.read(`/me/loans/${loan.id}`);
}
