import { createHash } from 'node:crypto';
import { playBank } from '../../../formats/cnab/play-bank.ts';
import type { Call } from '../../../platform/server/http/route.ts';
import { found } from '../../../platform/server/refusal.ts';
import { nextBankDay, previousBankDay } from '../../../rules/banking/business-days.ts';
import { addMonths } from '../../../rules/calendar.ts';
import { usualIofRates } from '../../../rules/loans/iof.ts';
import { simulate } from '../../../rules/loans/simulate.ts';
import { demoPayroll, papersOf, requireAssociation } from '../../association/server/index.ts';
import { payingAccountInput } from '../../banking/schemas.ts';
import { addPayingAccount, openRemittance } from '../../banking/server/index.ts';
import { type DemoStage, demoCustomers } from '../../customers/server/index.ts';
import { approveBatch, sendBatch } from '../../payments/server/index.ts';
import { signForDemo } from '../../signatures/server/index.ts';
import type { LendingRulesInput, LoanInput } from '../schemas.ts';
import { approveLoan, askForPapers } from './decide.ts';
import { addLendingRules } from './lending-rules.ts';
import { followContract } from './listeners.ts';
import { pricingOf, requireApplicant, requireOffer } from './offer.ts';
import { contractPaper } from './papers.ts';
import { applyPayoutReturn } from './payout-return.ts';
import { asPayer, preparePayout, presentPayout } from './payouts.ts';
import { requestLoan } from './request-loan.ts';

const rules: Omit<LendingRulesInput, 'validFrom'> = {
  ...{ partnerId: null, lenderKind: 'own-funds', monthlyRate: '0.01', marginShare: '0.35', terminationShare: '0.35' },
  ...{
    minAmount: 30_000,
    maxAmount: 1_500_000,
    minInstalments: 2,
    maxInstalments: 24,
    minTenureMonths: 3,
    maxOpenLoans: 3,
  },
  ...{ iofMode: 'financed', iofDailyRate: usualIofRates.daily, iofFlatRate: usualIofRates.flat },
  ...{ lateFine: '0.02', lateMonthlyRate: '0.01', dueDay: 10, payoutDays: 7 },
};

const account = {
  ...{ name: 'Itaú, associação', bank: '341', agency: '0057', account: '72192-0' },
  ...{
    street: 'Rua do Exemplo',
    streetNumber: '300',
    district: 'Centro',
    city: 'São Paulo',
    state: 'SP',
    zip: '01310100',
  },
  ...{ wallet: '109', firstOurNumber: 1, lastOurNumber: 99_999, pixKeyType: 'email', pixKey: 'associacao@example.com' },
};

const requests = {
  9010: { amount: 400_000, instalments: 12, reason: 'home-renovation', purpose: 'Trocar o telhado antes das chuvas.' },
  9008: { amount: 250_000, instalments: 10, reason: 'vehicle', purpose: 'Consertar a moto que uso para trabalhar.' },
  9001: { amount: 200_000, instalments: 12, reason: 'furniture', purpose: 'Comprar uma geladeira nova.' },
  9007: { amount: 150_000, instalments: 6, reason: 'education', purpose: 'Pagar a matrícula do curso técnico.' },
  9006: {
    amount: 600_000,
    instalments: 18,
    reason: 'debts',
    purpose: 'Quitar o cartão de crédito, que cobra mais juros.',
  },
  9003: { amount: 300_000, instalments: 12, reason: 'health', purpose: 'Tratamento dentário da minha filha.' },
} satisfies Record<number, Omit<LoanInput, 'seen'>>;
type Borrower = keyof typeof requests;

const olderLoansDay = (today: string): string => nextBankDay(`${addMonths(today.slice(0, 7), -2)}-02`);

