import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import type { Actor } from '../../../platform/server/actor.ts';
import { audit } from '../../../platform/server/audit/audit.ts';
import type { ActorContext } from '../../../platform/server/context.ts';
import { byId } from '../../../platform/server/database/conditions.ts';
import { type Call, idParams, slowRoute } from '../../../platform/server/http/route.ts';
import { found } from '../../../platform/server/refusal.ts';
import { fold } from '../../../rules/names.ts';
import { claimAttachments } from '../../attachments/server/index.ts';
import { findCompany } from '../../companies/server/index.ts';
import { requireUsableType } from '../../documents/server/index.ts';
import { refuse } from '../locales/server.ts';
import {
  type Design,
  type StarterKey,
  type TemplateInput,
  templateEdit,
  templateInput,
  templatePermissions,
} from '../schemas.ts';
import { actOn, auditedFields } from './audit-subject.ts';
import { findTemplate, findVersion, lockTemplate, type TemplateRow } from './find-templates.ts';
import { templates, templateVersions } from './tables.ts';
import { type Examined, examineFile, requireOnPages } from './template-file.ts';
import { formOf, requireKnownFields } from './version.ts';

export const savedShape = z.object({ id: z.uuid(), version: z.int() });
const noFile: Examined = { pages: [], isNew: false };

export const mayChange = ({ scope }: Actor, companyId: string | null): boolean =>
  scope.kind === 'customer' || companyId !== null;

export function requireMayChange(actor: Actor, companyId: string | null): void {
  if (!mayChange(actor, companyId)) throw refuse('TEMPLATE_SHARED');
}

/** The company of what is added with one click: none for whoever reaches them all, and otherwise their first. */
export const homeCompany = ({ scope }: Actor): string | null =>
  scope.kind === 'companies' ? (scope.companyIds[0] ?? null) : null;

async function requireSettings(context: ActorContext, input: TemplateInput, before?: TemplateRow): Promise<void> {
  requireMayChange(context.actor, input.companyId);
  if (input.companyId && input.companyId !== before?.companyId) await findCompany(context, input.companyId);
  if (input.typeId !== before?.typeId) await requireUsableType(context, input.typeId);
}

/** Questions and options that no field uses are dropped. */
function essenceOf(design: Design): Design {
  const { name, content, asked, optional } = formOf(design);
  return { name, content, asked: asked.map(({ key, label, type }) => ({ key, label, type })), optional };
}

function settingsOf({ name, typeId, mode, companyId, needsLegalReview }: TemplateInput) {
  return { name, foldedName: fold(name), typeId, mode, companyId, needsLegalReview };
}

async function addVersion(context: ActorContext, template: TemplateRow, design: Design, file: Examined): Promise<void> {
  const { customerId, actor, now } = context;
  requireKnownFields(design);
  requireOnPages(design, file.pages);
  const attachmentId = design.content.kind === 'pdf' ? design.content.attachmentId : null;
  if (attachmentId && file.isNew) await claimAttachments(context, [attachmentId]);
  await context.db.insert(templateVersions).values({
    ...{ customerId, templateId: template.id, number: template.version, ...essenceOf(design) },
    ...{ attachmentId, pages: file.pages, authorName: actor.name, createdAt: now },
  });
}

export async function storeTemplate(
  context: ActorContext,
  input: TemplateInput,
  { file = noFile, starter = null }: { file?: Examined; starter?: StarterKey | null } = {},
): Promise<TemplateRow> {
  await requireSettings(context, input);
  const [row] = await context.db
    .insert(templates)
    .values({ customerId: context.customerId, ...settingsOf(input), version: 1, starter })
    .returning();
  const template = found(row);
  await addVersion(context, template, input, file);
  await audit(context, { ...actOn(template, 'template.created'), after: await auditedFields(context, template) });
  return template;
}

const fileOf = async (call: Call, { content }: Design): Promise<Examined> =>
  content.kind === 'pdf' ? examineFile(call, content.attachmentId) : noFile;

export async function createTemplate(call: Call, input: TemplateInput): Promise<TemplateRow> {
  const file = await fileOf(call, input);
  return call.transaction((context) => storeTemplate(context, input, { file }));
}

async function editTemplate(call: Call, id: string, input: z.output<typeof templateEdit>): Promise<TemplateRow> {
  await call.transaction((context) => findTemplate(context, id));
  const file = await fileOf(call, input);
  return call.transaction(async (context) => {
    const before = await lockTemplate(context, id);
    requireMayChange(context.actor, before.companyId);
    if (before.archivedAt) throw refuse('TEMPLATE_ARCHIVED', { name: before.name });
    if (before.version !== input.version) throw refuse('TEMPLATE_CHANGED', { version: before.version });
    await requireSettings(context, input, before);

    const redesigned = !isDeepStrictEqual(essenceOf(await findVersion(context, before)), essenceOf(input));
    const changes = { ...settingsOf(input), version: before.version + Number(redesigned) };
    const after = { ...before, ...changes };
    await context.db
      .update(templates)
      .set(changes)
      .where(byId(context, templates, id));
    if (redesigned) await addVersion(context, after, input, file);
    await audit(context, {
      ...actOn(after, 'template.edited'),
      before: await auditedFields(context, before),
      after: await auditedFields(context, after),
    });
    return after;
  });
}

export const createTemplateRoute = slowRoute({
  method: 'POST',
  path: '/templates',
  summary: 'Create a template: a text with merge fields, or an uploaded PDF with fields placed on it',
  access: templatePermissions.manage,
  body: templateInput,
  response: savedShape,
  status: 201,
  handle: (call, { body }) => createTemplate(call, body),
});

export const editTemplateRoute = slowRoute({
  method: 'PUT',
  path: '/templates/:id',
  summary: 'Save a template. A change to what it prints makes a new version, and leaves the earlier ones as they were',
  access: templatePermissions.manage,
  params: idParams,
  body: templateEdit,
  response: savedShape,
  handle: (call, { params, body }) => editTemplate(call, params.id, body),
});
