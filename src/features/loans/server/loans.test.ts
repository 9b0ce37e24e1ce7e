import { and, getTableName } from 'drizzle-orm';
import { beforeAll, describe, expect, test } from 'vitest';
import { aMember, aPartner, applyAs } from '../../../../test/association.ts';
import { anAttachment } from '../../../../test/attachments.ts';
import { aForm, eventually } from '../../../../test/client.ts';
import {
  aBorrower,
  aLoanRequest,
  answerPayout,
  aPayout,
  approvalBy,
  aRunningLoan,
  aSignedLoan,
  loanRequestOf,
  monthAt,
  purpose,
  sendPayout,
  theLender,
  todayAt,
  usualRules,
} from '../../../../test/loans.ts';
import { aPayslip, aSlip, publishPayroll, publishSecond } from '../../../../test/payroll.ts';
import { hasPdfTools, visibleText } from '../../../../test/pdf-tools.ts';
import { aPortal } from '../../../../test/portal.ts';
import { sendBackAs, signAs } from '../../../../test/signatures.ts';
import { aWorker } from '../../../../test/workers.ts';
import { onBehalfOf } from '../../../platform/server/actor.ts';
import { confidentialRows } from '../../../platform/server/confidential-rows.ts';
import { nextBankDay } from '../../../rules/banking/business-days.ts';
import { addDays, formatDay } from '../../../rules/calendar.ts';
import { daysBetween } from '../../../rules/loans/dates.ts';
import { formatAmount } from '../../../rules/money.ts';
import { grantRole } from '../../access/server/index.ts';
import { atAssociation } from '../../association/server/index.ts';
import { takeUp } from './decide.ts';
import { expireIfIdle } from './expire.ts';
import { creditInstalments } from './instalments.ts';
import { withdraw } from './withdraw.ts';

const portal = aPortal();
let customer;
let partner;
let lender;
let staff;

beforeAll(async () => {
  lender = await theLender(portal);
  staff = lender.staff;
  customer = await portal.aCustomer();
  partner = await aPartner(portal, customer);
});

const note = { note: 'Envie o orçamento do dentista.' };
const reason = { reason: 'Conferido no extrato do banco.' };
const ownLoan = (client, { id }) => client.read(`/me/loans/${id}`);
const obstacleOf = async (client) => (await client.read('/me/loan-offer')).obstacle?.code;

