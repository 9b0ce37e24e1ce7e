import { requirePermission } from '../../../platform/server/actor.ts';
import type { ActorContext } from '../../../platform/server/context.ts';
import { found, refuseRequest } from '../../../platform/server/refusal.ts';
import { dayOf } from '../../../rules/calendar.ts';
import type { Text } from '../../../rules/language.ts';
import { findCompany } from '../../companies/server/index.ts';
import { type ExportFormat, mostPdfColumns } from '../../reports/schemas.ts';
import {
  commonHeaders,
  describePlan,
  isOpen,
  type Plan,
  planReport,
  reportDatasets,
  standardFor,
} from '../../reports/server/index.ts';
import { refuse } from '../locales/server.ts';
import { type Definition, reportPermissions } from '../schemas.ts';

export interface Resolved {
  plan: Plan;
  /** Of the standard report, or else of the dataset. */
  title: Text;
  filterWords: string[];
  /** As it is stored. */
  definition: Definition & { datasetId: string };
}

/** Checks a definition against what the actor may do now. A report that is closed to them looks like one that does not exist. */
export async function resolve(context: ActorContext, given: Definition): Promise<Resolved> {
  const { actor, language } = context;
  const { standardId, datasetId, layout, period, filters } = given;
  requirePermission(actor, reportPermissions.generate);
  if (standardId ? layout : !(datasetId && layout)) throw refuse('REPORT_NOT_NAMED');
  if (!standardId) requirePermission(actor, reportPermissions.customize);

  const dataset = found(
    reportDatasets
      .in(context.services)
      .find(({ id, reports }) => (standardId ? reports?.some((one) => one.id === standardId) : id === datasetId)),
  );
  if (!(await isOpen(context, dataset))) throw refuseRequest('NOT_FOUND');
  const standard = dataset.reports?.find(({ id }) => id === standardId);
  const preset = standard && found(standardFor(actor, dataset, standard));
  const question = {
    layout: found(preset?.layout ?? layout),
    filters: [...filters, ...(preset?.filters ?? [])],
    period: period ?? standard?.period ?? 'this-month',
    companyId: given.companyId,
  };
  const plan = planReport(actor, dataset, question, dayOf(context.now));
  const { companyId } = plan;
  const company = companyId
    ? [`${commonHeaders.company[language]}: ${(await findCompany(context, companyId)).name}`]
    : [];
  return {
    plan,
    title: (standard ?? dataset).title,
    filterWords: [...company, ...describePlan(plan, language)],
    definition: {
      standardId,
      datasetId: dataset.id,
      layout,
      period: dataset.period ? period : null,
      companyId,
      filters,
    },
  };
}

export function requireFit({ columns }: Plan, format: ExportFormat): void {
  if (format === 'pdf' && columns.length > mostPdfColumns) throw refuse('TOO_WIDE_FOR_PDF', { most: mostPdfColumns });
}
