import { eq } from 'drizzle-orm';
import type { Outcomes } from '../../../formats/cnab/play-bank.ts';
import type { ActorContext } from '../../../platform/server/context.ts';
import type { Call } from '../../../platform/server/http/route.ts';
import { found } from '../../../platform/server/refusal.ts';
import { makeItauBoleto } from '../../../rules/banking/boleto.ts';
import { nextBankDay, previousBankDay } from '../../../rules/banking/business-days.ts';
import { addDays, addMonths } from '../../../rules/calendar.ts';
import { demoAttachment } from '../../attachments/server/index.ts';
import { applyDemoReturn, payingAccountsOf } from '../../banking/server/index.ts';
import { loadEmployers } from '../../companies/server/index.ts';
import { type DemoStage, demoCustomers } from '../../customers/server/index.ts';
import { reviseBankData } from '../../workers/server/index.ts';
import { contracts } from '../../workers/server/tables.ts';
import type { DocumentGroup } from '../schemas.ts';
import { approveBatch, submitBatch } from './decide.ts';
import { payBoletos } from './pay-boletos.ts';
import { payDocuments } from './pay-documents.ts';
import { payElsewhere } from './pay-elsewhere.ts';
import { remittancesOf } from './paying-account.ts';
import { loadRecords } from './records.ts';
import { review } from './review.ts';
import { sendBatch } from './send-batch.ts';

interface Finance {
  /** The listed account, who approves. */
  first: Call;
  second: Call;
  payingAccountId: string;
}

/** Prepared, approved and sent early on its day, and answered by the bank. `byWorker` has the bank's codes by registration. */
async function payMonth(
  stage: DemoStage,
  finance: Finance,
  group: DocumentGroup,
  byWorker: Record<string, string> = {},
): Promise<void> {
  const usual = previousBankDay(`${addMonths(group.period, 1)}-05`);
  const paymentDate = usual < stage.today ? usual : previousBankDay(addDays(stage.today, -1));
  const then = (context: ActorContext): ActorContext => ({ ...context, now: new Date(`${paymentDate}T11:00:00Z`) });
  const batch = await finance.second.transaction(async (context) => {
    const { id } = await payDocuments(then(context), {
      ...group,
      paymentDate,
      payingAccountId: finance.payingAccountId,
    });
    return submitBatch(then(context), id);
  });
  const { files, rows } = await finance.first.transaction(async (context) => {
    const reviewed = await review(context, batch);
    await approveBatch(then(context), batch.id, reviewed.digest);
    return { rows: reviewed.rows, files: await remittancesOf(context, await sendBatch(then(context), batch.id)) };
  });
  const registrationOf = (cpf: string): string =>
    stage.cast.people.find((one) => one.cpf === cpf)?.job?.registration ?? '';
  const outcomes: Outcomes = Object.fromEntries(
    rows.map(({ reference, taxId }) => [reference, byWorker[registrationOf(taxId)] ?? '00']),
  );
  for (const { id } of files) await applyDemoReturn(finance.first, id, outcomes);
}

export async function fillPayments(stage: DemoStage): Promise<void> {
  const { cast, hr, today, as } = stage;
  if (cast !== demoCustomers[0]) return;
  const staff = cast.people.filter(({ account }) => account?.role === 'FINANCEIRO');
  const [first, second] = [await as(found(staff[0]), 'FINANCEIRO'), await as(found(staff[1]), 'FINANCEIRO')];
  const employers = await hr.transaction(loadEmployers);
  const [factory = '', services = ''] = cast.companies.map(
    ({ taxId }) => employers.all.find((one) => one.taxId === taxId)?.id,
  );
  const payingAccountId = found((await first.transaction((context) => payingAccountsOf(context, factory)))[0]).id;
  const payroll = (companyId: string, monthsAgo: number): DocumentGroup => ({
    ...{ kind: 'payslip', companyId, variant: 'monthly' },
    period: addMonths(today.slice(0, 7), -monthsAgo),
  });

  for (const group of [payroll(factory, 3), payroll(services, 3), payroll(services, 2)]) {
    const { id } = await demoAttachment(second, `Extrato da folha ${group.period}`, 'Folha paga pelo site do banco.');
    const paidOn = previousBankDay(`${addMonths(group.period, 1)}-05`);
    const how = { paidOn, reason: 'Paga pelo site do banco, antes da integração.', attachmentIds: [id], receipts: [] };
    await second.transaction((context) => payElsewhere(context, { ...group, ...how }));
  }
  const finance = { first, second, payingAccountId };
  await payMonth(stage, finance, payroll(factory, 2));
  await payMonth(stage, finance, payroll(factory, 1), { 9004: 'RJAN', 9007: 'DV' });

  await hr.transaction(async (context) => {
    const [record] = await loadRecords(context, eq(contracts.registration, '9003'));
    const changed = { bankName: 'Nubank', bankNumber: '260', agency: '0001', account: '4821937-5' };
    await reviseBankData(context, found(record).contractId, changed);
  });
  const sending = { payingAccountId, paymentDate: nextBankDay(addDays(today, 3)) };
  await second.transaction(async (context) => {
    const { id } = await payDocuments(context, {
      ...payroll(factory, 1),
      kind: 'benefit',
      variant: 'meal',
      ...sending,
    });
    await submitBatch(context, id);
  });
  const title = { agency: '0057', account: '72192', wallet: '109', ourNumber: 4512 };
  const { typedLine: line } = makeItauBoleto({ ...title, dueDate: addDays(today, 10), amount: 128_490 });
  const supplier = { name: 'Uniformes Fictícios Ltda', taxId: '11444777000161', description: 'Uniformes, nota 4512' };
  await first.transaction((context) => payBoletos(context, { ...sending, boletos: [{ ...supplier, line }] }));
}
