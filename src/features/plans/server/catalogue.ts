import { type SQL, sql } from 'drizzle-orm';
import type { ActorContext, Context } from '../../../platform/server/context.ts';
import { anyOf, byId, equalsIfGiven, hasWords, ofCustomer } from '../../../platform/server/database/conditions.ts';
import { Slot } from '../../../platform/server/feature.ts';
import { found } from '../../../platform/server/refusal.ts';
import { type AccessCode, accessCodes } from '../../../platform/shared/permission.ts';
import { fold } from '../../../rules/names.ts';
import { refuse } from '../locales/server.ts';
import { type CatalogueQuery, isBaseCode } from '../schemas.ts';
import { modules, plans } from './tables.ts';

// Everything here runs at the operator.

export type Module = typeof modules.$inferSelect;
export type Plan = typeof plans.$inferSelect;
type Catalogue = typeof modules | typeof plans;
type Named = Pick<Module, 'id' | 'name'>;

export interface Sellable {
  moduleIds: string[];
  planIds: string[];
}

/** What a seller who is not an administrator may see and give. */
export const sellables = new Slot<(context: ActorContext) => Promise<Sellable>>();

export async function listedFor(context: ActorContext, table: Catalogue, query: CatalogueQuery): Promise<SQL> {
  const wanted = [
    equalsIfGiven(table.offered, query.offered),
    query.search ? hasWords(table.foldedName, query.search) : undefined,
  ];
  if (context.actor.role === 'ADMIN') return ofCustomer(context, table, ...wanted);
  const own = await sellables.in(context.services)[0]?.(context);
  const ids = (table === modules ? own?.moduleIds : own?.planIds) ?? [];
  return ofCustomer(context, table, ...wanted, anyOf(table.id, ids), equalsIfGiven(table.offered, true));
}

export async function requireFreeName(context: Context, table: Catalogue, id: string, name: string): Promise<void> {
  const namesake = ofCustomer(context, table, sql`${table.foldedName} = ${fold(name)} and ${table.id} <> ${id}`);
  if ((await context.db.$count(table, namesake)) > 0) throw refuse('NAME_IN_CATALOGUE');
}

function selectModules(context: Context, ids: readonly string[]): Promise<Module[]> {
  return context.db
    .select()
    .from(modules)
    .where(ofCustomer(context, modules, anyOf(modules.id, ids)))
    .orderBy(modules.foldedName);
}

export async function findModule(context: Context, id: string): Promise<Module> {
  return found((await selectModules(context, [id]))[0]);
}

export async function findPlan(context: Context, id: string): Promise<Plan> {
  const [plan] = await context.db
    .select()
    .from(plans)
    .where(byId(context, plans, id));
  return found(plan);
}

export async function moduleNames(context: Context, ids: readonly string[]): Promise<Named[]> {
  return (await selectModules(context, ids)).map(({ id, name }) => ({ id, name }));
}

export function planNames(context: Context, ids: readonly string[]): Promise<Named[]> {
  return context.db
    .select({ id: plans.id, name: plans.name })
    .from(plans)
    .where(ofCustomer(context, plans, anyOf(plans.id, ids)))
    .orderBy(plans.foldedName);
}

/** Each must exist. Given `held`, each that is not among those must also still be offered. */
export async function requireModules(
  context: Context,
  ids: readonly string[],
  held?: readonly string[],
): Promise<void> {
  const chosen = await selectModules(context, ids);
  if (chosen.length < new Set(ids).size) throw refuse('UNKNOWN_MODULES');
  const withdrawn = held && chosen.find(({ id, offered }) => !offered && !held.includes(id));
  if (withdrawn) throw refuse('MODULE_NOT_OFFERED', { name: withdrawn.name });
}

/** What a customer with these modules has switched on. */
export async function accessCodesOf(context: Context, moduleIds: readonly string[]): Promise<AccessCode[]> {
  const granted = (await selectModules(context, moduleIds)).flatMap((module) => module.accessCodes);
  return accessCodes.filter((code) => isBaseCode(code) || granted.includes(code));
}

export const hasModules = async (context: Context): Promise<boolean> =>
  (await context.db.$count(modules, ofCustomer(context, modules))) > 0;
