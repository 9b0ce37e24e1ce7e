import { beforeAll, describe, expect, test } from 'vitest';
import { anAttachment } from '../../../../test/attachments.ts';
import {
  accountFields,
  anItauAccount,
  answerRemittance,
  applyReturn,
  atFebraban,
  remittanceBytes,
  sendReturn,
} from '../../../../test/banking.ts';
import { aBenefit } from '../../../../test/benefits.ts';
import { aForm, csv, eventually } from '../../../../test/client.ts';
import { aReturnFor, ordersIn } from '../../../../test/cnab.ts';
import { aBundle } from '../../../../test/evidence-bundles.ts';
import { aCnpj, aCpf } from '../../../../test/numbers.ts';
import { aFinanceTeam, atItau, paymentsOf, payrollOf } from '../../../../test/payments.ts';
import { aSlip, publishPayroll, publishSecond } from '../../../../test/payroll.ts';
import { aPortal } from '../../../../test/portal.ts';
import { reason as deletionReason, remove } from '../../../../test/trash.ts';
import { aWorker } from '../../../../test/workers.ts';
import { makeItauBoleto } from '../../../rules/banking/boleto.ts';
import { addDays } from '../../../rules/calendar.ts';
import { receiptOf } from './receipt.ts';

const portal = aPortal();
const why = { reason: 'Conferido no extrato' };
let customer;
let team;
let hr;
let preparer;
let approver;

beforeAll(async () => {
  customer = await portal.aCustomer();
  team = await aFinanceTeam(portal, customer);
  ({ hr, preparer, approver } = { ...customer, ...team });
});

/** A company with a paying account and a published payroll. A payslip nets R$ 2.700,00 unless its `slip` says otherwise. */
async function aPayroll(contracts = [{}], accountFields = {}) {
  const company = await customer.aCompany();
  const workers = [];
  for (const { slip, ...contract } of contracts)
    workers.push({ ...(await aWorker(hr, company, { ...atItau(), ...contract })), slip });
  const slips = workers.map((worker) => aSlip(company, worker, worker.slip));
  const source = await publishPayroll(hr, slips);
  const sending = await team.sendingFrom(company, accountFields);
  const input = { ...payrollOf(company), ...sending };
  return {
    ...{ company, workers, slips, source, sending, input },
    draft: (fields) => preparer.ok('POST', '/payment-batches', { ...input, ...fields }),
    again: () => preparer.post('/payment-batches', input),
    correct: (worker, salary) => publishSecond(hr, [aSlip(company, worker, { salary })], 'correction'),
    payslipOf: async (worker) => (await hr.read(`/payslips?workerId=${worker.id}`)).items[0],
  };
}

const act = (client, { id }, action, body) => client.post(`/payment-batches/${id}/${action}`, body);
const reread = ({ id }) => preparer.read(`/payment-batches/${id}`);
const paymentNow = ({ id }) => preparer.read(`/payments/${id}`);
const onlyPayment = async (batch) => (await paymentsOf(preparer, batch))[0];
const paymentOf = async (batch, { cpf }) => (await paymentsOf(preparer, batch)).find(({ taxId }) => taxId === cpf);
const codesOf = ({ checks }) => checks.map(({ code }) => code);
const answer = (batch, outcomes) => answerRemittance(preparer, batch.remittances[0], outcomes);
const sql = (statement) => portal.within(customer.customerId, ({ db }) => db.execute(statement));
const refusedBy = (statement) =>
  sql(statement).then(
    () => null,
    (error) => error.cause.constraint,
  );
const statusesOf = (answers) => answers.map(({ status }) => status).sort();
const reprocess = ({ sending }, { id }, destination) =>
  preparer.post('/payment-batches/reprocessings', { ...sending, items: [{ paymentId: id, destination }] });
const noticesOf = async (client, type) =>
  (await client.read('/me/notifications?limit=200')).items.filter((one) => one.type === type);

async function paid(payroll) {
  const batch = await team.send(await payroll.draft());
  await answer(batch);
  return batch;
}

