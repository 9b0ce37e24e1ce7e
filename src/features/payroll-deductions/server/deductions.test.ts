import { eq, getTableName } from 'drizzle-orm';
import { beforeAll, describe, expect, test } from 'vitest';
import { aPartner } from '../../../../test/association.ts';
import { enrol } from '../../../../test/authenticator.ts';
import { putInBalance } from '../../../../test/balances.ts';
import { aForm, eventually } from '../../../../test/client.ts';
import { aReturnFor } from '../../../../test/cnab.ts';
import { aBorrower, aRunningLoan, monthAt, theLender, todayAt } from '../../../../test/loans.ts';
import { aSlip, publishPayroll, publishSecond } from '../../../../test/payroll.ts';
import { aPortal } from '../../../../test/portal.ts';
import { recover, remove } from '../../../../test/trash.ts';
import { confidentialRows } from '../../../platform/server/confidential-rows.ts';
import { addDays, addMonths } from '../../../rules/calendar.ts';
import { formatAmount } from '../../../rules/money.ts';
import { grantRole } from '../../access/server/index.ts';
import { memberships } from '../../association/server/tables.ts';
import { loanInstalments } from '../../loans/server/tables.ts';
import { cutOffJob } from './monthly.ts';

const portal = aPortal();
const reason = 'Conferido no extrato';
let lender;
let staff;

beforeAll(async () => {
  lender = await theLender(portal);
  staff = lender.staff;
});

/** An employer with one member, whose first of six instalments comes out of `period`: this month's, unless moved. */
async function aCase(customer, { firstIn = 0 } = {}) {
  const partner = await aPartner(portal, customer);
  const member = await aBorrower(portal, customer);
  const { id } = await aRunningLoan(portal, member.client);
  const period = monthAt(portal, firstIn);
  await portal.within(lender.customerId, async ({ db }) => {
    await db.update(memberships).set({ joinedOn: '2020-06-01' }).where(eq(memberships.id, member.id));
    for (const row of await db.select().from(loanInstalments).where(eq(loanInstalments.loanId, id))) {
      const dates = { period: addMonths(period, row.number - 1), dueOn: `${addMonths(period, row.number)}-10` };
      await db.update(loanInstalments).set(dates).where(eq(loanInstalments.id, row.id));
    }
  });
  const account = () => staff.read(`/loan-accounts/${id}`);
  const { instalment } = await account();
  const slip = (loan, { dues = 1500, salary = 300_000, ...more } = {}) => {
    const items = [
      { code: '1', description: 'SALARIO', earning: salary },
      { code: '7100', description: 'ASSOCIACAO', deduction: dues },
      { code: '7200', description: 'CONSIGNACAO', deduction: loan },
    ].filter(({ earning, deduction }) => earning || deduction);
    return [aSlip(customer.company, member.worker, { period, items, ...more })];
  };
  const makeFile = (month = period) => staff.ok('POST', '/deduction-files', { partnerId: partner.id, period: month });
  return { ...customer, ...member, partner, loanId: id, period, instalment, account, slip, makeFile };
}

const fileWhen = ({ id }, wanted) =>
  eventually(async () => {
    const file = await staff.read(`/deduction-files/${id}`);
    return Object.entries(wanted).every(([key, value]) => file[key] === value) && file;
  });
const linesOf = async ({ id }) => (await staff.read(`/deduction-files/${id}/lines`)).items;
const pendingOf = async ({ loanId }) =>
  (await staff.read('/pending-instalments?limit=200')).items.filter((one) => one.loanId === loanId);

async function charge({ client, loanId }, purpose, method = 'pix') {
  const { amount } = await client.read(`/loan-accounts/${loanId}/quote?purpose=${purpose}`);
  return { ...(await client.ok('POST', `/loan-accounts/${loanId}/charges`, { purpose, amount, method })), amount };
}
const confirm = ({ id, amount }, method = 'pix') =>
  staff.ok('POST', `/loan-charges/${id}/receipts`, { method, amount, paidOn: todayAt(portal), reason });