describe('the margin', () => {
  test('comes from the middle of three payslips, without overtime, and says how', async () => {
    const { worker, client } = await aMember(portal, customer);
    expect(await obstacleOf(client)).toBe('LOAN_NO_PAYSLIP');
    const slip = (months, absence) =>
      aSlip(customer.company, worker, {
        period: monthAt(portal, months),
        items: [
          { code: '1', description: 'SALARIO', earning: 300_000 },
          { code: '2', description: 'HORAS EXTRAS', earning: 50_000 },
          { code: '3', description: 'FALTAS', deduction: absence },
          { code: '4', description: 'PLANO DE SAUDE', deduction: 20_000 },
          { code: '5', description: 'EMPRESTIMO CONSIGNADO BANCO', deduction: 10_000 },
          { code: '998', description: 'INSS', deduction: 30_000 },
        ],
      });
    await publishPayroll(customer.hr, [slip(-3, 1000), slip(-2, 10_000), slip(-1, 200_000)]);

    expect((await client.read('/me/loan-offer')).margin).toMatchObject({
      ...{ period: monthAt(portal, -2), months: 3, earnings: 300_000, available: 260_000 },
      ...{ limit: 91_000, otherLenders: 10_000, free: 81_000 },
      leftOut: [{ description: 'HORAS EXTRAS', amount: 50_000 }],
    });
  });

  test('refuses what does not fit, saying what would, and holds against requests made at once', async () => {
    const { client } = await aBorrower(portal, customer);
    const tooMuch = await loanRequestOf(client, { amount: 1_000_000, instalments: 6 });
    const refused = await client.post('/me/loans', tooMuch);
    const { wouldFit } = await client.read('/me/loan-simulation?amount=1000000&instalments=6');

    expect(refused).toMatchProblem(422, 'LOAN_OVER_MARGIN');
    expect(refused.body.detail).toContain(`${formatAmount(wouldFit[0].amount)} em 6x`);
    expect(wouldFit[1]).toEqual({ amount: 1_000_000, instalments: 12 });
    expect(await client.post('/me/loans', { ...tooMuch, amount: 100 })).toMatchProblem(422, 'LOAN_AMOUNT_OUT_OF_RANGE');
    expect(await client.post('/me/loans', { ...tooMuch, instalments: 25 })).toMatchProblem(
      422,
      'LOAN_TERM_OUT_OF_RANGE',
    );
    expect(await client.post('/me/loans', { ...tooMuch, purpose: 'Curto demais' })).toMatchProblem(
      400,
      'INVALID_INPUT',
    );

    const most = await loanRequestOf(client, wouldFit[0]);
    const answers = await Promise.all([1, 2, 3].map(() => client.post('/me/loans', most)));
    expect(answers.map(({ status }) => status).sort()).toEqual([201, 422, 422]);
    expect((await client.read('/me/loan-offer')).margin.reserved).toBe(most.seen.instalment);

    await client.ok('POST', `/me/loans/${answers.find(({ status }) => status === 201).body.id}/withdrawal`);
    expect((await client.read('/me/loan-offer')).margin.free).toBe(94_500);
  });

  test('is checked again at approval', async () => {
    const { worker, client } = await aBorrower(portal, customer);
    const { id } = await aLoanRequest(client);
    await publishSecond(
      customer.hr,
      [aSlip(customer.company, worker, { period: monthAt(portal, -1), salary: 90_000 })],
      'correction',
    );

    expect(await staff.read(`/loans/${id}`)).toMatchObject({ margin: { limit: 28_350 }, can: { approve: false } });
    expect(await staff.post(`/loans/${id}/approval`)).toMatchProblem(422, 'LOAN_OVER_MARGIN');
    await staff.ok('POST', `/loans/${id}/denial`, note);
    expect((await ownLoan(client, { id })).history[0]).toMatchObject({ kind: 'denied', ...note });
  });
});

test("rules are dated, a partner's own come first, and a request keeps those that it saw", async () => {
  const company = await customer.aCompany('Com regras próprias');
  const { id: partnerId } = await aPartner(portal, { ...customer, company });
  const { client } = await aBorrower(portal, { ...customer, company });
  const [earlier, seen] = [await aLoanRequest(client), await loanRequestOf(client)];
  const add = (rules) =>
    staff.post('/lending-rules', { ...usualRules, partnerId, validFrom: todayAt(portal), ...rules });

  expect(await add({ validFrom: '2020-01-01' })).toMatchProblem(422, 'LENDING_RULES_IN_THE_PAST');
  expect(await add({ marginShare: '0.5' })).toMatchProblem(400, 'INVALID_INPUT');
  expect((await add({ monthlyRate: '0.03', validFrom: addDays(todayAt(portal), 9) })).body.standing).toBe('planned');
  await add({ monthlyRate: '0.02' });
  expect(await client.post('/me/loans', seen)).toMatchProblem(409, 'LOAN_TERMS_CHANGED');
  expect((await client.read('/me/loan-offer')).terms.pricing.monthlyRate).toBe('0.02');
  expect((await ownLoan(client, earlier)).simulation).toEqual(earlier.simulation);

  await add({ maxOpenLoans: 1 });
  expect(await obstacleOf(client)).toBe('TOO_MANY_LOANS');
  const { client: newcomer } = await aMember(
    portal,
    { ...customer, company },
    { admissionDate: addDays(todayAt(portal), -20) },
  );
  expect(await obstacleOf(newcomer)).toBe('LOAN_TENURE_SHORT');
});

