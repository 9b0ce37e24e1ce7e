import type { Act, AuditSubject } from '../../../platform/server/audit/audit.ts';
import type { Context } from '../../../platform/server/context.ts';
import { anyOf } from '../../../platform/server/database/conditions.ts';
import { typeFinder } from '../../documents/server/index.ts';
import { type acts, modeNames, words } from '../locales/server.ts';
import { templatePermissions } from '../schemas.ts';
import { type TemplateRow, templatesInScope } from './find-templates.ts';
import { templates } from './tables.ts';

export const actOn = ({ id, companyId }: TemplateRow, action: keyof typeof acts): Act => ({
  action,
  subjectId: id,
  companyId,
});

export async function auditedFields(context: Context, template: TemplateRow): Promise<object> {
  const { name, version, typeId, mode, companyId, needsLegalReview } = template;
  return { name, version, type: (await typeFinder(context))(typeId).name, mode, companyId, needsLegalReview };
}

export const templateSubject: AuditSubject = {
  kind: 'template',
  permission: templatePermissions.view,
  fields: {
    name: { name: words.name },
    version: { name: words.version },
    type: { name: words.type },
    mode: { name: words.mode, as: modeNames },
    companyId: { name: words.company, as: 'company', blank: words.everyCompany },
    needsLegalReview: { name: words.needsLegalReview },
  },
  routes: { '/templates': words.templates, '/template-starters': words.templates },
  async names(context, ids) {
    const rows = await context.db
      .select({ id: templates.id, name: templates.name })
      .from(templates)
      .where(templatesInScope(context, anyOf(templates.id, ids)));
    return rows.map(({ id, name }) => [id, name]);
  },
};