describe("one employer's month, from the file to the settlement", () => {
  let it;
  let file;
  let finance;
  let correction;
  beforeAll(async () => {
    it = await aCase(await portal.aCustomer());
    finance = await it.aStaffMember({ role: 'FINANCEIRO' });
  });

  test('the cut-off makes one file however often it runs, which HR downloads and nobody else reaches', async () => {
    const payload = { customerId: lender.customerId, partnerId: it.partner.id, period: it.period };
    await Promise.all([cutOffJob.run(portal.services, payload), cutOffJob.run(portal.services, payload)]);
    const { items } = await it.hr.read('/deduction-files');
    [file] = items;

    expect(items).toMatchObject([{ state: 'awaiting', asked: it.instalment + 1500, owed: 0 }]);
    const rows = String(await it.hr.read(`/deduction-files/${file.id}/file?format=csv`))
      .trim()
      .split(/\r?\n/);
    expect(rows.slice(1).map((row) => row.split(';').slice(4, 7))).toEqual([
      [it.worker.name, '7100', '15,00'],
      [it.worker.name, '7200', formatAmount(it.instalment)],
    ]);
    const told = (await it.hr.read('/me/notifications')).items.filter(({ type }) => type.startsWith('deduction-file'));
    expect(told).toHaveLength(1);

    const limited = await it.aStaffMember({ companyIds: [(await it.aCompany('Outra')).id] });
    for (const stranger of [limited, lender.operator.hr]) {
      expect((await stranger.read('/deduction-files')).items).toEqual([]);
      for (const path of ['', '/lines', '/file'])
        expect(await stranger.get(`/deduction-files/${file.id}${path}`)).toMatchProblem(404, 'NOT_FOUND');
    }
    expect(await it.hr.get(`/loan-accounts/${it.loanId}`)).toMatchProblem(403, 'FORBIDDEN');
    const far = { partnerId: it.partner.id, period: monthAt(portal, 2) };
    expect(await staff.post('/deduction-files', far)).toMatchProblem(422, 'DEDUCTION_MONTH_TOO_FAR');
  });

  test('what has gone to payroll is left out of every quote', async () => {
    const { inPayroll, quotes } = await it.client.read(`/loan-accounts/${it.loanId}`);

    expect(inPayroll).toBe(it.instalment);
    expect(quotes.map(({ instalments }) => instalments)).toEqual([[2], [2, 3, 4, 5, 6]]);
  });

  test('case 18: a month that deducts nothing leaves the instalment unpaid, among the pending payments', async () => {
    await publishPayroll(it.hr, it.slip(0, { salary: 1, dues: 0 }));
    await fileWhen(file, { state: 'different', deducted: 0, owed: 0 });

    expect((await linesOf(file)).map(({ state }) => state)).toEqual(['missed', 'missed']);
    expect(await pendingOf(it)).toMatchObject([{ number: 1, open: it.instalment, daysLate: 0 }]);
    expect(await staff.read('/loan-portfolio')).toMatchObject({ arrears: it.instalment, loansInArrears: 1 });
    expect((await staff.read('/loan-accounts?state=arrears')).items).toMatchObject([{ id: it.loanId }]);
    const again = { partnerId: it.partner.id, period: it.period };
    expect(await staff.post('/deduction-files', again)).toMatchProblem(409, 'DEDUCTIONS_ANSWERED');
    const entered = await staff.send('PUT', `/deduction-lines/${(await linesOf(file))[1].id}/result`, {
      deducted: 1,
      reason,
    });
    expect(entered).toMatchProblem(409, 'PAYSLIP_ANSWERED');
  });

  test('a correction pays it and cancels its open charge; paid all the same, the charge is owed back', async () => {
    const pix = await charge(it, 'arrears');
    correction = await publishSecond(it.hr, it.slip(it.instalment), 'correction');
    await fileWhen(file, { state: 'reconciled', owed: it.instalment + 1500 });

    expect(await pendingOf(it)).toEqual([]);
    expect((await it.client.read(`/loan-charges/${pix.id}`)).state).toBe('cancelled');
    await confirm(pix);
    expect(await it.account()).toMatchObject({ instalmentsPaid: 1, owedBack: pix.amount });
    expect((await staff.read('/loan-accounts?state=owed-back')).items).toMatchObject([{ id: it.loanId }]);
    const told = (await it.client.read('/me/notifications?limit=50')).items.map(({ type }) => type);
    expect(told).toEqual(expect.arrayContaining(['loan-account.short', 'loan-account.surplus']));
  });

  test('the employer pays from its balance; undoing the payslip hands the instalment to the Pix, and the money back', async () => {
    const [debt] = (await finance.read('/debts')).items;
    await putInBalance(portal, it.customerId, it.company.id, debt.amount);
    await finance.ok('POST', '/debt-payments', { balanceId: it.company.id, debtIds: [debt.id] });
    expect(await fileWhen(file, { owed: 0 })).toMatchObject({ transfers: [{ amount: it.instalment + 1500 }] });

    await it.hr.ok('POST', `/imports/${correction.id}/undo`);
    await fileWhen(file, { state: 'different', owed: -debt.amount });
    expect(await it.account()).toMatchObject({ instalmentsPaid: 1, owedBack: 0, arrears: 0 });
    expect((await finance.read('/debts')).items).toEqual([]);

    const transfer = (amount) =>
      staff.post(`/deduction-files/${file.id}/transfers`, { amount, paidOn: todayAt(portal), reason });
    expect(await transfer(debt.amount)).toMatchProblem(409, 'OWED_AMOUNT_CHANGED');
    await transfer(-debt.amount);
    await fileWhen(file, { owed: 0 });
  });

  test('a part is taken off the last instalment, and a quote that has changed is refused', async () => {
    const ask = (body) => it.client.post(`/loan-accounts/${it.loanId}/charges`, { method: 'pix', ...body });
    expect(await ask({ purpose: 'full', amount: 1 })).toMatchProblem(409, 'QUOTE_CHANGED');
    expect(await ask({ purpose: 'partial', amount: 9_000_000 })).toMatchProblem(422, 'AMOUNT_ABOVE_BALANCE');
    expect(await ask({ purpose: 'arrears', amount: 1 })).toMatchProblem(409, 'NOTHING_TO_CHARGE');

    const part = { purpose: 'partial', amount: 10_000 };
    const [one, other] = await Promise.all([ask(part), ask(part)]);
    expect(other.body).toEqual(one.body);
    await confirm({ ...one.body, amount: 10_000 });
    const last = (await it.account()).schedule.at(-1);
    expect(last.paid).toBe(10_000);
    expect(last.discount).toBeGreaterThan(0);
  });

  test('a boleto settles it early at present value, through bank files that only the association sees', async () => {
    const boleto = await charge(it, 'full', 'boleto');
    expect(boleto.amount).toBeLessThan((await it.account()).open);
    expect((await it.client.get(`/loan-charges/${boleto.id}/pdf`)).status).toBe(200);
    file = await it.makeFile(monthAt(portal, 1));

    const { admin, hr } = lender.operator;
    expect((await admin.read('/boletos')).items).toEqual([]);
    expect(await admin.post('/collection/remittances')).toMatchProblem(409, 'NOTHING_TO_REMIT');
    const [remittance] = (await staff.ok('POST', '/loan-collection/remittances')).items;
    expect(await hr.get(`/remittances/${remittance.id}/file`)).toMatchProblem(404, 'NOT_FOUND');
    const answer = aReturnFor(await staff.read(`/loan-collection/remittances/${remittance.id}/file`), { '*': '06' });
    const apply = () => staff.ok('POST', '/loan-collection/returns', aForm(answer, 'retorno.ret'));

    expect(await apply()).toEqual({ applied: 1, unchanged: 0, held: [] });
    expect(await apply()).toEqual({ applied: 0, unchanged: 1, held: [] });
    expect(await it.account()).toMatchObject({ stage: 'settled', open: 0, owedBack: 0 });
    const surplusNotices = async () =>
      (await it.client.read('/me/notifications?limit=50')).items.filter(({ type }) => type === 'loan-account.surplus');
    const toldBefore = await surplusNotices();
    const { id } = await staff.read(`/loan-charges/${boleto.id}`);
    const receipt = { method: 'pix', amount: boleto.amount, paidOn: todayAt(portal), reason };
    expect(await admin.post(`/boletos/${id}/receipts`, receipt)).toMatchProblem(404, 'NOT_FOUND');
    expect(await admin.post(`/boletos/${id}/cancellation`)).toMatchProblem(404, 'NOT_FOUND');
    await confirm(boleto, 'pix');
    const { owedBack, receipts } = await it.account();
    expect(owedBack).toBe(boleto.amount);
    expect(receipts[0]).toMatchObject({ channel: 'pix', received: boleto.amount, surplus: boleto.amount });
    expect(await surplusNotices()).toHaveLength(toldBefore.length + 1);
    const refund = (amount) =>
      staff.post(`/loan-accounts/${it.loanId}/refunds`, { amount, paidOn: todayAt(portal), reason });
    expect(await refund(boleto.amount + 1)).toMatchProblem(422, 'REFUND_ABOVE_SURPLUS');
    await refund(boleto.amount);
    expect((await it.account()).owedBack).toBe(0);
  });

  test('a deduction that payroll makes after the loan ended is owed back, until its payslip is deleted', async () => {
    await it.makeFile(monthAt(portal, 1));
    expect((await linesOf(file)).map(({ kind }) => kind)).toEqual(['dues']);

    const source = await publishPayroll(it.hr, it.slip(it.instalment, { period: monthAt(portal, 1), dues: 2000 }));
    await fileWhen(file, { state: 'different', owed: it.instalment + 1500, kept: 500 });
    expect(await linesOf(file)).toMatchObject([{ state: 'over' }, { asked: 0, state: 'over' }]);
    expect((await it.account()).owedBack).toBe(it.instalment);

    const deletion = await remove(
      it.hr,
      'documents',
      (await it.hr.read(`/payslips?importId=${source.id}`)).items[0].id,
    );
    await fileWhen(file, { state: 'awaiting', owed: 0 });
    expect((await it.account()).owedBack).toBe(0);
    await recover(it.hr, deletion);
    await fileWhen(file, { state: 'different', kept: 500 });
  });
});

