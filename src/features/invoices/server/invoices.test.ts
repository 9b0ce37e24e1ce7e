import { beforeAll, expect, test } from 'vitest';
import { anArchive, unzip } from '../../../../test/archives.ts';
import { applyReturn, sendReturn } from '../../../../test/banking.ts';
import { aModule, anAccount, aPlan, aReseller, aTrial } from '../../../../test/billing.ts';
import { aReturnFor } from '../../../../test/cnab.ts';
import { anInvoice, anInvoiceAccount, attachTaxNote, taxNoteXml } from '../../../../test/invoices.ts';
import { aCnpj } from '../../../../test/numbers.ts';
import { hasPdfTools, visibleText } from '../../../../test/pdf-tools.ts';
import { aPortal, password } from '../../../../test/portal.ts';
import { anAddendum, anAdjustment, aServiceContract, someIndexValues } from '../../../../test/service-contracts.ts';
import { aWorker } from '../../../../test/workers.ts';
import { newId } from '../../../platform/server/database/columns.ts';
import { addDays, addMonths, dayOf } from '../../../rules/calendar.ts';
import { resellerPeople } from '../../resellers/server/tables.ts';
import { chargeExtra, priceOfExtra } from './extras.ts';
import { invoicingJob } from './schedule.ts';

const portal = aPortal();
const reason = 'Conferido no extrato';
const today = () => dayOf(new Date(portal.now()));
let operator;
let admin;
let reseller;
let customer;
let account;
let ana;

const shown = (invoice, client = admin) => client.read(`${client === admin ? '' : '/me'}/invoices/${invoice.id}`);
const payment = (amount, fields) => ({ idempotencyKey: newId(), amount, paidOn: today(), reason, ...fields });
const titlesFor = async (client) => (await client.read('/me/notifications?limit=100')).items.map(({ title }) => title);
const commissionsOn = async ({ number }) =>
  (await admin.read('/commissions?limit=100')).items.filter(({ invoiceNumber }) => invoiceNumber === number);

async function remit(by = admin) {
  const { items } = await by.ok('POST', '/collection/remittances');
  return by.read(`/collection/remittances/${items.at(-1).id}/file`);
}

async function answer(remittance, { boleto }, outcome, finance = operator.hr) {
  const review = await sendReturn(finance, aReturnFor(remittance, { '*': null, [boleto.reference]: outcome }));
  if (review.can.apply) await applyReturn(finance, review);
}

beforeAll(async () => {
  operator = await portal.theOperator();
  admin = operator.admin;
  reseller = await aReseller(portal);
  customer = await portal.aCustomer();
  const { hr, company, customerId } = customer;
  ana = await aWorker(hr, company, { name: 'Ana Contada', admissionDate: '2024-01-10' });
  await aWorker(hr, company, { name: 'Bruno Contado', admissionDate: '2025-01-31' });
  await aWorker(hr, company, { name: 'Carla de Dezembro', admissionDate: '2025-12-01' });

  const pricing = { kind: 'per-worker', unitAmount: 5000, minimumAmount: 0 };
  const plan = await aPlan(admin, { name: 'Por cabeça', pricing, customReportPrice: 2500 });
  const fields = { name: 'Padaria Faturada', resellerId: reseller.id, financeEmail: 'contas@example.com' };
  account = await anAccount(admin, customerId, fields);
  await aServiceContract(admin, {
    accountId: account.id,
    planId: plan.id,
    startsOn: '2025-01-01',
    endsOn: `${addMonths(today().slice(0, 7), 1)}-01`,
  });
});

