import { eq } from 'drizzle-orm';
import type { z } from 'zod';
import { may } from '../../../platform/server/actor.ts';
import { audit } from '../../../platform/server/audit/audit.ts';
import type { ActorContext } from '../../../platform/server/context.ts';
import { idParams, type Route, route } from '../../../platform/server/http/route.ts';
import { found } from '../../../platform/server/refusal.ts';
import { pageOf, wholePage } from '../../../platform/shared/paging.ts';
import { openDatasets, type ReportDataset, standardFor } from '../../reports/server/index.ts';
import { newSavedReportInput, priceShape, reportPermissions, savedReportInput, savedReportShape } from '../schemas.ts';
import { findSavedReport, own } from './own.ts';
import { createSavedReport, customReportPrice, editSavedReport } from './save-report.ts';
import { type SavedReport, savedReports } from './tables.ts';

type Presented = z.input<typeof savedReportShape>;

const access = reportPermissions.generate;

function present({ actor, language }: ActorContext, saved: SavedReport, open: ReportDataset[]): Presented {
  const { standardId, datasetId } = saved.definition;
  const dataset = open.find(({ id }) => id === datasetId);
  const standard = dataset?.reports?.find((report) => report.id === standardId && standardFor(actor, dataset, report));
  const source = standardId ? standard : may(actor, reportPermissions.customize) ? dataset : undefined;
  return {
    ...saved,
    ...saved.definition,
    source: source?.title[language] ?? null,
    nextRunAt: saved.nextRunAt?.toISOString() ?? null,
    createdAt: saved.createdAt.toISOString(),
    can: { generate: Boolean(source), edit: Boolean(source), delete: true },
  };
}

const presentOne = async (context: ActorContext, saved: SavedReport): Promise<Presented> =>
  present(context, saved, await openDatasets(context));

export const savedRoutes: Route[] = [
  route({
    method: 'GET',
    path: '/custom-report-price',
    summary: 'What saving a custom report adds to the next invoice; null where it is free',
    access: reportPermissions.customize,
    response: priceShape,
    handle: async (context) => ({ price: await customReportPrice(context) }),
  }),
  route({
    method: 'GET',
    path: '/saved-reports',
    summary: "The caller's saved reports, by name",
    access,
    response: pageOf(savedReportShape),
    async handle(context) {
      const all = await context.db.select().from(savedReports).where(own(context, savedReports));
      const open = await openDatasets(context);
      all.sort((one, other) => one.name.localeCompare(other.name, context.language));
      return wholePage(all.map((saved) => present(context, saved, open)));
    },
  }),
  route({
    method: 'POST',
    path: '/saved-reports',
    summary: 'Save a custom report, which the plan may charge for once, or a standard one with its filters',
    access,
    body: newSavedReportInput,
    response: savedReportShape,
    status: 201,
    handle: async (context, { body }) => presentOne(context, await createSavedReport(context, body)),
  }),
  route({
    method: 'GET',
    path: '/saved-reports/:id',
    summary: 'One saved report',
    access,
    params: idParams,
    response: savedReportShape,
    handle: async (context, { params }) => presentOne(context, await findSavedReport(context, params.id)),
  }),
  route({
    method: 'PUT',
    path: '/saved-reports/:id',
    summary: 'Change its name, columns, filters or schedule, at no charge',
    access,
    params: idParams,
    body: savedReportInput,
    response: savedReportShape,
    handle: async (context, { params, body }) => presentOne(context, await editSavedReport(context, params.id, body)),
  }),
  route({
    method: 'DELETE',
    path: '/saved-reports/:id',
    summary: 'Delete it with its schedule. Its files and its charge stay',
    access,
    params: idParams,
    async handle(context, { params }) {
      const [saved] = await context.db
        .delete(savedReports)
        .where(own(context, savedReports, eq(savedReports.id, params.id)))
        .returning();
      await audit(context, { action: 'saved-report.deleted', subjectId: found(saved).id });
    },
  }),
];
