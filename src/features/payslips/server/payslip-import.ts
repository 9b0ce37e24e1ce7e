import type { PayslipRecord } from '../../../formats/records.ts';
import { found } from '../../../platform/server/refusal.ts';
import { discardBatch, publishBatch, stageDeliveries, withdrawImport } from '../../deliveries/server/index.ts';
import { findRivals, type ImportKind } from '../../imports/server/index.ts';
import { reasons } from '../locales/server.ts';
import { payslipPermissions } from '../schemas.ts';
import { matchPayslips } from './match-payslips.ts';
import { payslipKind } from './payslip-kind.ts';
import { type Decision, draftOf, type Plan } from './plan.ts';

export const payslipImport: ImportKind<PayslipRecord, Plan, Decision> = {
  id: 'payslips',
  permission: payslipPermissions.import,
  reasons,
  match: (context, source, candidates) =>
    matchPayslips(context, source, candidates, (keys) =>
      findRivals(context, payslipImport, source, { keys, except: candidates }),
    ),
  stage: (context, publication, records) =>
    stageDeliveries(
      context,
      payslipKind,
      publication,
      records.map(({ record, plan }) => found(draftOf(record, plan))),
    ),
  discard: discardBatch,
  publish: (context, publication) => publishBatch(context, publication.id),
  undo: (context, source) => withdrawImport(context, source.id),
};
