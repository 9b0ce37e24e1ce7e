import type { z } from 'zod';
import { may } from '../../../platform/server/actor.ts';
import type { ActorContext } from '../../../platform/server/context.ts';
import { anyOf, ofCustomer } from '../../../platform/server/database/conditions.ts';
import { companies } from '../../companies/server/tables.ts';
import { typeFinder, typeName } from '../../documents/server/index.ts';
import { type listedTemplateShape, templatePermissions } from '../schemas.ts';
import type { Template } from './find-templates.ts';
import { mayChange } from './save-template.ts';
import { lackedPermissions } from './version.ts';

/** Reads what these templates name, and gives the way to present each. */
export async function presenterOf(
  context: ActorContext,
  loaded: readonly Template[],
): Promise<(template: Template) => z.input<typeof listedTemplateShape>> {
  const { actor, language } = context;
  const typeOf = await typeFinder(context);
  const companyIds = loaded.flatMap(({ companyId }) => companyId ?? []);
  const named = await context.db
    .select({ id: companies.id, name: companies.name })
    .from(companies)
    .where(ofCustomer(context, companies, anyOf(companies.id, companyIds)));
  const manages = may(actor, templatePermissions.manage);

  return ({ version, ...template }) => {
    const { companyId, archived } = template;
    const changes = manages && mayChange(actor, companyId);
    return {
      ...template,
      ...{ kind: version.content.kind, version: version.number, asked: version.asked, showsPay: version.showsPay },
      typeName: typeName(typeOf(template.typeId), language),
      companyName: named.find(({ id }) => id === companyId)?.name ?? null,
      lacks: lackedPermissions(actor, version).map(({ id }) => id),
      can: {
        edit: changes && !archived,
        duplicate: manages,
        archive: changes && !archived,
        restore: changes && archived,
      },
    };
  };
}