async function changeContract({ id, contractId }, fields) {
  const contract = (await hr.read(`/workers/${id}`)).contracts[0];
  await hr.ok('PUT', `/contracts/${contractId}`, { ...contract, ...fields });
}

test('payslips are checked, approved, sent, rejected once, reprocessed and paid, and the worker sees it', async () => {
  const payroll = await aPayroll([
    {},
    { bankNumber: '237' },
    { paymentMethod: 'pix', pixKeyType: 'email', pixKey: 'Ana@example.com' },
  ]);
  const [first, second] = payroll.workers;
  const worker = await customer.signInAs(first);
  const groups = async () => (await preparer.read(`/payables?companyId=${payroll.company.id}&period=2026-11`)).items;
  expect(await groups()).toMatchObject([{ documents: 3, open: { count: 3, amount: 810_000 }, overpaid: { count: 0 } }]);

  const draft = await payroll.draft();
  expect(draft).toMatchObject({
    state: 'draft',
    total: { count: 3, amount: 810_000 },
    errors: 0,
    can: { submit: true },
  });
  expect((await paymentsOf(preparer, draft)).map(({ method }) => method).sort()).toEqual(['account', 'pix', 'ted']);
  expect((await worker.read('/me/payments')).items).toEqual([]);

  const sent = await team.send(draft);
  expect(sent.remittances.map(({ count }) => count).sort()).toEqual([1, 2]);
  const rejected = await paymentOf(sent, second);
  for (const file of sent.remittances) await answerRemittance(preparer, file, { [rejected.reference]: 'RJAN' });
  const failed = await paymentNow(rejected);
  expect(failed).toMatchObject({ state: 'denied', codes: ['RJ', 'AN'], can: { reprocess: true } });
  expect(failed.reasons.join(' ')).toMatch(/conta/i);
  expect(await payroll.again()).toMatchProblem(409, 'NOTHING_TO_PAY');
  expect((await preparer.read('/payment-figures')).failed).toEqual({ count: 1, amount: 270_000 });

  expect(await reprocess(payroll, rejected, { type: 'account', ...atItau(), account: '1-X' })).toMatchProblem(
    422,
    'DESTINATION_INVALID',
  );
  const twice = await Promise.all([1, 2].map(() => reprocess(payroll, rejected, { type: 'account', ...atItau() })));
  expect(statusesOf(twice)).toEqual([201, 409]);
  const mended = twice.find(({ status }) => status === 201).body;
  expect(codesOf(await onlyPayment(mended))).toEqual(['other-bank-data']);
  expect((await paymentNow(rejected)).state).toBe('awaiting-reprocessing');
  await answer(await team.send(mended));
  const { attempts, history } = await paymentNow(await onlyPayment(mended));
  expect(attempts.map(({ state }) => state)).toEqual(['reprocessed', 'paid']);
  expect(attempts[0].reference).not.toBe(attempts[1].reference);
  expect(history.map(({ state }) => state)).toEqual(['pending', 'awaiting-sending', 'awaiting-confirmation', 'paid']);
  expect(await groups()).toMatchObject([{ open: { count: 0, amount: 0 } }]);
  const month = payroll.sending.paymentDate.slice(0, 7);
  expect(
    (await preparer.read(`/paying-accounts/${payroll.sending.payingAccountId}/statement?period=${month}`)).moneyOut,
  ).toBe(810_000);

  const { items } = await worker.read('/me/payments');
  expect(items).toMatchObject([{ state: 'paid', amount: 270_000, document: { kind: 'payslip' } }]);
  expect((await worker.read(`/me/payments/${items[0].id}/receipt`)).subarray(0, 4).toString()).toBe('%PDF');
  expect(await worker.get(`/me/payments/${rejected.id}`)).toMatchProblem(404, 'NOT_FOUND');
  await eventually(async () => (await noticesOf(worker, 'payment-made')).length > 0);
  for (const file of sent.remittances) await answerRemittance(preparer, file, { [rejected.reference]: null });
  expect(await noticesOf(worker, 'payment-made')).toHaveLength(1);
});

