import { eq, inArray, isNull, or, type SQL } from 'drizzle-orm';
import type { ActorContext, Context } from '../../../platform/server/context.ts';
import { anyOf, byId, ofCustomer } from '../../../platform/server/database/conditions.ts';
import { files } from '../../../platform/server/files/tables.ts';
import { found } from '../../../platform/server/refusal.ts';
import { attachments } from '../../attachments/server/tables.ts';
import { contractsInScope } from '../../workers/server/index.ts';
import { contracts } from '../../workers/server/tables.ts';
import { refuse } from '../locales/server.ts';
import { templates, templateVersions } from './tables.ts';
import { type TemplateVersion, versionOf } from './version.ts';

export type TemplateRow = typeof templates.$inferSelect;
export type Template = Omit<TemplateRow, 'version'> & { archived: boolean; version: TemplateVersion };

/** Those for every company, and those of a company that the actor reaches. */
export function templatesInScope(context: ActorContext, ...conditions: (SQL | undefined)[]): SQL {
  const { actor, db } = context;
  if (actor.scope.kind === 'customer') return ofCustomer(context, templates, ...conditions);
  const theirs =
    actor.scope.kind === 'companies'
      ? anyOf(templates.companyId, actor.scope.companyIds)
      : inArray(
          templates.companyId,
          db.select({ id: contracts.companyId }).from(contracts).where(contractsInScope(actor)),
        );
  return ofCustomer(context, templates, or(isNull(templates.companyId), theirs), ...conditions);
}

const selectTemplate = (context: ActorContext, id: string) =>
  context.db
    .select()
    .from(templates)
    .where(templatesInScope(context, byId(context, templates, id)));

export async function findTemplate(context: ActorContext, id: string): Promise<TemplateRow> {
  return found((await selectTemplate(context, id))[0]);
}

export async function lockTemplate(context: ActorContext, id: string): Promise<TemplateRow> {
  return found((await selectTemplate(context, id).for('no key update'))[0]);
}

/** Each of the versions that meet the conditions, with its template. */
export async function findVersions(context: Context, ...conditions: SQL[]): Promise<Template[]> {
  const rows = await context.db
    .select({ template: templates, stored: templateVersions, fileKey: files.key })
    .from(templateVersions)
    .innerJoin(templates, ofCustomer(context, templates, eq(templates.id, templateVersions.templateId)))
    .leftJoin(attachments, ofCustomer(context, attachments, eq(attachments.id, templateVersions.attachmentId)))
    .leftJoin(files, ofCustomer(context, files, eq(files.id, attachments.fileId)))
    .where(ofCustomer(context, templateVersions, ...conditions));
  return rows.map(({ template, stored, fileKey }) => ({
    ...template,
    archived: template.archivedAt !== null,
    version: versionOf({ ...stored, companyId: template.companyId, fileKey }),
  }));
}

/** One version, by default the newest, of a template that the caller has already found. */
export async function findVersion(context: Context, row: TemplateRow, number = row.version): Promise<TemplateVersion> {
  const [one] = await findVersions(context, eq(templates.id, row.id), eq(templateVersions.number, number));
  return found(one).version;
}

/** With their newest versions, in the order of the ids. Archived ones come too. */
export async function loadTemplates(context: ActorContext, ids: readonly string[]): Promise<Template[]> {
  const reached = templatesInScope(context, anyOf(templates.id, ids));
  const loaded = await findVersions(context, reached, eq(templateVersions.number, templates.version));
  return ids.map((id) => {
    const template = loaded.find((one) => one.id === id);
    if (!template) throw refuse('TEMPLATE_UNKNOWN');
    return template;
  });
}

/** By id. It checks nobody's rights: the ids come from the caller's own record. */
export async function loadVersions(context: Context, ids: Iterable<string>): Promise<Map<string, TemplateVersion>> {
  const loaded = await findVersions(context, anyOf(templateVersions.id, ids));
  return new Map(loaded.map(({ version }) => [version.id, version]));
}
