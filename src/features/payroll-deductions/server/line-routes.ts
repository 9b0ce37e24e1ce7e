import { eq, gt, type SQL } from 'drizzle-orm';
import { z } from 'zod';
import { may } from '../../../platform/server/actor.ts';
import { audit } from '../../../platform/server/audit/audit.ts';
import type { ActorContext } from '../../../platform/server/context.ts';
import { byId, equalsIfGiven, hasWords, ofCustomer } from '../../../platform/server/database/conditions.ts';
import { mapPage, type Order, readPage } from '../../../platform/server/database/page.ts';
import { idParams, route, slowRoute } from '../../../platform/server/http/route.ts';
import { found } from '../../../platform/server/refusal.ts';
import { type Page, pageOf } from '../../../platform/shared/paging.ts';
import { formatDay } from '../../../rules/calendar.ts';
import { centavos } from '../../../rules/money.ts';
import { percentOf } from '../../../rules/rate.ts';
import { atAssociation, findMember, isOwnMembership } from '../../association/server/index.ts';
import { memberships } from '../../association/server/tables.ts';
import { exportFormatField } from '../../reports/schemas.ts';
import { type Dataset, exportDataset } from '../../reports/server/index.ts';
import { columns, refuse, words } from '../locales/server.ts';
import { deductionPermissions, type Line, type LinesQuery, lineShape, linesQuery, resultInput } from '../schemas.ts';
import { lockFiles } from './files.ts';
import { findFile } from './find-file.ts';
import { codeOf, reconcile } from './reconcile.ts';
import { type DeductionLine, deductionLines } from './tables.ts';

type Listed = Line & { cpf: string; period: string; companyTaxId: string };

const byName: Order = [
  [memberships.foldedName, 'asc'],
  [deductionLines.kind, 'asc'],
  [deductionLines.id, 'asc'],
];

async function pageOfLines(
  context: ActorContext,
  fileId: string,
  query: LinesQuery,
  only?: SQL,
): Promise<Page<Listed>> {
  const { file, partner } = await findFile(context, fileId);
  const { name, registration, cpf, personId, foldedName } = memberships;
  const filters = [
    eq(deductionLines.fileId, file.id),
    equalsIfGiven(deductionLines.state, query.state),
    query.search ? hasWords(foldedName, query.search) : undefined,
  ];
  const page = await atAssociation(context, (association) =>
    readPage(association, query, byName, ({ cursor, after }) =>
      association.db
        .select({ cursor, line: deductionLines, member: { name, registration, cpf, personId } })
        .from(deductionLines)
        .innerJoin(memberships, ofCustomer(association, memberships, eq(memberships.id, deductionLines.membershipId)))
        .where(ofCustomer(association, deductionLines, ...filters, only, after))
        .$dynamic(),
    ),
  );
  const manages = may(context.actor, deductionPermissions.manage);
  return mapPage(page, ({ line, member }) => ({
    ...{
      ...line,
      ...member,
      itemCode: codeOf(file, line.kind),
      period: file.period,
      companyTaxId: partner.companyTaxId,
    },
    enteredByName: line.fromPayslip ? null : line.enteredByName,
    can: { enter: manages && !line.fromPayslip && member.personId !== context.actor.personId },
  }));
}

export const listLinesRoute = route({
  method: 'GET',
  path: '/deduction-files/:id/lines',
  summary: 'What each member was to have deducted, and what their payslips show',
  access: deductionPermissions.view,
  params: idParams,
  query: linesQuery,
  response: pageOf(lineShape),
  handle: (context, { params, query }) => pageOfLines(context, params.id, query),
});

export const payrollFile: Dataset<{ id: string }, Listed> = {
  id: 'payroll-deductions',
  title: words.file,
  permission: deductionPermissions.view,
  columns: [
    { header: columns.taxId, type: 'text', width: 16, inPdf: 'omitted', value: (line) => line.companyTaxId },
    { header: columns.period, type: 'text', width: 12, inPdf: 'omitted', value: (line) => formatDay(line.period) },
    { header: columns.registration, type: 'text', width: 12, value: (line) => line.registration },
    { header: columns.cpf, type: 'text', width: 13, value: (line) => line.cpf },
    { header: columns.name, type: 'text', width: 36, value: (line) => line.name },
    { header: columns.code, type: 'text', width: 10, value: (line) => line.itemCode },
    { header: columns.amount, type: 'money', width: 13, value: (line) => line.asked },
    { header: columns.limit, type: 'text', width: 22, value: ({ limitShare }) => limitShare && percentOf(limitShare) },
  ],
  async describe(context, { id }) {
    const { file, partner } = await findFile(context, id);
    return `${partner.companyName} · ${formatDay(file.period)}`;
  },
  read: (context, { id }, page) => pageOfLines(context, id, page, gt(deductionLines.asked, centavos(0))),
};

export const downloadFileRoute = slowRoute({
  method: 'GET',
  path: '/deduction-files/:id/file',
  summary: 'The file that payroll imports: a row for each worker and item',
  access: deductionPermissions.view,
  params: idParams,
  query: z.object({ format: exportFormatField }),
  response: 'file',
  async handle(call, { params: { id }, query: { format } }) {
    const { file, partner } = await call.transaction((context) => findFile(context, id));
    const reply = await exportDataset(call, payrollFile, { id }, format);
    return { ...reply, name: `consignacoes-${partner.companyTaxId}-${file.period}.${format}` };
  },
});

async function readLine(association: ActorContext, id: string): Promise<DeductionLine> {
  const [line] = await association.db
    .select()
    .from(deductionLines)
    .where(byId(association, deductionLines, id));
  return found(line);
}

export const enterResultRoute = route({
  method: 'PUT',
  path: '/deduction-lines/:id/result',
  summary: 'Say, with a reason, what was deducted where no payslip does. A payslip that comes later prevails',
  access: deductionPermissions.manage,
  params: idParams,
  body: resultInput,
  async handle(association, { params: { id }, body: { deducted, reason } }) {
    const { fileId } = await readLine(association, id);
    await lockFiles(association, (await findFile(association, fileId)).partner);
    const [line, { file, partner }] = [await readLine(association, id), await findFile(association, fileId)];
    const member = await findMember(association, line.membershipId);
    if (await isOwnMembership(association, member)) throw refuse('OWN_DEDUCTION');
    if (line.fromPayslip) throw refuse('PAYSLIP_ANSWERED');
    await association.db
      .update(deductionLines)
      .set({ entered: centavos(deducted), enteredByName: association.actor.name })
      .where(byId(association, deductionLines, id));
    const after = { member: member.name, amount: deducted, reason };
    await audit(association, { action: 'deduction-file.result-entered', subjectId: file.id, after });
    await reconcile(association, partner, file);
  },
});
