import { and } from 'drizzle-orm';
import type { z } from 'zod';
import { may } from '../../../platform/server/actor.ts';
import { audit } from '../../../platform/server/audit/audit.ts';
import type { ActorContext, Context } from '../../../platform/server/context.ts';
import { newId } from '../../../platform/server/database/columns.ts';
import { byId } from '../../../platform/server/database/conditions.ts';
import { mapPage, readPage } from '../../../platform/server/database/page.ts';
import { DomainEvent } from '../../../platform/server/feature.ts';
import { idParams, route } from '../../../platform/server/http/route.ts';
import { pageOf } from '../../../platform/shared/paging.ts';
import { fold } from '../../../rules/names.ts';
import { catalogueQuery, type ModuleInput, moduleInput, moduleShape, planPermissions } from '../schemas.ts';
import { findModule, listedFor, type Module, requireFreeName } from './catalogue.ts';
import { modules } from './tables.ts';

/** The module with this id now grants other access codes. */
export const moduleCodesChanged = new DomainEvent<string>();

const present = ({ actor }: ActorContext, module: Module): z.input<typeof moduleShape> => ({
  ...module,
  can: { edit: may(actor, planPermissions.manageModules) },
});

export async function createModule(context: Context, input: ModuleInput): Promise<Module> {
  const module = {
    ...input,
    customerId: context.customerId,
    id: newId(),
    foldedName: fold(input.name),
    createdAt: context.now,
  };
  await requireFreeName(context, modules, module.id, input.name);
  await context.db.insert(modules).values(module);
  await audit(context, { action: 'module.created', subjectId: module.id, after: input });
  return module;
}

async function editModule(context: Context, id: string, input: ModuleInput): Promise<Module> {
  const before = await findModule(context, id);
  await requireFreeName(context, modules, id, input.name);
  await context.db
    .update(modules)
    .set({ ...input, foldedName: fold(input.name) })
    .where(byId(context, modules, id));
  await audit(context, { action: 'module.edited', subjectId: id, before, after: input });
  if (before.accessCodes.join() !== input.accessCodes.join()) await moduleCodesChanged.emit(context, id);
  return { ...before, ...input };
}

export const moduleRoutes = [
  route({
    method: 'GET',
    path: '/modules',
    summary: 'Modules, by name. A reseller gets those that it may sell',
    access: planPermissions.viewModules,
    query: catalogueQuery,
    response: pageOf(moduleShape),
    async handle(context, { query }) {
      const listed = await listedFor(context, modules, query);
      const page = await readPage(context, query, [[modules.foldedName, 'asc']], ({ cursor, after }) =>
        context.db.select({ cursor, module: modules }).from(modules).where(and(listed, after)).$dynamic(),
      );
      return mapPage(page, ({ module }) => present(context, module));
    },
  }),
  route({
    method: 'POST',
    path: '/modules',
    summary: 'Create a module: a named set of access codes',
    access: planPermissions.manageModules,
    body: moduleInput,
    response: moduleShape,
    status: 201,
    handle: async (context, { body }) => present(context, await createModule(context, body)),
  }),
  route({
    method: 'PUT',
    path: '/modules/:id',
    summary: 'Edit a module. Every customer that has it gains or loses its access codes at once',
    access: planPermissions.manageModules,
    params: idParams,
    body: moduleInput,
    response: moduleShape,
    handle: async (context, { params, body }) => present(context, await editModule(context, params.id, body)),
  }),
];
