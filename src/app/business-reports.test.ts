import { eq } from 'drizzle-orm';
import { beforeAll, describe, expect, test } from 'vitest';
import { aPartner } from '../../test/association.ts';
import { putInBalance } from '../../test/balances.ts';
import { aModule, anAccount, aPlan, aReseller } from '../../test/billing.ts';
import { eventually } from '../../test/client.ts';
import { anInvoice, anInvoiceAccount } from '../../test/invoices.ts';
import { aBorrower, aRunningLoan, monthAt, purpose, theLender, todayAt } from '../../test/loans.ts';
import { aFinanceTeam, atItau, paymentsOf, payrollOf } from '../../test/payments.ts';
import { aSlip, publishPayroll } from '../../test/payroll.ts';
import { aPortal } from '../../test/portal.ts';
import { customReport, datasetsOf, standardReport, standardReportIds } from '../../test/reports.ts';
import { aServiceContract } from '../../test/service-contracts.ts';
import { aWorker } from '../../test/workers.ts';
import { memberships } from '../features/association/server/tables.ts';
import { loanInstalments } from '../features/loans/server/tables.ts';
import { newId } from '../platform/server/database/columns.ts';
import { addDays, addMonths } from '../rules/calendar.ts';

const portal = aPortal();
const reason = 'Conferido no extrato';
const aroundToday = () => ({ period: { from: addDays(todayAt(portal), -5), to: addDays(todayAt(portal), 20) } });
let bakery;
let works;
let branch;
let staff;

/** The bakery has no workers yet. The works has Alice and Bento, and Célia at its branch. */
beforeAll(async () => {
  await portal.theOperator();
  [bakery, works] = [await portal.aCustomer(), await portal.aCustomer()];
  branch = await works.aCompany('Filial');
  const hire = (company, name) => aWorker(works.hr, company, { name, ...atItau() });
  staff = [
    await hire(works.company, 'Alice Lemos'),
    await hire(works.company, 'Bento Moura'),
    await hire(branch, 'Célia Neves'),
  ];
}, 300_000);

/** A standard report's rows and then its totals, each as an array of these columns. */
async function figures(client, id, criteria, columns) {
  const { rows, totals } = await standardReport(client, id, criteria);
  return [...rows, ...(totals ? [totals] : [])].map((row) =>
    columns.flatMap((column) => (column in row ? [row[column]] : [])),
  );
}

/** Every column of every dataset, and every standard report, as one text. */
async function everything(client, criteria = aroundToday()) {
  const read = [];
  for (const { id, period } of await datasetsOf(client))
    read.push(await customReport(client, id, undefined, period ? criteria : {}));
  for (const id of await standardReportIds(client)) read.push(await standardReport(client, id, criteria));
  return JSON.stringify(read);
}

describe('finance', () => {
  let finance;

  /** Alice's 2.700 is paid. Bento's 1.800 is denied and reprocessed. Célia's 9.000 is paid, by the branch. */
  beforeAll(async () => {
    const { hr, company, customerId } = works;
    const [alice, bento, celia] = staff;
    const team = await aFinanceTeam(portal, works);
    finance = team.preparer;
    const slips = [
      aSlip(company, alice),
      aSlip(company, bento, { salary: 2000_00 }),
      aSlip(branch, celia, { salary: 10_000_00 }),
    ];
    await publishPayroll(hr, slips);
    for (const payer of [company, branch]) {
      const sending = await team.sendingFrom(payer);
      const batch = await team.send(await finance.ok('POST', '/payment-batches', { ...payrollOf(payer), ...sending }));
      for (const { id, name } of await paymentsOf(finance, batch)) {
        const mark = name === bento.name ? { state: 'denied' } : { state: 'paid', paidOn: todayAt(portal) };
        await finance.ok('POST', `/payments/${id}/marks`, { ...mark, reason });
        if (name === bento.name)
          await finance.ok('POST', '/payment-batches/reprocessings', { ...sending, items: [{ paymentId: id }] });
      }
    }
    await putInBalance(portal, customerId, company.id, 100_00);
    await putInBalance(portal, customerId, company.id, 50_00);
    await putInBalance(portal, customerId, branch.id, 900_00);
  }, 300_000);

  test('payments, and a rejection that stays one after it is reprocessed', async () => {
    expect(await figures(finance, 'payments-made', aroundToday(), ['payee', 'amount'])).toEqual([
      ['Alice Lemos', 2700_00],
      ['Célia Neves', 9000_00],
      [11_700_00],
    ]);
    expect(
      await figures(finance, 'payment-rejections', aroundToday(), ['payee', 'rejection', 'reason', 'state', 'amount']),
    ).toEqual([['Bento Moura', 'denied', reason, 'awaiting-reprocessing', 1800_00], [1800_00]]);
    const atHeadOffice = { ...aroundToday(), companyId: works.company.id };
    expect(
      (await figures(finance, 'payments-by-state', atHeadOffice, ['state', 'count', 'amount', 'paid'])).sort(),
    ).toEqual([
      [3, 6300_00, 2700_00],
      ['awaiting-reprocessing', 1, 1800_00, 0],
      ['paid', 1, 2700_00, 2700_00],
      ['pending', 1, 1800_00, 0],
    ]);
  });

  test('statements', async () => {
    expect(await figures(finance, 'balance-statement', aroundToday(), ['moneyIn', 'moneyOut', 'balanceAfter'])).toEqual(
      [
        [100_00, 0, 100_00],
        [50_00, 0, 150_00],
        [900_00, 0, 900_00],
        [1050_00, 0],
      ],
    );
    expect(await figures(finance, 'paying-account-statement', aroundToday(), ['moneyIn', 'moneyOut'])).toEqual([
      [0, 2700_00],
      [0, 9000_00],
      [0, 11_700_00],
    ]);
  });

  test('someone limited to one company meets no other in a row or a total', async () => {
    const all = await everything(await works.aStaffMember({ role: 'FINANCEIRO', companyIds: [works.company.id] }));
    expect(all).toContain('Alice Lemos');
    expect(all).not.toMatch(/Filial|Célia|:(900000|90000|1170000|105000)\b/);
  });
});

