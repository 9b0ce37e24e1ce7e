import { desc, eq } from 'drizzle-orm';
import { z } from 'zod';
import { ofCustomer } from '../../../platform/server/database/conditions.ts';
import { idParams, route, slowRoute } from '../../../platform/server/http/route.ts';
import { found } from '../../../platform/server/refusal.ts';
import { attachmentReply } from '../../attachments/server/index.ts';
import { templatePermissions, templateShape } from '../schemas.ts';
import { findTemplate, findVersion } from './find-templates.ts';
import { presenterOf } from './present.ts';
import { templateVersions } from './tables.ts';

const versionQuery = z.object({ version: z.coerce.number().int().min(1).max(1_000_000).optional() });

export const showTemplateRoute = route({
  method: 'GET',
  path: '/templates/:id',
  summary: 'A template, with its newest version or the one asked for',
  access: templatePermissions.view,
  params: idParams,
  query: versionQuery,
  response: templateShape,
  async handle(context, { params: { id }, query }) {
    const row = await findTemplate(context, id);
    const template = { ...row, archived: row.archivedAt !== null, version: await findVersion(context, row) };
    const { number, authorName, createdAt } = templateVersions;
    const versions = await context.db
      .select({ number, authorName, createdAt })
      .from(templateVersions)
      .where(ofCustomer(context, templateVersions, eq(templateVersions.templateId, id)))
      .orderBy(desc(number));
    return {
      ...(await presenterOf(context, [template]))(template),
      design: query.version ? await findVersion(context, row, query.version) : template.version,
      versions: versions.map((version) => ({ ...version, createdAt: version.createdAt.toISOString() })),
    };
  },
});

export const templateFileRoute = slowRoute({
  method: 'GET',
  path: '/templates/:id/file',
  summary: 'The PDF on which a version places its fields, as it was uploaded',
  access: templatePermissions.view,
  params: idParams,
  query: versionQuery,
  response: 'file',
  async handle(call, { params, query }) {
    const { attachmentId } = await call.transaction(async (context) =>
      findVersion(context, await findTemplate(context, params.id), query.version),
    );
    return attachmentReply(call, found(attachmentId));
  },
});