test('each fault and warning is named by worker, and a draft is mended by refreshing or leaving out', async () => {
  const shared = atItau();
  const zero = {
    items: [
      { code: '1', description: 'SALARIO', earning: 100 },
      { code: '9', description: 'FALTAS', deduction: 100 },
    ],
  };
  const none = { bankNumber: null, agency: null, account: null };
  const payroll = await aPayroll([
    none,
    { agency: '0058' },
    shared,
    shared,
    { slip: zero },
    { paymentMethod: 'cash' },
    {},
  ]);
  const [bare, mistyped, one, other, unpaid, inCash, hidden] = payroll.workers;
  await hr.ok('POST', '/payslips/visibility', { ids: [(await payroll.payslipOf(hidden)).id], hidden: true });
  const draft = await payroll.draft();

  expect(await paymentOf(draft, hidden)).toBeUndefined();
  expect(await paymentOf(draft, unpaid)).toMatchObject({ state: 'skipped', skipReason: 'nothing-due' });
  expect(codesOf(await paymentOf(draft, bare))).toEqual(['no-bank-data']);
  expect(codesOf(await paymentOf(draft, mistyped))).toEqual(['invalid-account']);
  expect(codesOf(await paymentOf(draft, inCash))).toEqual(['not-paid-by-bank']);
  expect((await paymentOf(draft, one)).checks).toMatchObject([
    { code: 'shared-account', message: expect.stringContaining(other.name) },
  ]);
  expect(await act(preparer, draft, 'submission')).toMatchProblem(422, 'PAYMENTS_HAVE_ERRORS');

  await changeContract(bare, atItau());
  expect((await reread(draft)).changed).toMatchObject([{ name: bare.name }]);
  await act(preparer, draft, 'refresh');
  expect((await paymentOf(draft, bare)).checks).toMatchObject([
    { code: 'changed-recently', message: expect.stringContaining('Helena do RH') },
  ]);
  const { id } = await paymentOf(draft, inCash);
  const badKey = { type: 'pix', pixKeyType: 'cpf', pixKey: 'ana@example.com' };
  const unfitForFiles = ['joão@example.com', `${'a'.repeat(70)}@example.com`];
  for (const key of [badKey, ...unfitForFiles.map((pixKey) => ({ type: 'pix', pixKeyType: 'email', pixKey }))])
    expect(await preparer.put(`/payments/${id}/destination`, key)).toMatchProblem(422, 'DESTINATION_INVALID');
  const typed = await preparer.ok('PUT', `/payments/${id}/destination`, { ...badKey, pixKey: aCpf() });
  expect(codesOf(typed)).toEqual(['other-bank-data', 'foreign-pix-key']);
  expect((await act(preparer, draft, 'exclusions', { withErrors: true })).body).toMatchObject({
    errors: 0,
    total: { count: 4 },
    can: { submit: true },
  });

  const left = await paymentOf(draft, one);
  await act(preparer, draft, 'exclusions', { paymentIds: [left.id] });
  await payroll.draft({ documentIds: [(await payroll.payslipOf(one)).id] });
  await act(preparer, draft, 'inclusions', { paymentIds: [left.id] });
  expect(await paymentNow(left)).toMatchObject({ state: 'skipped', skipReason: 'in-another-batch' });

  for (const paymentDate of ['2099-12-25', '2020-01-02'])
    expect(await preparer.post('/payment-batches', { ...payroll.input, paymentDate })).toMatchProblem(
      422,
      'PAYMENT_DATE_INVALID',
    );
  const check = await preparer.read('/payment-date-check?day=2099-12-25&salaryPeriod=2099-11');
  expect([check.suggestedDate, ...codesOf(check)]).toEqual([
    '2099-12-28',
    'not-business-day',
    'after-fifth-working-day',
  ]);
});