test('a request waits for the membership, then for papers, and ends when its contract is sent back', async () => {
  const worker = await aWorker(customer.hr, customer.company);
  const client = await customer.signInAs(worker);
  await aPayslip(customer.hr, customer.company, worker, { period: monthAt(portal, -1) });
  expect(await obstacleOf(client)).toBe('LOAN_NEEDS_MEMBERSHIP');
  const membershipId = await applyAs(client);
  const loan = await aLoanRequest(client);
  const path = `/loans/${loan.id}`;
  const states = [loan.state];
  async function after(step) {
    await step;
    states.push((await ownLoan(client, loan)).state);
  }

  expect(await staff.post(`${path}/approval`)).toMatchProblem(409, 'LOAN_WRONG_STATE');
  await after(staff.ok('POST', `/association/members/${membershipId}/approval`));
  await after(staff.ok('POST', `${path}/analysis`));
  await after(staff.ok('POST', `${path}/paper-requests`, note));
  expect(await client.post(`/me${path}/papers`, {})).toMatchProblem(400, 'LOAN_PAPERS_EMPTY');
  await after(client.ok('POST', `/me${path}/papers`, { attachmentIds: [(await anAttachment(client)).id] }));
  await after(staff.ok('POST', `${path}/approval`));
  await after(sendBackAs(client, (await ownLoan(client, loan)).signatureRequestId));
  expect(states).toEqual([
    'waiting-to-join',
    'waiting',
    'under-analysis',
    'waiting-documentation',
    'under-analysis',
    'approved',
    'refused',
  ]);

  const seen = await staff.read(path);
  const clerk = await lender.operator.aStaffMember({
    role: 'ASSEMAT',
    permissions: ['loans.view', 'association.papers'],
  });
  const withheld = await clerk.read(path);
  expect(seen).toMatchObject({ purpose, papers: [{ name: 'foto.png' }] });
  expect(withheld).toMatchObject({ purpose: null, papers: [] });
  expect(JSON.stringify(withheld)).not.toContain('dentista');
  expect(await clerk.get(`/association/papers/${seen.papers[0].id}/file`)).toMatchProblem(404, 'NOT_FOUND');
});

test('a request expires after 30 days without a move, and one given up during its seal stays given up', async () => {
  const { client } = await aBorrower(portal, customer);
  const afterDays = (days, work) =>
    portal.within(lender.customerId, (association) =>
      work({ ...association, now: new Date(portal.now() + days * 86_400_000) }),
    );
  const idle = await aLoanRequest(client);
  await staff.ok('POST', `/loans/${idle.id}/approval`);
  await afterDays(29, (association) => expireIfIdle(association, idle.id));
  expect((await ownLoan(client, idle)).stage).toBe('awaiting-signature');
  for (const days of [31, 62]) await afterDays(days, (association) => expireIfIdle(association, idle.id));
  const { history, ...expired } = await ownLoan(client, idle);
  expect(expired).toMatchObject({ state: 'denied', signatureRequestId: null });
  expect(history.map(({ kind }) => kind)).toEqual(['expired', 'approved', 'requested']);

  const { id } = await aLoanRequest(client);
  await staff.ok('POST', `/loans/${id}/approval`);
  const { signatureRequestId } = await ownLoan(client, { id });
  await signAs(client, signatureRequestId);
  await client.ok('POST', `/me/loans/${id}/withdrawal`);
  await eventually(async () => (await client.read(`/me/signings/${signatureRequestId}`)).can.download);
  expect((await ownLoan(client, { id })).state).toBe('refused');
  expect((await client.read('/me/loan-offer')).margin.reserved).toBe(0);
});

test('a termination calls off a loan that has not been paid out, and leaves a running one owed', async () => {
  const { id, worker, client } = await aBorrower(portal, customer);
  const [running, unpaid] = [await aRunningLoan(portal, client), await aSignedLoan(portal, client)];
  const termination = { day: addDays(todayAt(portal), -1), reason: 'dismissal' };
  await customer.hr.ok('PUT', `/contracts/${worker.contractId}/termination`, termination);
  await eventually(async () => (await staff.read(`/association/members/${id}`)).state === 'ended');

  expect((await ownLoan(client, unpaid)).history[0].kind).toBe('lapsed');
  expect(await ownLoan(client, running)).toMatchObject({ stage: 'running', open: running.open });
});