describe('the association', () => {
  let lender;

  /** Dora owes six instalments of 350. This month's payroll deducts her dues of 15, and only 200 of the first. */
  beforeAll(async () => {
    lender = await theLender(portal);
    const partner = await aPartner(portal, bakery);
    const member = await aBorrower(portal, bakery, { name: 'Dora Pires' });
    const loan = await aRunningLoan(portal, member.client);
    const period = monthAt(portal);
    await portal.within(lender.customerId, async ({ db }) => {
      await db.update(memberships).set({ joinedOn: '2020-06-01' }).where(eq(memberships.id, member.id));
      for (const { id, number } of await db.select().from(loanInstalments).where(eq(loanInstalments.loanId, loan.id))) {
        const dates = { period: addMonths(period, number - 1), dueOn: `${addMonths(period, number)}-10` };
        await db
          .update(loanInstalments)
          .set({ ...dates, amount: 350_00 })
          .where(eq(loanInstalments.id, id));
      }
    });
    const file = await lender.staff.ok('POST', '/deduction-files', { partnerId: partner.id, period });
    const items = [
      { code: '1', description: 'SALARIO', earning: 3000_00 },
      { code: '7100', description: 'ASSOCIACAO', deduction: 15_00 },
      { code: '7200', description: 'CONSIGNACAO', deduction: 200_00 },
    ];
    await publishPayroll(bakery.hr, [aSlip(bakery.company, member.worker, { period, items })]);
    await eventually(async () => (await lender.staff.read(`/deduction-files/${file.id}`)).deducted === 215_00);
  }, 300_000);

  test('portfolio, arrears and deductions', async () => {
    const of = (id, ...columns) => figures(lender.staff, id, aroundToday(), columns);
    expect(await of('loan-portfolio', 'member', 'loan', 'instalmentsPaid', 'open', 'arrears')).toEqual([
      ['Dora Pires', 'E000001', 0, 1900_00, 150_00],
      [0, 1900_00, 150_00],
    ]);
    expect((await of('loan-portfolio-by-company', 'count', 'open', 'arrearsRate'))[0]).toEqual([
      1,
      1900_00,
      expect.closeTo(7.89, 2),
    ]);
    expect(await of('loan-arrears', 'member', 'number', 'daysLate', 'arrears')).toEqual([
      ['Dora Pires', 1, 0, 150_00],
      [150_00],
    ]);

    const thisMonth = (id, ...columns) => figures(lender.staff, id, { period: 'this-month' }, columns);
    expect((await thisMonth('deductions', 'kind', 'asked', 'deducted', 'awaited', 'difference')).sort()).toEqual([
      [365_00, 215_00, 0, -150_00],
      ['dues', 15_00, 15_00, 0, 0],
      ['loan', 350_00, 200_00, 0, -150_00],
    ]);
    expect(await thisMonth('deduction-differences', 'member', 'state', 'difference')).toEqual([
      ['Dora Pires', 'short', -150_00],
      [-150_00],
    ]);
  });

  test("no report tells what a loan is for, and the operator's own staff learn of no member or payout", async () => {
    const all = await everything(lender.staff);
    expect(all).toContain('Dora Pires');
    for (const secret of Object.values(purpose)) expect(all).not.toContain(secret);

    const { operator } = lender;
    for (const client of [operator.hr, await operator.aStaffMember({ role: 'FINANCEIRO' })])
      expect(await everything(client)).not.toMatch(/Dora|:200000\b/);
  });
});