test('a second person approves what they saw, with a fresh code, and then nothing changes it', async () => {
  const payroll = await aPayroll([{}, {}]);
  const tryApproving = async (client, batch, code) =>
    act(client, batch, 'approval', { digest: batch.digest, code: code ?? (await team.codeOf(client)) });
  const seen = await team.submit(await payroll.draft());
  const awaiting = async (client) => (await client.read('/payment-batches?awaitsMe=true')).items.map(({ id }) => id);
  expect(await awaiting(preparer)).not.toContain(seen.id);
  expect(await awaiting(approver)).toContain(seen.id);
  expect((await approver.read('/me/waiting')).paymentBatchesToApprove).toBe((await awaiting(approver)).length);
  expect(await tryApproving(preparer, seen)).toMatchProblem(403, 'SECOND_PERSON_REQUIRED');
  expect((await tryApproving(approver, seen, '000000')).body.code).toBe('INVALID_CODE');
  expect(await tryApproving(approver, seen, approver.recoveryCodes[0])).toMatchProblem(
    422,
    'AUTHENTICATOR_CODE_REQUIRED',
  );

  await act(approver, seen, 'sending-back', why);
  const [{ id }, left] = await paymentsOf(preparer, seen);
  await act(preparer, seen, 'exclusions', { paymentIds: [left.id] });
  const changed = await team.submit(seen);
  expect(await tryApproving(approver, seen)).toMatchProblem(409, 'PAYMENT_BATCH_CHANGED');
  const code = await team.codeOf(approver);
  expect((await tryApproving(approver, changed, code)).body.state).toBe('approved');
  const other = await team.submit(await payroll.draft());
  expect((await tryApproving(approver, other, code)).body.code).toBe('INVALID_CODE');

  expect(await act(preparer, seen, 'refresh')).toMatchProblem(409, 'PAYMENT_BATCH_WRONG_STATE');
  for (const statement of [
    `update payments set amount = 1 where id = '${id}'`,
    `update payments set destination = '{}' where id = '${id}'`,
    `update payments set state = 'pending' where id = '${left.id}'`,
    `delete from payments where id = '${id}'`,
    `update payment_batches set payment_date = '2099-01-05' where id = '${seen.id}'`,
  ])
    expect(await refusedBy(statement), statement).toBe('frozen');

  await act(approver, other, 'sending-back', why);
  await act(approver, other, 'refresh');
  expect(await tryApproving(approver, await team.submit(other))).toMatchProblem(403, 'SECOND_PERSON_REQUIRED');

  const sendings = await Promise.all([preparer, approver].map((client) => act(client, seen, 'remittances', {})));
  expect(statusesOf(sendings)).toEqual([200, 409]);
  expect(await act(preparer, seen, 'cancellation', why)).toMatchProblem(409, 'PAYMENT_BATCH_WRONG_STATE');

  const outsider = await customer.aStaffMember({ role: 'FINANCEIRO', companyIds: [customer.company.id] });
  for (const path of [`/payment-batches/${seen.id}`, `/payments/${id}`])
    expect(await outsider.get(path)).toMatchProblem(404, 'NOT_FOUND');
  for (const path of ['/payment-batches', '/payments', '/payables?period=2026-11'])
    expect((await outsider.read(path)).items).toEqual([]);
  expect(await outsider.post('/payment-batches', payroll.input)).toMatchProblem(404, 'NOT_FOUND');
});

