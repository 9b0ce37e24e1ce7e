import { audit } from '../../../platform/server/audit/audit.ts';
import type { ActorContext } from '../../../platform/server/context.ts';
import { byId } from '../../../platform/server/database/conditions.ts';
import { idParams, route } from '../../../platform/server/http/route.ts';
import { templatePermissions } from '../schemas.ts';
import { actOn } from './audit-subject.ts';
import { lockTemplate } from './find-templates.ts';
import { requireMayChange } from './save-template.ts';
import { templates } from './tables.ts';

async function setArchived(context: ActorContext, id: string, archived: boolean): Promise<void> {
  const template = await lockTemplate(context, id);
  requireMayChange(context.actor, template.companyId);
  if (archived === (template.archivedAt !== null)) return;

  await context.db
    .update(templates)
    .set({ archivedAt: archived ? context.now : null })
    .where(byId(context, templates, id));
  await audit(context, actOn(template, archived ? 'template.archived' : 'template.restored'));
}

export const archiveTemplateRoute = route({
  method: 'POST',
  path: '/templates/:id/archival',
  summary: 'Stop offering a template. The documents made from it stay as they are',
  access: templatePermissions.manage,
  params: idParams,
  handle: (context, { params }) => setArchived(context, params.id, true),
});

export const restoreTemplateRoute = route({
  method: 'DELETE',
  path: '/templates/:id/archival',
  summary: 'Offer an archived template again',
  access: templatePermissions.manage,
  params: idParams,
  handle: (context, { params }) => setArchived(context, params.id, false),
});
