import { eq } from 'drizzle-orm';
import type { PaymentLine } from '../../../formats/payment-sheet/read.ts';
import { writePaymentTemplate } from '../../../formats/payment-sheet/template.ts';
import { describePlace, type Problem } from '../../../formats/problem.ts';
import type { ActorContext } from '../../../platform/server/context.ts';
import type { NamedBlob } from '../../../platform/server/files/files.ts';
import { contentTypes } from '../../../platform/server/http/content-types.ts';
import { route, slowRoute } from '../../../platform/server/http/route.ts';
import { withUpload } from '../../../platform/server/http/upload.ts';
import { TaskThread } from '../../../platform/server/threads/task-thread.ts';
import { formatCpf } from '../../../rules/identity.ts';
import { fill, inEach, verbatim } from '../../../rules/language.ts';
import { fold } from '../../../rules/names.ts';
import { findPayingAccount } from '../../banking/server/index.ts';
import { contracts } from '../../workers/server/tables.ts';
import { refuse, words } from '../locales/server.ts';
import { batchShape, paymentLimits, paymentPermissions, type SheetBatchFields, sheetBatchFields } from '../schemas.ts';
import { addPayments } from './add-payments.ts';
import { chooseDestination } from './destination.ts';
import type { Payable, PayableKind } from './payable.ts';
import { loadRecords } from './records.ts';
import type { SheetTasks } from './sheet-thread.ts';
import type { BatchRow } from './tables.ts';
import { presentBatch } from './view-batch.ts';

export const sheetLines: PayableKind = { id: 'sheet-line' };

const thread = new TaskThread<SheetTasks>(import.meta.url, 'sheet-thread');
const problemsShown = 10;

function refuseProblems(problems: readonly Problem[]): never {
  const more = fill(words.moreProblems, { count: problems.length - problemsShown });
  const listed = inEach((language) =>
    [
      ...problems
        .slice(0, problemsShown)
        .map((problem) => `(${describePlace(problem, language)}) ${problem.message[language]}`),
      ...(problems.length > problemsShown ? [more[language]] : []),
    ].join(' '),
  );
  throw refuse('PAYMENT_SHEET_INVALID', { problems: listed });
}

/** A line's debt is its company, month, CPF and description: not its file or its amount, which change when it is mended. */
async function paySheet(
  context: ActorContext,
  file: NamedBlob,
  fields: SheetBatchFields,
  lines: readonly PaymentLine[],
): Promise<BatchRow> {
  const { companyId } = await findPayingAccount(context, fields.payingAccountId);
  const { period } = fields;
  const workers = new Map(
    (await loadRecords(context, eq(contracts.companyId, companyId))).map((record) => [record.cpf, record]),
  );
  const payables = lines.map(({ cpf, name, amount, description, ...bank }): Payable => {
    const worker = workers.get(cpf);
    const hasBankData = bank.bankNumber ?? bank.agency ?? bank.account ?? bank.pixKey;
    return {
      ...{ kind: sheetLines.id, period, due: amount, taxId: cpf, name: worker?.name ?? name ?? formatCpf(cpf) },
      ...{ contractId: worker?.contractId ?? null, personId: worker?.personId ?? null },
      obligation: `${sheetLines.id}:${companyId}:${period}:${cpf}:${fold(description ?? '')}`,
      title: description ? verbatim(description) : words.payment,
      given: hasBankData ? { destination: chooseDestination(bank, false), source: 'spreadsheet' } : undefined,
    };
  });
  const head = { ...fields, companyId, sheetSha256: file.sha256, title: fill(words.sheet, { name: file.name }) };
  return addPayments(context, { ...head, origin: 'spreadsheet' }, payables);
}

export const sheetRoutes = [
  route({
    method: 'GET',
    path: '/payment-sheet-template',
    summary: 'A blank spreadsheet of payments',
    access: paymentPermissions.view,
    response: 'file',
    handle: async ({ language }) => ({
      name: `${fold(words.payments[language])}.xlsx`,
      contentType: contentTypes.xlsx,
      body: writePaymentTemplate(language),
    }),
  }),
  slowRoute({
    method: 'POST',
    path: '/payment-batches/spreadsheets',
    summary: 'Draft a batch from a spreadsheet. One unreadable row refuses the whole file',
    access: paymentPermissions.prepare,
    upload: sheetBatchFields,
    response: batchShape,
    status: 201,
    async handle(call) {
      const { blobs } = call.services;
      const expected = { fields: sheetBatchFields, maxBytes: paymentLimits.sheetMegabytes * 1024 ** 2 };
      return withUpload(call, expected, async (file, fields) => {
        const { lines, problems } = await thread.call('read', await blobs.read(file.key));
        await blobs.remove(file.key);
        if (problems.length > 0) refuseProblems(problems);
        return call.transaction(async (context) => presentBatch(context, await paySheet(context, file, fields, lines)));
      });
    },
  }),
];