describe('a signed loan', () => {
  let member;
  beforeAll(async () => {
    member = await aBorrower(portal, customer);
  });

  test("keeps the simulation's figures, and runs once a second person and the bank agree", async () => {
    const { client } = member;
    const { seen } = await loanRequestOf(client);
    const loan = await aSignedLoan(portal, client);
    expect(loan.simulation).toEqual(seen);

    const payout = await aPayout(portal, [loan]);
    await expect(aPayout(portal, [loan])).rejects.toThrow('NOT_PAYABLE');
    expect(
      await staff.post(`/loan-payouts/${payout.id}/approval`, await approvalBy(portal, staff, payout)),
    ).toMatchObject({ body: { code: 'SECOND_PERSON_REQUIRED' } });
    const sent = await sendPayout(portal, payout);
    expect(await client.post(`/me/loans/${loan.id}/withdrawal`)).toMatchProblem(409, 'LOAN_PAYOUT_AT_BANK');
    expect(await staff.post('/loan-payout-returns', aForm('não é um retorno', 'x.ret'))).toMatchProblem(
      422,
      'LOAN_RETURN_UNREADABLE',
    );
    expect((await answerPayout(portal, sent)).lines).toMatchObject([{ outcome: 'applied' }]);
    expect((await answerPayout(portal, sent)).lines).toMatchObject([{ outcome: 'unchanged' }]);

    const running = await ownLoan(client, loan);
    expect(running).toMatchObject({ stage: 'running', open: seen.total });
    expect(running.schedule).toMatchObject(seen.rows.map(({ dueOn, amount }) => ({ dueOn, amount })));
    expect(await staff.post(`/association/members/${member.id}/ending`, reason)).toMatchProblem(
      409,
      'MEMBER_HAS_LOANS',
    );

    const credit = (sign) =>
      portal.within(lender.customerId, (association) =>
        creditInstalments(
          association,
          running.schedule.map(({ id, amount }) => ({ instalmentId: id, paid: sign * amount })),
          todayAt(portal),
        ),
      );
    expect(await credit(1)).toMatchObject([{ stage: 'settled' }]);
    await expect(credit(1)).rejects.toThrow();
    expect(await credit(-1)).toMatchObject([{ stage: 'running' }]);
    await credit(1);
  });

  test.skipIf(!hasPdfTools)('has those figures in its sealed contract, and not its reason', async () => {
    const [{ id }] = (await member.client.read('/me/loans')).items;
    const { simulation } = await ownLoan(member.client, { id });
    const [paper] = (await staff.read(`/association/papers?membershipId=${member.id}&kind=loan-contract`)).items;
    const contract = visibleText(await staff.read(`/association/papers/${paper.id}/file`));

    for (const figure of ['received', 'iof', 'interest', 'total', 'instalment'])
      expect(contract).toContain(formatAmount(simulation[figure]));
    for (const { dueOn } of simulation.rows) expect(contract).toContain(formatDay(dueOn));
    expect(contract).toContain(`${simulation.cetYearPercent.replace('.', ',')}%`);
    expect(contract).not.toMatch(/dentário|saúde/i);
  });

  test('that comes back from the bank is paid again, and a late payout moves dates but no amount', async () => {
    const { client } = member;
    const loan = await aSignedLoan(portal, client);
    const first = await sendPayout(portal, await aPayout(portal, [loan]));
    await answerPayout(portal, first);
    await answerPayout(portal, first, () => 'DV');
    expect(await ownLoan(client, loan)).toMatchObject({ stage: 'awaiting-payout', schedule: [] });

    await staff.ok('POST', `/loan-payout-payments/${first.payments[0].id}/cancellation`, reason);
    const { payoutOn, firstDueOn, rows } = loan.simulation;
    const late = nextBankDay(addDays(payoutOn, 5));
    await answerPayout(portal, await sendPayout(portal, await aPayout(portal, [loan], late)));

    const { schedule, history } = await ownLoan(client, loan);
    expect(schedule.map(({ amount }) => amount)).toEqual(rows.map(({ amount }) => amount));
    expect(schedule[0].dueOn).toBe(rows[1].dueOn);
    expect(daysBetween(late, schedule[0].dueOn)).toBeGreaterThanOrEqual(daysBetween(payoutOn, firstDueOn));
    expect(history[0].kind).toBe('put-off');
  });

  test('can be taken back for seven days, by returning only what was received', async () => {
    const { client, worker } = member;
    const loan = await aRunningLoan(portal, client, { amount: 50_000 });
    const tooLate = portal.within(customer.customerId, async (context) => {
      const { actor } = await onBehalfOf(context, worker.id, 'EMPREGADO');
      const now = new Date(portal.now() + 8 * 86_400_000);
      return atAssociation({ ...context, actor, now }, (association) => withdraw(association, loan.id));
    });
    await expect(tooLate).rejects.toThrow('LOAN_WITHDRAWAL_OVER');

    const withdrawn = await client.ok('POST', `/me/loans/${loan.id}/withdrawal`);
    expect(withdrawn).toMatchObject({ stage: 'running', open: 50_000, can: { withdraw: false } });
    expect(withdrawn.schedule.filter(({ open }) => open > 0)).toMatchObject([
      { period: null, dueOn: addDays(todayAt(portal), 7) },
    ]);
  });

  test('given up while in a batch is not sent', async () => {
    const loan = await aSignedLoan(portal, member.client, { amount: 50_000 });
    const payout = await aPayout(portal, [loan]);
    await member.client.ok('POST', `/me/loans/${loan.id}/withdrawal`);

    await expect(sendPayout(portal, payout)).rejects.toThrow('PAYMENTS_CHANGED');
    expect((await staff.ok('POST', `/loan-payouts/${payout.id}/cancellation`, reason)).state).toBe('cancelled');
  });
});