test('a month is previewed, billed once however it is run, and traced to who was counted', async () => {
  const { hr } = customer;
  expect(await admin.read('/invoice-runs/preview?period=2025-01')).toMatchObject({
    collects: false,
    items: [{ customerName: 'Padaria Faturada', outcome: 'to-issue', activeWorkers: 2, total: 10_000 }],
  });
  expect((await admin.read('/invoices')).items).toEqual([]);
  expect(await admin.post('/invoice-runs', { period: today().slice(0, 7) })).toMatchProblem(422, 'MONTH_NOT_OVER');

  const runs = await Promise.all([1, 2].map(() => admin.ok('POST', '/invoice-runs', { period: '2025-01' })));
  expect(runs.map(({ issued, failed }) => [issued, failed]).sort()).toEqual([
    [0, []],
    [1, []],
  ]);
  const invoice = await anInvoice(admin, account, '2025-01');
  expect(invoice).toMatchObject({ number: 1, state: 'open', total: 10_000, activeWorkers: 2, boleto: null });
  expect(invoice.lines).toMatchObject([
    { description: 'Plano Por cabeça', basis: 'Trabalhadores ativos: 2 × R$\u00a050,00' },
  ]);
  expect((await admin.read('/invoice-runs/preview?period=2025-01')).items).toMatchObject([{ outcome: 'issued' }]);
  expect(await titlesFor(hr)).toContain('A fatura de janeiro de 2025 está disponível');

  const path = `/me/invoices/${invoice.id}`;
  const first = await hr.read(`${path}/workers?limit=1`);
  const second = await hr.read(`${path}/workers?limit=1&cursor=${first.next}`);
  expect([...first.items, ...second.items].map(({ name }) => name)).toEqual(['Ana Contada', 'Bruno Contado']);
  expect(JSON.stringify(invoice)).not.toMatch(new RegExp(`Ana|${ana.id}`));
  expect(await admin.get(`${path}/workers`)).toMatchProblem(403, 'FORBIDDEN');

  expect(await hr.post(`${path}/boleto`)).toMatchProblem(409, 'INVOICE_NOT_COLLECTABLE');
  await anInvoiceAccount(portal);
  await hr.ok('POST', `${path}/boleto`);
  const { boleto } = await shown(invoice, hr);
  await hr.ok('POST', `${path}/boleto`);
  expect(boleto).toMatchObject({ amount: 10_000, typedLine: expect.any(String), pixQr: expect.any(String) });
  expect((await shown(invoice)).boleto.id).toBe(boleto.id);
  expect(String(await hr.read(`${path}/boleto/pdf`))).toMatch(/^%PDF/);
  const pdf = await hr.read(`${path}/pdf`);
  if (hasPdfTools)
    expect(visibleText(pdf)).toMatch(/Fatura nº 1[\s\S]*Plano Por cabeça +R\$\s100,00[\s\S]*Pague com Pix/);
});

test('a short payment leaves the rest to pay, and a return applied twice pays once', async () => {
  const invoice = await anInvoice(admin, account, '2025-02');
  const remittance = await remit();
  await answer(remittance, invoice, { codes: '06', paidAmount: 6000 });
  await answer(remittance, invoice, { codes: '06', paidAmount: 6000, day: invoice.dueDate });
  expect(await shown(invoice)).toMatchObject({
    state: 'open',
    outstanding: 4000,
    can: { charge: true, cancel: false, waive: true },
  });
  expect(await admin.post(`/invoices/${invoice.id}/cancellation`, { reason })).toMatchProblem(
    409,
    'INVOICE_HAS_PAYMENTS',
  );

  await customer.hr.ok('POST', `/me/invoices/${invoice.id}/boleto`);
  const rest = await shown(invoice);
  expect(rest.boleto.amount).toBe(4000);
  await answer(await remit(), rest, { codes: '06', paidAmount: 4500 });
  expect(await shown(invoice)).toMatchObject({ state: 'paid', paidAmount: 10_500, outstanding: 0 });
  expect((await commissionsOn(invoice)).map(({ base, rate, amount }) => [base, rate, amount])).toEqual([
    [4000, '0.1', 400],
    [6000, '0.1', 600],
  ]);
});