describe('never twice', () => {
  test('by two tabs, by paying elsewhere meanwhile, or behind the back of the code', async () => {
    const payroll = await aPayroll([{}, {}]);
    const elsewhere = () =>
      approver.post('/payment-batches/paid-elsewhere', { ...payroll.input, ...why, paidOn: '2026-12-04' });
    const answers = await Promise.all([payroll.again(), payroll.again(), elsewhere(), payroll.again()]);
    expect(statusesOf(answers)).toEqual([201, 409, 409, 409]);

    const { id } = await onlyPayment(answers.find(({ status }) => status === 201).body);
    const copy = `insert into payments select (jsonb_populate_record(null::payments, to_jsonb(payments) ||
      jsonb_build_object('id', gen_random_uuid(), 'part', 9, 'reference', 'COPY'))).* from payments where id = '${id}'`;
    expect(await refusedBy(copy)).toBe('never_twice');
  });

  test('a correction offers only the difference, and a lower one is reported as overpaid', async () => {
    const payroll = await aPayroll([{}, {}]);
    const [raised, lowered] = payroll.workers;
    await paid(payroll);
    await payroll.correct(raised, 320_000);
    await payroll.correct(lowered, 290_000);

    const { items, byStanding, differences } = await preparer.read(
      `/payables/items?${new URLSearchParams(payrollOf(payroll.company, { standing: 'overpaid' }))}`,
    );
    expect(items).toMatchObject([{ name: lowered.name, open: -9000 }]);
    expect(differences).toBe(1);
    expect(byStanding).toEqual([
      { standing: 'open', count: 1, amount: 18_000 },
      { standing: 'overpaid', count: 1, amount: 9000 },
    ]);
    expect((await preparer.read(`/payables?companyId=${payroll.company.id}&period=2026-11`)).items).toMatchObject([
      { open: { count: 1, amount: 18_000 }, overpaid: { count: 1, amount: 9000 } },
    ]);
    const draft = await payroll.draft();
    expect(await paymentOf(draft, raised)).toMatchObject({ amount: 18_000, checks: [{ code: 'difference' }] });
    expect(await paymentOf(draft, lowered)).toMatchObject({
      skipReason: 'overpaid',
      reasons: [expect.stringContaining('90,00')],
    });
  });

  test('by a payslip that is undone or deleted, even with its worker, and imported again', async () => {
    const payroll = await aPayroll();
    const [worker] = payroll.workers;
    const batch = await team.send(await payroll.draft());
    const deletion = (what, id) => hr.post(`/deletions/${what}`, { ids: [id], reason: deletionReason });
    expect(await deletion('documents', (await payroll.payslipOf(worker)).id)).toMatchProblem(
      409,
      'PAYMENT_AT_THE_BANK',
    );
    await answer(batch);

    for (const lose of [
      () => hr.ok('POST', `/imports/${payroll.source.id}/undo`, { reason: deletionReason }),
      async () => remove(hr, 'documents', (await payroll.payslipOf(worker)).id),
      async () => {
        await remove(hr, 'workers', worker.id);
        await aWorker(hr, payroll.company, {
          ...atItau(),
          name: worker.name,
          cpf: worker.cpf,
          registration: worker.registration,
        });
      },
    ]) {
      await lose();
      await eventually(async () => (await payroll.again()).body.code === 'NO_DOCUMENTS_TO_PAY');
      await publishPayroll(hr, payroll.slips);
      expect(await payroll.again()).toMatchProblem(409, 'NOTHING_TO_PAY');
    }
    expect(await deletion('companies', payroll.company.id)).toMatchProblem(409, 'COMPANY_HAS_PAYMENTS');
  });

  test('a payslip corrected, hidden or deleted after approval stays out of the file', async () => {
    const payroll = await aPayroll([{}, {}, {}, {}], atFebraban);
    const [corrected, hidden, deleted, untouched] = payroll.workers;
    const batch = await team.approve(await payroll.draft());
    await payroll.correct(corrected, 200_000);
    await hr.ok('POST', '/payslips/visibility', { ids: [(await payroll.payslipOf(hidden)).id], hidden: true });
    await remove(hr, 'documents', (await payroll.payslipOf(deleted)).id);

    expect(await act(preparer, batch, 'remittances', {})).toMatchProblem(409, 'PAYMENTS_CHANGED');
    const { remittances } = (await act(preparer, batch, 'remittances', { withoutChanged: true })).body;
    expect(ordersIn(await remittanceBytes(preparer, remittances[0]))).toMatchObject([
      { reference: (await paymentOf(batch, untouched)).reference },
    ]);
    expect((await payroll.draft()).total).toEqual({ count: 1, amount: 180_000 });
  });

  test('by a spreadsheet sent again; a line that repeats a payslip is flagged', async () => {
    const payroll = await aPayroll();
    const [worker] = payroll.workers;
    await payroll.draft();
    const send = (rows, fields) =>
      preparer.post(
        '/payment-batches/spreadsheets',
        aForm(csv([['CPF', 'Nome', 'Valor', 'Tipo de chave Pix', 'Chave Pix'], ...rows]), 'extra.csv', {
          ...payroll.sending,
          period: '2026-11',
          purpose: 'salary',
          ...fields,
        }),
      );
    const stranger = { cpf: aCpf() };
    const rows = [
      [worker.cpf, worker.name, '2.700,00', '', ''],
      [stranger.cpf, 'Ana Avulsa', '50,00', 'E-mail', 'avulsa@example.com'],
    ];

    const bad = await send([...rows, ['123', 'Errado Silva', '1,00', '', '']]);
    expect([bad.body.code, bad.body.detail]).toEqual(['PAYMENT_SHEET_INVALID', expect.stringContaining('linha 4')]);
    const { body: batch } = await send(rows);
    expect(codesOf(await paymentOf(batch, worker))).toEqual(['looks-repeated']);
    expect(codesOf(await paymentOf(batch, stranger))).toEqual(['other-bank-data', 'not-a-worker']);
    expect(await send(rows.toReversed(), { purpose: 'benefit' })).toMatchProblem(409, 'NOTHING_TO_PAY');
    expect(codesOf((await send(rows, { period: '2026-10' })).body)).toEqual(['repeated-file']);

    const own = await team.submit((await send([[approver.cpf, 'Rui da Equipe', '9,00', 'CPF', approver.cpf]])).body);
    expect(
      await act(approver, own, 'approval', { digest: own.digest, code: await team.codeOf(approver) }),
    ).toMatchProblem(403, 'OWN_PAYMENT');
  });

  test("by one boleto's barcode, at any amount", async () => {
    const sending = await team.sendingFrom(customer.company);
    const { typedLine, barcode } = makeItauBoleto({
      agency: '0057',
      account: '12345',
      wallet: '109',
      ourNumber: 7,
      amount: 12_345,
      dueDate: addDays(sending.paymentDate, 5),
    });
    const supplier = { name: 'Fornecedora', taxId: aCnpj() };
    const pay = (boleto) =>
      preparer.post('/payment-batches/boletos', { ...sending, boletos: [{ ...supplier, ...boleto }] });

    expect((await pay({ line: `8${'1'.repeat(47)}` })).body.detail).toMatch(/contas de consumo/);
    const { body: batch } = await pay({ line: typedLine });
    await answer(await team.send(batch));
    expect(await onlyPayment(batch)).toMatchObject({ state: 'paid', amount: 12_345, method: 'boleto' });
    expect(await pay({ line: barcode, amount: 20_000 })).toMatchProblem(409, 'NOT_PAYABLE');
    expect(await preparer.read(`/supplier-boleto-reading?line=${barcode}`)).toMatchObject({
      taken: true,
      amount: 12_345,
    });
  });

  test('a late "paid" stops a replacement that has not left, and raises an alarm for one that has', async () => {
    const payroll = await aPayroll([{}, {}]);
    const batch = await team.send(await payroll.draft());
    await answer(batch, { '*': 'SS' });
    const [stopped, doubled] = await paymentsOf(preparer, batch);
    const waiting = await team.approve((await reprocess(payroll, stopped)).body);
    await team.send((await reprocess(payroll, doubled)).body);
    await answer(batch);

    expect(await paymentNow(stopped)).toMatchObject({ state: 'paid', alert: 'late-payment' });
    expect(await onlyPayment(waiting)).toMatchObject({
      state: 'cancelled',
      reasons: [expect.stringContaining(stopped.reference)],
    });
    expect(await act(preparer, waiting, 'remittances', {})).toMatchProblem(422, 'PAYMENT_BATCH_EMPTY');
    expect(await paymentNow(doubled)).toMatchObject({ state: 'paid', alert: 'paid-twice' });
    expect(await noticesOf(approver, 'payment-taken-up-late')).toHaveLength(1);
    expect((await preparer.read(`/payments?having=alert&companyId=${payroll.company.id}`)).items).toHaveLength(2);
    expect((await preparer.ok('POST', `/payments/${doubled.id}/alert-dismissal`, why)).alert).toBeNull();
  });
});

