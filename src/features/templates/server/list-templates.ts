import { eq, isNotNull, isNull } from 'drizzle-orm';
import { anyOf, hasWords } from '../../../platform/server/database/conditions.ts';
import { mapPage, readPage } from '../../../platform/server/database/page.ts';
import { route } from '../../../platform/server/http/route.ts';
import { found } from '../../../platform/server/refusal.ts';
import { pageOf } from '../../../platform/shared/paging.ts';
import { listedTemplateShape, templatePermissions, templatesQuery } from '../schemas.ts';
import { findVersions, templatesInScope } from './find-templates.ts';
import { presenterOf } from './present.ts';
import { templates, templateVersions } from './tables.ts';

export const listTemplatesRoute = route({
  method: 'GET',
  path: '/templates',
  summary: "The templates for every company and for the caller's own, by name",
  access: templatePermissions.view,
  query: templatesQuery,
  response: pageOf(listedTemplateShape),
  async handle(context, { query }) {
    const { id, foldedName, archivedAt, version } = templates;
    const matches = query.search ? hasWords(foldedName, query.search) : undefined;
    const inState = query.state === 'archived' ? isNotNull(archivedAt) : isNull(archivedAt);
    const page = await readPage(
      context,
      query,
      [
        [foldedName, 'asc'],
        [id, 'asc'],
      ],
      ({ cursor, after }) =>
        context.db
          .select({ cursor, id })
          .from(templates)
          .where(templatesInScope(context, after, matches, inState))
          .$dynamic(),
    );
    const ids = page.items.map((row) => row.id);
    const loaded = await findVersions(context, anyOf(id, ids), eq(templateVersions.number, version));
    const present = await presenterOf(context, loaded);
    return mapPage(page, (row) => present(found(loaded.find((template) => template.id === row.id))));
  },
});