test('a person records a payment with a reason, once, and may waive the rest', async () => {
  const invoice = await anInvoice(admin, account, '2025-03');
  const path = `/invoices/${invoice.id}`;
  expect(await admin.post(`${path}/payments`, payment(10_001))).toMatchProblem(422, 'INVOICE_PAYMENT_TOO_LARGE');
  for (const paidOn of ['2025-02-28', addDays(today(), 2)])
    expect(await admin.post(`${path}/payments`, payment(1, { paidOn }))).toMatchProblem(422, 'INVOICE_PAYMENT_DAY');
  expect(await admin.post(`${path}/waiver`, { reason })).toMatchProblem(409, 'INVOICE_HAS_NO_PAYMENTS');

  await admin.ok('POST', `${path}/reminders`);
  expect(await admin.post(`${path}/reminders`)).toMatchProblem(409, 'INVOICE_REMINDED_TODAY');

  const part = payment(9900);
  await admin.ok('POST', `${path}/payments`, part);
  await admin.ok('POST', `${path}/payments`, part);
  expect(await admin.post(`${path}/payments`, { ...part, amount: 50 })).toMatchProblem(409, 'CONFLICT');
  expect(await shown(invoice)).toMatchObject({
    outstanding: 100,
    boleto: { state: 'cancelled' },
    payments: [{ reason }],
  });

  await admin.ok('POST', `${path}/waiver`, { reason: 'Tarifa do banco' });
  expect(await shown(invoice, customer.hr)).toMatchObject({
    state: 'paid',
    waivedAmount: 100,
    payments: [{ reason: null, recordedBy: null }],
  });
  expect(await admin.post(`${path}/payments`, payment(1))).toMatchProblem(409, 'INVOICE_NOT_OPEN');
});

test('an extra reaches one live invoice, through a cancellation and its replacement', async () => {
  const report = { key: 'report-1', kind: 'custom-report', description: 'Admissões' };
  const use = ({ customerId }) => portal.within(customerId, (context) => chargeExtra(context, report));
  expect(await portal.within(customer.customerId, (context) => priceOfExtra(context, 'custom-report'))).toBe(2500);
  expect([await use(customer), await use(customer), await use(operator)]).toEqual([2500, null, null]);
  expect(await customer.hr.read('/me/plan')).toMatchObject({
    contract: { planName: 'Por cabeça', customReportPrice: 2500 },
    usage: { activeWorkers: 3, total: 17_500 },
  });

  const invoice = await anInvoice(admin, account, '2025-04');
  const path = `/invoices/${invoice.id}`;
  const remittance = await remit();
  expect(invoice.lines.map(({ amount }) => amount)).toEqual([10_000, 2500]);
  expect(await admin.post(`${path}/replacement`)).toMatchProblem(409, 'INVOICE_NOT_REPLACEABLE');
  await admin.ok('POST', `${path}/cancellation`, { reason: 'Endereço errado' });
  expect(await admin.ok('POST', '/invoice-runs', { period: '2025-04' })).toMatchObject({ issued: 0 });

  const replacement = await admin.ok('POST', `${path}/replacement`);
  expect(replacement).toMatchObject({ number: invoice.number + 1, total: 12_500 });
  expect(await admin.post(`${path}/replacement`)).toMatchProblem(409, 'INVOICE_NOT_REPLACEABLE');
  expect((await anInvoice(admin, account, '2025-05')).total).toBe(10_000);

  await answer(remittance, invoice, '06');
  expect(await shown(invoice)).toMatchObject({
    state: 'cancelled',
    paidAmount: 12_500,
    replacedBy: { id: replacement.id },
  });
  expect(await commissionsOn(invoice)).toEqual([]);
  expect(await admin.read('/revenue')).toMatchObject({ open: { count: 3, amount: 32_500 }, overdue: { count: 0 } });
});

test('a tax note is a whole PDF or whole XML, and comes back as it was sent', async () => {
  const invoice = await anInvoice(admin, account, '2025-01');
  const path = `/invoices/${invoice.id}/tax-notes/xml`;
  for (const content of ['', 'texto', '<Nfse><Numero>', '<!DOCTYPE html><html/>', '%PDF-1.7 cortado'])
    expect(await attachTaxNote(admin, invoice, content), content).toMatchProblem(422, 'TAX_NOTE_UNREADABLE');

  expect((await attachTaxNote(admin, invoice, await admin.read(`/invoices/${invoice.id}/pdf`))).status).toBe(204);
  expect((await attachTaxNote(admin, invoice)).status).toBe(204);
  expect(await attachTaxNote(admin, invoice)).toMatchProblem(409, 'TAX_NOTE_EXISTS');
  expect(String(await customer.hr.read(`/me${path}`))).toBe(taxNoteXml);
  await admin.ok('DELETE', path);
  expect(await customer.hr.get(`/me${path}`)).toMatchProblem(404, 'NOT_FOUND');
  expect((await shown(invoice)).taxNotes).toEqual([{ format: 'pdf', name: 'nota-fiscal-fatura-1.pdf' }]);
});