test('returns end in the same states in any order, and when they are applied at once', async () => {
  const sending = await team.sendingFrom(customer.company);
  const expected = { BD: 'awaiting-confirmation', AN: 'denied', RJAN: 'denied', '00': 'paid', DV: 'returned' };
  const lightestFirst = ['AN', 'BD', 'RJAN', '00', 'DV'];
  let seed = 20_261_231;
  const random = () => {
    seed = (seed * 48_271) % 2_147_483_647;
    return seed / 2_147_483_647;
  };
  const rows = Array.from({ length: 60 }, () => [aCpf(), 'Pessoa Avulsa', '10,00', '341', '0057', anItauAccount()]);
  const sheet = aForm(csv([['CPF', 'Nome', 'Valor', 'Banco', 'Agência', 'Conta'], ...rows]), 'muitos.csv', {
    ...sending,
    period: '2026-09',
    purpose: 'benefit',
  });
  const batch = await team.send(await preparer.ok('POST', '/payment-batches/spreadsheets', sheet));
  const said = new Map(
    (await paymentsOf(preparer, batch)).map(({ reference }) => [
      reference,
      Array.from({ length: 4 }, () => lightestFirst[Math.floor(random() ** 1.5 * 5)]),
    ]),
  );
  const remittance = await remittanceBytes(preparer, batch.remittances[0]);
  const files = [];
  for (const at of [0, 1, 2, 3])
    files.push(
      await sendReturn(
        preparer,
        aReturnFor(remittance, (reference) => said.get(reference)[at]),
      ),
    );
  await Promise.all(files.map((file) => applyReturn(preparer, file)));

  for (const { reference, state } of await paymentsOf(preparer, batch))
    expect(state, said.get(reference).join()).toBe(
      expected[lightestFirst.findLast((codes) => said.get(reference).includes(codes))],
    );
});

