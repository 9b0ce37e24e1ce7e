import { and, eq, isNull, or } from 'drizzle-orm';
import { type Actor, may } from '../../../platform/server/actor.ts';
import type { ActorContext } from '../../../platform/server/context.ts';
import { anyOf, equalsIfGiven, ofCustomer } from '../../../platform/server/database/conditions.ts';
import { type Order, readPage } from '../../../platform/server/database/page.ts';
import { idParams, route } from '../../../platform/server/http/route.ts';
import { found } from '../../../platform/server/refusal.ts';
import { pageOf, wholePage } from '../../../platform/shared/paging.ts';
import { companies } from '../../companies/server/tables.ts';
import { type DocumentType, seesType, typeFinder, typeName } from '../../documents/server/index.ts';
import { handInPermissions } from '../../hand-ins/schemas.ts';
import { askedFieldsOf } from '../../templates/fields.ts';
import { lackedPermissions, loadTemplates, type Template } from '../../templates/server/index.ts';
import { templates } from '../../templates/server/tables.ts';
import { type KitView, kitPermissions, kitShape, kitsQuery, templateOptionShape } from '../schemas.ts';
import { findKit, kitsInScope, looksAfter, ofReachedCompanies } from './find-kit.ts';
import { type Kit, kits } from './tables.ts';

const mayIssue = (actor: Actor, { version }: Template, type: DocumentType): boolean =>
  may(actor, kitPermissions.issue) && seesType(actor, type) && lackedPermissions(actor, version).length === 0;

async function presentKits(context: ActorContext, rows: readonly Kit[]): Promise<KitView[]> {
  const { actor, db, language } = context;
  const loaded = await loadTemplates(
    context,
    rows.flatMap((kit) => kit.templates.map(({ templateId }) => templateId)),
  );
  const typeOf = await typeFinder(context);
  const employers = await db
    .select({ id: companies.id, name: companies.name })
    .from(companies)
    .where(
      ofCustomer(
        context,
        companies,
        anyOf(
          companies.id,
          rows.flatMap(({ companyId }) => companyId ?? []),
        ),
      ),
    );

  return rows.map((kit) => {
    const parts = kit.templates.map((part) => ({
      ...part,
      template: found(loaded.find(({ id }) => id === part.templateId)),
    }));
    const papers = kit.paperTypeIds.map(typeOf);
    return {
      ...kit,
      companyName: employers.find(({ id }) => id === kit.companyId)?.name ?? null,
      templates: parts.map(({ templateId, mode, template }) => ({ templateId, mode, name: template.name })),
      asked: askedFieldsOf(parts.map(({ template }) => template.version)),
      papers: papers.map((type) => ({ typeId: type.id, name: typeName(type, language) })),
      can: {
        edit: may(actor, kitPermissions.manage) && looksAfter(actor, kit),
        issue:
          parts.every(({ template }) => mayIssue(actor, template, typeOf(template.typeId))) &&
          papers.every((type) => may(actor, handInPermissions.ask) && seesType(actor, type)),
      },
    };
  });
}

export async function showKit(context: ActorContext, id: string): Promise<KitView> {
  return found((await presentKits(context, [await findKit(context, id)]))[0]);
}

const byName: Order = [
  [kits.foldedName, 'asc'],
  [kits.id, 'asc'],
];

export const listKitsRoute = route({
  method: 'GET',
  path: '/kits',
  summary: 'The kits for every company, and those of the companies that the caller reaches, by name',
  access: kitPermissions.view,
  query: kitsQuery,
  response: pageOf(kitShape),
  async handle(context, { query }) {
    const where = and(
      kitsInScope(context),
      equalsIfGiven(kits.category, query.category),
      query.companyId ? or(isNull(kits.companyId), eq(kits.companyId, query.companyId)) : undefined,
    );
    const page = await readPage(context, query, byName, ({ cursor, after }) =>
      context.db.select({ cursor, kit: kits }).from(kits).where(and(where, after)).$dynamic(),
    );
    return {
      ...page,
      items: await presentKits(
        context,
        page.items.map(({ kit }) => kit),
      ),
    };
  },
});

export const getKitRoute = route({
  method: 'GET',
  path: '/kits/:id',
  summary: 'One kit, with what has to be typed to issue it',
  access: kitPermissions.view,
  params: idParams,
  response: kitShape,
  handle: (context, { params }) => showKit(context, params.id),
});

export const templateOptionsRoute = route({
  method: 'GET',
  path: '/kit-templates',
  summary: 'The templates that may go in a kit or be issued alone, without their text',
  access: kitPermissions.view,
  response: pageOf(templateOptionShape),
  async handle(context) {
    const active = await context.db
      .select({ id: templates.id })
      .from(templates)
      .where(and(ofReachedCompanies(context, templates), isNull(templates.archivedAt)))
      .orderBy(templates.foldedName);
    const typeOf = await typeFinder(context);
    const items = (
      await loadTemplates(
        context,
        active.map(({ id }) => id),
      )
    ).map((template) => ({
      ...template,
      mode: template.mode === 'filed' ? ('read' as const) : template.mode,
      asked: template.version.asked,
      can: { issue: mayIssue(context.actor, template, typeOf(template.typeId)) },
    }));
    return wholePage(items);
  },
});