test("invoices are the whole customer's, and the operator's own HR learns nothing of them", async () => {
  const invoice = await anInvoice(admin, account, '2025-01');
  const limited = await customer.aStaffMember({ companyIds: [customer.company.id] });
  for (const stranger of [limited, operator.hr]) {
    expect((await stranger.read('/me/invoices')).items).toEqual([]);
    for (const part of ['', '/pdf', '/boleto/pdf', '/tax-notes/pdf', '/workers'])
      expect(await stranger.get(`/me/invoices/${invoice.id}${part}`)).toMatchProblem(404, 'NOT_FOUND');
  }
  expect((await limited.read('/me/plan')).usage).toBeNull();
  expect(await operator.hr.read('/me/plan')).toEqual({ account: null, contract: null, usage: null });
  expect(await reseller.client.get('/invoices')).toMatchProblem(403, 'FORBIDDEN');

  const actionsFor = async (client) =>
    (await client.read('/audit-entries?limit=200')).items.map(({ action }) => action);
  expect(await actionsFor(admin)).toEqual(
    expect.arrayContaining(['invoice.issued', 'boleto.received', 'commission.earned']),
  );
  expect(
    (await actionsFor(operator.hr)).filter((action) => /^(invoice|commission|boleto\.(issued|received))/.test(action)),
  ).toEqual([]);
  const zip = unzip(
    await operator.hr.read(`/customer-exports/${(await anArchive(operator.hr, '/customer-exports')).id}/file`),
  );
  for (const table of [
    'invoices',
    'invoice_payments',
    'invoice_extras',
    'commissions',
    'boletos',
    'boleto_receipts',
    'remittances',
  ])
    expect(String(zip[`tables/${table}.jsonl`]), table).toBe('');
  expect(Object.keys(zip).join()).not.toMatch(/nota-fiscal|fatura-/);
});

test("a customer's export has its invoices, without the operator's own notes", async () => {
  const { hr } = customer;
  const zip = unzip(await hr.read(`/customer-exports/${(await anArchive(hr, '/customer-exports')).id}/file`));
  const { items } = await hr.read('/me/invoices');

  expect(Object.keys(zip).filter((path) => path.startsWith('invoices/'))).toHaveLength(2 * items.length);
  expect(String(zip['invoices/fatura-3.pdf'])).toMatch(/^%PDF/);
  const waived = JSON.parse(zip['invoices/fatura-3.json']);
  expect(waived).toMatchObject({ period: '2025-03', total: 10_000, payments: [{ amount: 9900, reason: null }] });
  expect(waived).not.toHaveProperty('customerId');
});

test("a suspended customer's main administrator still reaches its invoices", async () => {
  const path = `/customer-accounts/${account.id}/suspension`;
  await admin.ok('POST', path, { reason: 'Faturas em atraso' });

  const { items } = await customer.hr.read('/me/invoices?state=open');
  await customer.hr.ok('POST', `/me/invoices/${items[0].id}/boleto`);
  expect((await customer.hr.read('/me/plan')).account.state).toBe('suspended');
  await admin.ok('DELETE', path);
});