test('a mark by hand takes a reason, gives way to the bank, and is flagged on the next payment', async () => {
  const payroll = await aPayroll([{}, {}]);
  const batch = await team.send(await payroll.draft());
  const [one, other] = await paymentsOf(preparer, batch);
  const mark = ({ id }, state, fields = why) => preparer.post(`/payments/${id}/marks`, { state, ...fields });

  expect(await mark(one, 'denied', {})).toMatchProblem(400, 'INVALID_INPUT');
  expect(await mark(one, 'reversed')).toMatchProblem(409, 'PAYMENT_WRONG_STATE');
  expect((await mark(one, 'denied')).body).toMatchObject({ state: 'denied', reasons: [why.reason] });
  expect((await mark(other, 'paid', { ...why, paidOn: '2026-12-04' })).body.state).toBe('paid');
  await answer(batch, { [other.reference]: 'SS' });
  expect([(await paymentNow(one)).state, (await paymentNow(other)).state]).toEqual(['paid', 'denied']);

  const abandoned = (await reprocess(payroll, other)).body;
  await act(preparer, abandoned, 'cancellation', why);
  expect((await paymentNow(other)).state).toBe('denied');
  await mark(one, 'reversed');
  const draft = await payroll.draft();
  expect(draft.total.count).toBe(1);
  expect(codesOf(await paymentOf(draft, { cpf: one.taxId }))).toEqual(['undone-by-hand']);
});

test('a file read again never overrules a mark, and news of a payment that was undone by hand stops its repeat', async () => {
  const payroll = await aPayroll([{}, {}, {}]);
  const batch = await team.send(await payroll.draft());
  const [seen, reversed, returned] = await paymentsOf(preparer, batch);
  const mark = ({ id }, state) => preparer.ok('POST', `/payments/${id}/marks`, { ...why, state, paidOn: '2026-12-04' });
  await answer(batch, { '*': 'BD' });
  for (const payment of [seen, reversed, returned]) await mark(payment, 'paid');
  await answer(batch, { '*': 'AN' });
  expect((await paymentsOf(preparer, batch)).map(({ state }) => state)).toEqual(['paid', 'paid', 'paid']);

  await mark(reversed, 'reversed');
  await mark(returned, 'returned');
  const repeats = [await payroll.draft(), (await reprocess(payroll, returned)).body];
  await answer(batch);
  for (const payment of [reversed, returned])
    expect(await paymentNow(payment)).toMatchObject({ state: 'paid', alert: 'late-payment' });
  for (const repeat of repeats) expect((await reread(repeat)).total.count).toBe(0);

  await mark(seen, 'returned');
  await answer(batch);
  expect((await paymentNow(seen)).state).toBe('returned');
});