describe('the administrator and resellers', () => {
  const billed = { period: { from: '2026-09-01', to: '2026-10-31' } };
  let admin;
  let north;

  /**
   * The bakery pays 100 a month through Norte, at 10%: September whole, and 40 of October. The works pays 250 through
   * Sul, at 20%: September only. Norte has had its commission on September.
   */
  beforeAll(async () => {
    ({ admin } = await portal.theOperator());
    await anInvoiceAccount(portal);
    north = await aReseller(portal, { name: 'Norte' });
    const south = await aReseller(portal, { name: 'Sul', commissionBasisPoints: 2000 });
    const moduleIds = [(await aModule(admin, { name: 'Completo' })).id];
    for (const [{ customerId }, name, reseller, amount, payments] of [
      [bakery, 'Padaria', north, 100_00, { '2026-09': 100_00, '2026-10': 40_00 }],
      [works, 'Oficina', south, 250_00, { '2026-09': 250_00, '2026-10': 0 }],
    ]) {
      const account = await anAccount(admin, customerId, { name, resellerId: reseller.id, moduleIds });
      const plan = await aPlan(admin, { moduleIds, pricing: { kind: 'fixed', amount } });
      await aServiceContract(admin, { accountId: account.id, planId: plan.id, startsOn: '2026-09-01' });
      for (const [period, paid] of Object.entries(payments)) {
        const { id } = await anInvoice(admin, account, period);
        const payment = { idempotencyKey: newId(), amount: paid, paidOn: todayAt(portal), reason };
        if (paid) await admin.ok('POST', `/invoices/${id}/payments`, payment);
      }
    }
    const commissionIds = (await admin.read(`/commissions?resellerId=${north.id}&period=2026-09`)).items.map(
      ({ id }) => id,
    );
    await admin.ok('POST', '/commission-payouts', { commissionIds, paidOn: todayAt(portal), note: reason });
  }, 300_000);

  test('use and revenue', async () => {
    const september = { period: { from: '2026-09-01', to: '2026-09-30' } };
    expect(
      (await figures(admin, 'use-by-customer', september, ['customer', 'activeWorkers', 'customReports', 'billed']))[0],
    ).toEqual(['Oficina', 3, 0, 250_00]);
    expect(
      await figures(admin, 'revenue-by-month', billed, ['period', 'count', 'billed', 'paid', 'waived', 'open']),
    ).toEqual([
      ['2026-09', 2, 350_00, 350_00, 0, 0],
      ['2026-10', 2, 350_00, 40_00, 0, 310_00],
      [4, 700_00, 390_00, 0, 310_00],
    ]);
    expect(await figures(admin, 'invoice-payments', aroundToday(), ['customer', 'amount'])).toEqual([
      ['Oficina', 250_00],
      ['Padaria', 100_00],
      ['Padaria', 40_00],
      [390_00],
    ]);
    expect(await figures(admin, 'customers-and-modules', {}, ['customer', 'reseller', 'state', 'modules'])).toEqual([
      ['Oficina', 'Sul', 'active', 'Completo'],
      ['Padaria', 'Norte', 'active', 'Completo'],
    ]);
  });

  test('only what is still owed after its due date is overdue', async () => {
    const overdue = async () => (await figures(admin, 'revenue-by-month', billed, ['overdue'])).flat();
    expect(await overdue()).toEqual([0, 0, 0]);

    const { customerId } = await portal.theOperator();
    await portal.within(customerId, ({ db }) =>
      db.execute("update invoices set due_date = '2026-11-10' where total = 10000"),
    );

    expect(await overdue()).toEqual([0, 60_00, 60_00]);
  });

  test('commissions: a reseller has only its own, and nobody here meets a worker', async () => {
    const columns = ['reseller', 'customer', 'base', 'amount', 'paid', 'owed'];
    const own = [140_00, 14_00, 10_00, 4_00];
    expect(await figures(admin, 'reseller-revenue', aroundToday(), columns)).toEqual([
      ['Norte', 'Padaria', ...own],
      ['Sul', 'Oficina', 250_00, 50_00, 0, 50_00],
      [390_00, 64_00, 10_00, 54_00],
    ]);
    expect(await figures(north.client, 'reseller-revenue', aroundToday(), columns)).toEqual([
      ['Norte', 'Padaria', ...own],
      own,
    ]);
    expect(await figures(north.client, 'commissions', aroundToday(), ['base', 'rate', 'amount'])).toEqual([
      [100_00, 10, 10_00],
      [40_00, 10, 4_00],
      [140_00, 10, 14_00],
    ]);

    expect((await standardReportIds(north.client)).sort()).toEqual([
      'commissions',
      'customers-and-modules',
      'reseller-revenue',
    ]);
    expect(await everything(north.client)).not.toMatch(/Sul|Oficina|Dora/);
    expect(await everything(admin, { period: { ...aroundToday().period, from: '2026-09-01' } })).not.toMatch(
      /Alice|Dora/,
    );
  });
});