test('a reseller sees its own commissions, which another person marks as paid, all or none', async () => {
  const other = await aReseller(portal);
  const { items } = await reseller.client.read('/commissions');
  const payout = (commissions, paidOn = today()) => ({
    commissionIds: commissions.map(({ id }) => id),
    paidOn,
    note: 'Pago por Pix',
  });
  expect(items.map(({ amount, can }) => [amount, can.pay])).toEqual([
    [990, false],
    [400, false],
    [600, false],
  ]);
  expect((await other.client.read(`/commissions?resellerId=${reseller.id}`)).items).toEqual([]);
  expect(await other.client.read('/commission-totals')).toEqual({ base: 0, owed: 0, paid: 0 });

  const twoHats = await operator.aStaffMember({ role: 'ADMIN' });
  const post = { customerId: operator.customerId, id: twoHats.personId, resellerId: reseller.id };
  await portal.within(operator.customerId, ({ db }) => db.insert(resellerPeople).values(post));
  expect(await twoHats.post('/commission-payouts', payout(items))).toMatchProblem(403, 'OWN_COMMISSION');
  expect(await admin.post('/commission-payouts', payout(items, '2025-01-01'))).toMatchProblem(
    422,
    'COMMISSION_PAYMENT_DAY',
  );
  await admin.ok('POST', '/commission-payouts', payout([items[0]]));
  expect(await admin.post('/commission-payouts', payout(items))).toMatchProblem(409, 'COMMISSION_ALREADY_PAID');
  expect(await admin.read(`/commission-totals?resellerId=${reseller.id}`)).toEqual({
    base: 19_900,
    owed: 1000,
    paid: 990,
  });
});

test('an adjustment made after its months were billed charges their difference once, whatever is reissued', async () => {
  const late = await aTrial(admin);
  const terms = { planId: (await aPlan(admin)).id, startsOn: '2024-01-17', endsOn: '2025-12-31', priceIndex: 'inpc' };
  const contract = await aServiceContract(admin, { accountId: late.id, ...terms, adjustsAutomatically: true });
  const amountsOf = ({ lines }) => lines.map(({ amount }) => amount);
  async function reissue({ id }) {
    await admin.ok('POST', `/invoices/${id}/cancellation`, { reason: 'Endereço errado' });
    return shown(await admin.ok('POST', `/invoices/${id}/replacement`));
  }

  const [january, february] = [await anInvoice(admin, late, '2025-01'), await anInvoice(admin, late, '2025-02')];
  expect([january.total, february.total]).toEqual([10_000, 10_000]);
  await someIndexValues(admin, 'inpc', contract.nextAdjustmentOn, ['5', ...Array(11).fill('0')]);
  const preview = await admin.read(`/invoice-runs/preview?period=2025-03&accountId=${late.id}`);
  const march = await anInvoice(admin, late, '2025-03');
  // January, from the 17th: 5,00 × 15/31.
  expect(amountsOf(march)).toEqual([10_500, 242, 500]);
  expect([preview.items[0].total, march.total]).toEqual([11_242, 11_242]);
  expect(march.lines[2]).toMatchObject({
    description: 'Diferença do reajuste em fevereiro de 2025',
    basis: 'R$\u00a0105,00 devidos no mês, menos R$\u00a0100,00 já faturados',
  });

  expect(amountsOf(await reissue(march))).toEqual([10_500, 242, 500]);
  expect(amountsOf(await reissue(february))).toEqual([10_500, -500]);
  expect(amountsOf(await anInvoice(admin, late, '2025-04'))).toEqual([10_500]);
});