test('an approval covers neither another account to debit, nor a repeat of pay to the approver', async () => {
  const fields = accountFields();
  const payroll = await aPayroll([{ cpf: approver.cpf, name: 'Rui da Equipe' }], fields);
  const batch = await team.approve(await payroll.draft());
  const path = `/paying-accounts/${payroll.sending.payingAccountId}`;
  await preparer.ok('PUT', path, accountFields());
  expect(await act(preparer, batch, 'remittances', {})).toMatchProblem(409, 'PAYING_ACCOUNT_CHANGED');
  await preparer.ok('PUT', path, fields);
  await answer((await act(preparer, batch, 'remittances', {})).body);

  await approver.ok('POST', `/payments/${(await onlyPayment(batch)).id}/marks`, { ...why, state: 'reversed' });
  const repeat = await team.submit(await payroll.draft());
  expect(
    await act(approver, repeat, 'approval', { digest: repeat.digest, code: await team.codeOf(approver) }),
  ).toMatchProblem(403, 'OWN_PAYMENT');
});

test.each([
  [{ pixKey: 'dandara@example.com' }, 'Chave Pix da•••@example.com'],
  [{ bankNumber: '341', agency: '0057', account: '12345-7' }, 'Banco 341, agência 0057, conta •••45-7'],
])('a receipt masks %j', (destination, shown) => {
  const row = { destination, amount: 100, taxId: aCpf(), period: '2026-11', title: {} };
  expect(receiptOf({ row, company: { taxId: aCnpj() } }).facts).toContainEqual(['Destino', shown]);
});

test("what was paid elsewhere joins the worker's bundle, without the receipt that shows their colleagues", async () => {
  const payroll = await aPayroll([{}, {}]);
  const [first] = payroll.workers;
  const [shared, own] = [await anAttachment(preparer, 'todos.png'), await anAttachment(preparer, 'seu.png')];
  const receipts = [{ documentId: (await payroll.payslipOf(first)).id, attachmentIds: [own.id] }];
  const input = { ...payroll.input, ...why, paidOn: '2026-12-04', attachmentIds: [shared.id], receipts };
  expect(await preparer.post('/payment-batches/paid-elsewhere', { ...input, paidOn: '2099-01-05' })).toMatchProblem(
    422,
    'PAID_IN_THE_FUTURE',
  );
  const batch = await preparer.ok('POST', '/payment-batches/paid-elsewhere', input);
  expect(batch).toMatchObject({ state: 'recorded', total: { count: 2 }, attachments: [{ id: shared.id }] });

  const worker = await customer.signInAs(first);
  const [payment] = (await worker.read('/me/payments')).items;
  expect(payment).toMatchObject({ state: 'paid', method: 'elsewhere', attachments: [{ id: own.id }] });
  expect(await worker.get(`/me/payments/${payment.id}/attachments/${shared.id}`)).toMatchProblem(404, 'NOT_FOUND');
  const { paths } = await aBundle(hr, '/evidence-bundles', {
    workerId: first.id,
    from: '2026-11-01',
    to: '2026-11-30',
  });
  expect(paths.filter((path) => /comprovante\.pdf|seu\.png|todos/.test(path))).toHaveLength(2);

  await aBenefit(hr, payroll.company, first);
  expect(await payroll.draft({ kind: 'benefit', variant: 'meal' })).toMatchObject({
    purpose: 'benefit',
    total: { amount: 77_000 },
  });
});
