import { type DemoStage, demoCustomers } from '../../customers/server/index.ts';
import { openColumns, openDatasets, standardFor } from '../../reports/server/index.ts';
import { newSavedReportInput } from '../schemas.ts';
import { requestRun } from './request-run.ts';
import { createSavedReport, customReportPrice } from './save-report.ts';

/** For the first customer's HR: a monthly schedule, a custom report, and a file of each. */
export async function fillReports({ cast, hr }: DemoStage): Promise<void> {
  if (cast !== demoCustomers[0]) return;
  await hr.transaction(async (context) => {
    const { actor, language } = context;
    const offered = (await openDatasets(context)).flatMap((dataset) =>
      (dataset.reports ?? [])
        .filter((report) => standardFor(actor, dataset, report))
        .map((report) => ({ dataset, report })),
    );
    const chosen =
      offered.find(({ dataset, report }) => dataset.period?.unit === 'month' && report.totals) ?? offered[0];
    if (!chosen) return;
    const { dataset, report } = chosen;

    const monthly = await createSavedReport(
      context,
      newSavedReportInput.parse({
        name: `${report.title[language]} (mensal)`,
        standardId: report.id,
        period: 'last-month',
        format: 'pdf',
        schedule: { frequency: 'monthly', day: 5 },
      }),
    );
    const columns = openColumns(actor, dataset)
      .filter(({ sensitive }) => !sensitive)
      .slice(0, 8);
    const custom = await createSavedReport(
      context,
      newSavedReportInput.parse({
        name: `${dataset.title[language]} do trimestre`,
        datasetId: dataset.id,
        layout: { columns: columns.map(({ id }) => id), totals: true },
        period: 'last-3-months',
        acceptedPrice: await customReportPrice(context),
      }),
    );
    for (const { id } of [monthly, custom]) await requestRun(context, { savedReportId: id });
  });
}