test('an employee of the operator borrows unseen by its HR and finance, and never decides their own loan', async () => {
  const { operator, second } = lender;
  await aPartner(portal, operator);
  const { worker, client } = await aBorrower(portal, operator);
  const finance = await operator.aStaffMember({ role: 'FINANCEIRO' });
  const loan = await aSignedLoan(portal, client);
  const payout = await sendPayout(portal, await aPayout(portal, [loan]));
  await answerPayout(portal, payout);
  const pending = await aLoanRequest(client);

  for (const path of ['/payments', '/payment-batches', '/remittances', '/bank-returns'])
    expect((await finance.read(path)).items, path).toEqual([]);
  for (const path of [
    `/payment-batches/${payout.id}`,
    `/payments/${payout.payments[0].id}`,
    `/remittances/${payout.remittances[0].id}/file`,
  ])
    expect(await finance.get(path), path).toMatchProblem(404, 'NOT_FOUND');
  expect((await finance.read('/me/notifications')).items.map(({ type }) => type)).toEqual(['login-changed']);
  expect((await client.read('/me/payments')).items).toEqual([]);
  expect(await staff.get('/payments')).toMatchProblem(403, 'FORBIDDEN');
  const actions = (await operator.hr.read('/audit-entries?limit=200')).items.map(({ action }) => action);
  expect(actions.filter((action) => /^(loan|lending|payment|remittance)/.test(action))).toEqual([]);
  const exported = await portal.within(operator.customerId, async (context) => {
    const hr = await onBehalfOf(context, operator.hr.personId, 'RH');
    const guards = confidentialRows
      .in(portal.services)
      .filter(({ table }) => /^(loan|lending|payment|remittance)/.test(getTableName(table)));
    const counts = {};
    for (const { table } of guards) {
      const conditions = guards.filter((guard) => guard.table === table).map(({ readable }) => readable(hr));
      counts[getTableName(table)] = await context.db.$count(table, and(...conditions));
    }
    return counts;
  });
  expect(exported).toMatchObject({
    loans: 0,
    loan_purposes: 0,
    payments: 0,
    payment_batches: 0,
    payment_events: 0,
    remittances: 0,
  });

  const { client: stranger } = await aMember(portal, customer);
  expect(await stranger.get(`/me/loans/${loan.id}`)).toMatchProblem(404, 'NOT_FOUND');
  expect(await stranger.post(`/me/loans/${pending.id}/withdrawal`)).toMatchProblem(404, 'NOT_FOUND');
  expect((await second.read(`/loans?partnerId=${partner.id}&search=${loan.code}`)).items).toEqual([]);

  await portal.within(operator.customerId, (context) => grantRole(context, worker.id, { role: 'ASSEMAT' }));
  const deciding = portal.within(operator.customerId, async (context) =>
    takeUp(await onBehalfOf(context, worker.id, 'ASSEMAT'), pending.id),
  );
  await expect(deciding).rejects.toThrow('OWN_LOAN');
});
