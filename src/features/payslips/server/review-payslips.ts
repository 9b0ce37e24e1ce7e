import type { z } from 'zod';
import type { PayslipRecord } from '../../../formats/records.ts';
import { audit } from '../../../platform/server/audit/audit.ts';
import type { ActorContext } from '../../../platform/server/context.ts';
import { findFile } from '../../../platform/server/files/files.ts';
import { idParams, route, slowRoute } from '../../../platform/server/http/route.ts';
import { found } from '../../../platform/server/refusal.ts';
import { idField } from '../../../platform/shared/fields.ts';
import { pageOf } from '../../../platform/shared/paging.ts';
import { formatCpf } from '../../../rules/identity.ts';
import { contentFor, makePdf } from '../../deliveries/server/index.ts';
import { recordsQuery } from '../../imports/schemas.ts';
import { decideRecords, findImport, findRecords, listRecords, type StagedRecord } from '../../imports/server/index.ts';
import { refuse } from '../locales/server.ts';
import { decisionInput, payslipPermissions, reviewedPayslipShape } from '../schemas.ts';
import { isSomeoneElses } from './identify-worker.ts';
import { payslipImport } from './payslip-import.ts';
import { payslipKind } from './payslip-kind.ts';
import { type Decision, draftOf, type Plan } from './plan.ts';
import { loadRegister } from './register.ts';

type Staged = StagedRecord<PayslipRecord, Plan, Decision>;

export const reviewPayslipsRoute = route({
  method: 'GET',
  path: '/imports/:id/payslips',
  summary: 'Who gets which payslip of an import, in file order',
  access: payslipPermissions.import,
  params: idParams,
  query: recordsQuery,
  response: pageOf(reviewedPayslipShape),
  handle: (context, { params, query }) =>
    listRecords(context, payslipImport, {
      importId: params.id,
      query,
      present: ({ record, plan }) => ({
        ...plan,
        file: record,
        deliveredAs: record.ownsPages ? ('pages' as const) : ('items' as const),
        second: plan.place === 'first' ? null : plan.place === 'additional' ? plan.place : ('correction' as const),
      }),
    }),
});

async function requireRightWorker(context: ActorContext, record: PayslipRecord, contractId: string): Promise<void> {
  const register = await loadRegister(context, [record], [contractId]);
  const chosen = found(register.byId(contractId));
  if (isSomeoneElses(register, record, chosen))
    throw refuse('SOMEONE_ELSES', { cpf: formatCpf(record.cpf ?? ''), name: chosen.name });
}

async function decide(context: ActorContext, { record, plan, decision }: Staged, said: Decision): Promise<Decision> {
  if (said.contractId) await requireRightWorker(context, record, said.contractId);
  // An answer about a second sheet holds only for the worker, month and type that it was given for.
  const moved = said.contractId ?? said.period ?? said.sheetType;
  const earlier = moved ? { ...decision, second: undefined, replacesId: undefined } : decision;
  // A correction names the very version that HR saw, so that one published meanwhile is not replaced unseen.
  const sole = said.second === 'correction' && plan.existing.length === 1 ? { replacesId: plan.existing[0]?.id } : {};
  return { ...earlier, ...sole, ...said };
}

export function decidePayslips(
  context: ActorContext,
  importId: string,
  { recordIds, ...said }: z.output<typeof decisionInput>,
): Promise<void> {
  if (said.contractId && recordIds.length > 1) throw refuse('ONE_WORKER_AT_A_TIME');
  return decideRecords(context, payslipImport, {
    importId,
    recordIds,
    decide: (staged) => decide(context, staged, said),
  });
}

export const decidePayslipsRoute = route({
  method: 'POST',
  path: '/imports/:id/payslip-decisions',
  summary: 'Resolve payslips under review: their worker, month or type; correction or additional; totals as they are',
  access: payslipPermissions.import,
  params: idParams,
  body: decisionInput,
  handle: (context, { params, body }) => decidePayslips(context, params.id, body),
});

export const previewPayslipRoute = slowRoute({
  method: 'GET',
  path: '/imports/:id/payslips/:recordId/pdf',
  summary: 'The PDF that the worker will get',
  access: payslipPermissions.import,
  params: idParams.extend({ recordId: idField }),
  response: 'file',
  async handle(call, { params }) {
    const printable = await call.transaction(async (context) => {
      const source = await findImport(context, params.id);
      const [staged] = await findRecords(context, payslipImport, source, [params.recordId]);
      const draft = found(staged && draftOf(staged.record, staged.plan));
      const file = source.fileId ? await findFile(context, source.fileId) : undefined;
      await audit(context, { action: 'import.payslip-previewed', subjectId: source.id, personId: draft.to.workerId });
      return { content: contentFor(payslipKind, draft, file?.sha256), pagesKey: file?.key ?? null };
    });
    return makePdf(call.services, payslipKind, printable);
  },
});