/** Of one of the two older loans, whose payslips are published before there is any association to ask. */
export function demoInstalment(borrower: 9010 | 9008, today: string): number {
  const { amount, instalments } = requests[borrower];
  return simulate(amount, instalments, pricingOf(rules, { partner: demoPayroll }, olderLoansDay(today))).instalment;
}

interface Lending {
  stage: DemoStage;
  first: Call;
  second: Call;
  payingAccountId: string;
}

function on(day: string, call: Call): Call {
  const then = Date.parse(`${day}T13:00:00Z`);
  return {
    ...call,
    transaction: (work) =>
      call.transaction((context) => work({ ...context, now: new Date(Math.min(then, Number(context.now))) })),
  };
}

const workerOf = ({ cast, as }: DemoStage, borrower: Borrower): Promise<Call> =>
  as(found(cast.people.find(({ job }) => job?.registration === String(borrower))), 'EMPREGADO');

async function request(stage: DemoStage, borrower: Borrower, day: string): Promise<string> {
  const wanted = requests[borrower];
  return on(day, await workerOf(stage, borrower)).transaction(async (context) => {
    const { pricing } = await requireOffer(context, await requireApplicant(context));
    return (await requestLoan(context, { ...wanted, seen: simulate(wanted.amount, wanted.instalments, pricing) })).id;
  });
}

async function sign({ stage, first }: Lending, borrower: Borrower, day: string): Promise<string> {
  const id = await request(stage, borrower, day);
  await approveLoan(on(day, first), id);
  // A seal is always made now, so the loan's own history is given its day first.
  const [contract] = await on(day, first).transaction(async (association) => {
    await followContract(association, id, true, null);
    return papersOf(association, [id], contractPaper.kind);
  });
  await signForDemo(await workerOf(stage, borrower), found(contract?.signatureRequestId));
  return id;
}

async function payOut(
  { first, second, payingAccountId }: Lending,
  loanIds: string[],
  paymentDate: string,
): Promise<void> {
  const input = { loanIds, payingAccountId, paymentDate };
  const { id } = await on(paymentDate, second).transaction((association) => preparePayout(association, input));
  const remittance = await on(paymentDate, first).transaction(async (association) => {
    const payer = await asPayer(association);
    await approveBatch(payer, id, (await presentPayout(payer, id)).digest);
    await sendBatch(payer, id);
    return openRemittance(payer, found((await presentPayout(payer, id)).remittances[0]).id);
  });
  const answer = playBank(remittance.bytes);
  await applyPayoutReturn(on(paymentDate, first), answer, createHash('sha256').update(answer).digest('hex'));
}

/** Two loans that the last two payrolls should have deducted, one just paid out, and one request at each step before. */
export async function fillLoans(stage: DemoStage): Promise<void> {
  const { cast, hr, today, as } = stage;
  if (cast !== demoCustomers[0]) return;
  const staff = cast.people.filter((person) => person.account?.role === 'ASSEMAT');
  const [first, second] = [await as(found(staff[0]), 'ASSEMAT'), await as(found(staff[1]), 'ASSEMAT')];
  const { id: payingAccountId } = await hr.transaction(async (context) =>
    addPayingAccount(context, (await requireAssociation(context)).companyId, payingAccountInput.parse(account)),
  );
  const lending = { stage, first, second, payingAccountId };
  const validFrom = `${addMonths(today.slice(0, 7), -6)}-01`;
  await on(validFrom, first).transaction((association) => addLendingRules(association, { ...rules, validFrom }));

  const earlier = olderLoansDay(today);
  await payOut(lending, [await sign(lending, 9010, earlier), await sign(lending, 9008, earlier)], earlier);
  const lately = previousBankDay(today);
  await payOut(lending, [await sign(lending, 9001, lately)], lately);
  await sign(lending, 9007, today);
  const lacking = await request(stage, 9006, today);
  await first.transaction((association) =>
    askForPapers(association, lacking, 'Envie a fatura do cartão que será quitado.'),
  );
  await request(stage, 9003, today);
}
