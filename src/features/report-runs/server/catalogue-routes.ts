import { audit } from '../../../platform/server/audit/audit.ts';
import { route } from '../../../platform/server/http/route.ts';
import { pageOf, wholePage } from '../../../platform/shared/paging.ts';
import { inLanguage, openColumns, openDatasets, readReport, standardFor } from '../../reports/server/index.ts';
import { datasetShape, previewInput, previewShape, reportPermissions, standardReportShape } from '../schemas.ts';
import { resolve } from './resolve.ts';
import { factsOf } from './trail.ts';

export const listDatasetsRoute = route({
  method: 'GET',
  path: '/report-datasets',
  summary: 'The data that the caller may report on, with the columns that they may see',
  access: reportPermissions.generate,
  response: pageOf(datasetShape),
  async handle(context) {
    const { actor, language } = context;
    return wholePage(
      (await openDatasets(context)).map((dataset) => ({
        id: dataset.id,
        title: dataset.title[language],
        description: dataset.description[language],
        period: dataset.period ? { unit: dataset.period.unit, label: dataset.period.label[language] } : null,
        byCompany: dataset.byCompany ?? false,
        columns: openColumns(actor, dataset).map((column) => ({
          ...inLanguage(column, language),
          totalled: column.total !== 'none',
          sensitive: column.sensitive ?? false,
        })),
      })),
    );
  },
});

export const listStandardReportsRoute = route({
  method: 'GET',
  path: '/standard-reports',
  summary: 'The standard reports that the caller may generate',
  access: reportPermissions.generate,
  response: pageOf(standardReportShape),
  async handle(context) {
    const { actor, language } = context;
    return wholePage(
      (await openDatasets(context)).flatMap((dataset) =>
        (dataset.reports ?? []).flatMap((report) => {
          const preset = standardFor(actor, dataset, report);
          if (!preset) return [];
          const { id, title, description, period = 'this-month' } = report;
          return {
            ...preset,
            id,
            period,
            datasetId: dataset.id,
            title: title[language],
            description: description[language],
          };
        }),
      ),
    );
  },
});

export const previewRoute = route({
  method: 'POST',
  path: '/report-previews',
  summary: "A report's first rows, with the count and the totals of all of them. It is never charged for",
  access: reportPermissions.generate,
  body: previewInput,
  response: previewShape,
  async handle(context, { body }) {
    const { plan } = await resolve(context, body);
    const { rows, totals, rowCount } = await readReport(context, plan, body.limit);
    await audit(context, { action: 'report-run.previewed', companyId: plan.companyId, after: factsOf(plan) });
    const columns = plan.columns.map((column) => inLanguage(column, context.language));
    return { columns, rows: [...rows()], totals, rowCount };
  },
});