describe('members who work for the operator itself', () => {
  let it;
  beforeAll(async () => {
    it = await aCase(lender.operator, { firstIn: -4 });
  });

  test('case 17: a file made four months late asks for that month alone, and can be answered by hand', async () => {
    const file = await it.makeFile();
    const [, line] = await linesOf(file);
    expect(line).toMatchObject({ kind: 'loan', asked: it.instalment, state: 'waiting' });

    await staff.ok('PUT', `/deduction-lines/${line.id}/result`, { deducted: it.instalment - 5000, reason });
    expect(await linesOf(file)).toMatchObject([
      { state: 'waiting' },
      { state: 'short', enteredByName: 'Rui da Equipe' },
    ]);
    expect((await pendingOf(it))[0]).toMatchObject({ number: 1, open: 5000 });
    expect((await it.account()).quotes[0].lateCharges).toBeGreaterThan(0);
  });

  test('termination asks for the balance, and leaves what it does not cover to the member', async () => {
    const lastDay = addDays(todayAt(portal), -1);
    const period = lastDay.slice(0, 7);
    await it.hr.ok('PUT', `/contracts/${it.worker.contractId}/termination`, { day: lastDay, reason: 'dismissal' });
    const file = await eventually(async () => (await it.hr.read(`/deduction-files?period=${period}`)).items[0]);

    expect((await linesOf(file))[1]).toMatchObject({ limitShare: '0.35' });
    expect((await linesOf(file))[1].asked).toBeGreaterThan(4 * it.instalment);
    await publishPayroll(it.hr, it.slip(35_000, { period, salary: 100_000, sheetType: 'termination' }));
    await fileWhen(file, { state: 'reconciled' });
    expect(await it.account()).toMatchObject({ stage: 'running', contractEndedOn: lastDay, inPayroll: 0 });
    expect((await staff.read('/loan-accounts?state=terminated')).items).toMatchObject([{ id: it.loanId }]);
    const later = { partnerId: it.partner.id, period: addMonths(period, 1) };
    expect(await linesOf(await staff.ok('POST', '/deduction-files', later))).toEqual([]);
  });

  test('staff confirm a charge that they sent themselves', async () => {
    const part = { purpose: 'partial', amount: 1000, method: 'pix' };
    const { id } = await staff.ok('POST', `/loan-accounts/${it.loanId}/charges`, part);
    await confirm({ id, amount: 1000 });

    expect((await it.account()).receipts).toContainEqual(expect.objectContaining({ id, received: 1000 }));
  });

  test("nobody settles their own loan or reaches another's, and the operator's HR finds no trace", async () => {
    const pix = await charge(it, 'arrears');
    const colleague = await aBorrower(portal, it);
    for (const path of [`/loan-accounts/${it.loanId}`, `/loan-charges/${pix.id}`])
      expect(await colleague.client.get(path)).toMatchProblem(404, 'NOT_FOUND');
    const own = await charge({ ...colleague, loanId: (await aRunningLoan(portal, colleague.client)).id }, 'next');
    await portal.within(it.customerId, (context) => grantRole(context, colleague.worker.id, { role: 'ASSEMAT' }));
    const asStaff = await portal.signIn(colleague.worker.cpf, 'ASSEMAT');
    await enrol(asStaff, portal.now);
    const receipt = { method: 'pix', amount: own.amount, paidOn: todayAt(portal), reason };
    expect(await asStaff.post(`/loan-charges/${own.id}/receipts`, receipt)).toMatchProblem(403, 'OWN_LOAN_ACCOUNT');

    await staff.ok('POST', `/loan-accounts/${it.loanId}/write-off`, { reason });
    expect(await pendingOf(it)).toEqual([]);
    const actions = (await it.hr.read('/audit-entries?limit=200')).items.map(({ action }) => action);
    expect(actions.filter((action) => /^(boleto|loan-account|deduction-file)\./.test(action))).toEqual([]);
    const guarded = confidentialRows.in(portal.services).map(({ table }) => getTableName(table));
    expect(guarded).toEqual(
      expect.arrayContaining(['boletos', 'boleto_receipts', 'loan_collections', 'deduction_lines']),
    );
  });
});