// Last, since moving the clock ends the other tests' sessions.
test('fourteen months: a trial, a contract, an addendum in mid-month, the adjustment and a late payment', async () => {
  const year = Number(today().slice(0, 4)) + 2;
  const goTo = (day) => portal.advance((Date.parse(`${day}T15:00:00Z`) - portal.now()) / 60_000);
  const back = ({ cpf, secret }, role) => portal.signIn(cpf, role, password, secret);
  async function wakeOn(day) {
    goTo(day);
    await invoicingJob.run(portal.services, { customerId: operator.customerId });
  }

  goTo(`${year}-03-01`);
  let boss = await back(admin, 'ADMIN');
  const plan = await aPlan(boss, { pricing: { kind: 'per-worker', unitAmount: 10_000, minimumAmount: 0 } });
  const trial = await aTrial(boss, {
    resellerId: reseller.id,
    moduleIds: [(await aModule(boss)).id],
    trialEndsOn: `${year}-04-10`,
  });
  const { rows } = await portal.within(operator.customerId, ({ db }) =>
    db.execute(`select managed_customer_id, invited_person_id from customer_accounts where id = '${trial.id}'`),
  );
  const hr = await portal.enter(rows[0].managed_customer_id, rows[0].invited_person_id, 'RH');
  const company = await hr.ok('POST', '/companies', { name: 'Serralheria de Teste', taxId: aCnpj() });
  for (const admissionDate of ['2024-01-01', '2024-01-01', `${year}-07-31`])
    await aWorker(hr, company, { admissionDate });
  expect((await hr.read('/me/plan')).account).toMatchObject({ state: 'trial', trialEndsOn: `${year}-04-10` });

  await wakeOn(`${year}-04-01`);
  boss = await back(admin, 'ADMIN');
  await boss.ok('POST', `/customer-accounts/${trial.id}/activation`);
  const contract = await aServiceContract(boss, {
    accountId: trial.id,
    planId: plan.id,
    startsOn: `${year}-04-11`,
    priceIndex: 'ipca',
  });
  await anAddendum(boss, contract, {
    effectiveOn: `${year}-08-17`,
    pricing: { kind: 'per-worker', unitAmount: 12_000, minimumAmount: 0 },
  });

  for (let months = 1; months <= 12; months++) await wakeOn(`${addMonths(`${year}-04`, months)}-01`);
  goTo(`${year + 1}-04-11`);
  boss = await back(admin, 'ADMIN');
  await someIndexValues(boss, 'ipca', `${year + 1}-04-11`, ['2', '3', ...Array(10).fill('0')]);
  await anAdjustment(boss, contract);
  await wakeOn(`${year + 1}-05-01`);
  await wakeOn(`${year + 1}-06-01`);
  await wakeOn(`${year + 1}-06-01`);

  boss = await back(admin, 'ADMIN');
  const billed = (await boss.read(`/invoices?accountId=${trial.id}&limit=50`)).items.reverse();
  expect(billed.map(({ total }) => total)).toEqual([
    13_333, // April, from the 11th: 200,00 × 20/30
    20_000,
    20_000,
    30_000, // July: a third worker, for its last day
    32_903, // August: 300,00 × 16/31 + 360,00 × 15/31
    ...Array(7).fill(36_000),
    37_214, // April: 120,00 × 1.02 × 1.03 is 126,07; 360,00 × 10/30 + 378,21 × 20/30
    37_821,
  ]);
  expect((await boss.read(`/invoices/${billed[4].id}`)).lines).toMatchObject([
    { to: `${year}-08-16`, amount: 15_484 },
    { from: `${year}-08-17`, amount: 17_419 },
  ]);
  const last = await boss.read(`/invoices/${billed.at(-1).id}`);
  expect(last).toMatchObject({ period: `${year + 1}-05`, dueDate: `${year + 1}-06-10`, daysLate: 0 });
  const remittance = await remit(boss);

  for (const day of ['07', '08', '11', '11']) await wakeOn(`${year + 1}-06-${day}`);
  const reader = await back(hr, 'RH');
  expect((await titlesFor(reader)).filter((title) => title.includes(`maio de ${year + 1}`))).toEqual([
    `A fatura de maio de ${year + 1} está em atraso`,
    `Lembrete da fatura de maio de ${year + 1}`,
    `A fatura de maio de ${year + 1} está disponível`,
  ]);

  goTo(`${year + 1}-06-15`);
  await answer(remittance, last, { codes: '06', day: `${year + 1}-06-14` }, await back(operator.hr, 'RH'));
  boss = await back(admin, 'ADMIN');
  expect(await boss.read(`/invoices/${last.id}`)).toMatchObject({
    state: 'paid',
    paidOn: `${year + 1}-06-14`,
    daysLate: 4,
  });
  expect((await boss.read('/commissions')).items[0]).toMatchObject({ invoiceNumber: last.number, amount: 3782 });
}, 120_000);
