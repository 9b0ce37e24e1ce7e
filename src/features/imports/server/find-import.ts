import { eq, inArray, isNull, or, type SQL } from 'drizzle-orm';
import { may } from '../../../platform/server/actor.ts';
import type { ActorContext } from '../../../platform/server/context.ts';
import { ofCustomer } from '../../../platform/server/database/conditions.ts';
import { found } from '../../../platform/server/refusal.ts';
import { refuse } from '../locales/server.ts';
import { formatOf } from './import-format.ts';
import { findImportKind, type Import, type ImportKind, importKinds } from './import-kind.ts';
import { imports } from './tables.ts';

/** A file may hold any company's pay, so an import is seen only by its owner and by those who reach the whole customer. */
function reachedImports(context: ActorContext, toRead: boolean, conditions: (SQL | undefined)[]): SQL {
  const { actor } = context;
  const own = eq(imports.ownerId, actor.personId);
  if (actor.scope.kind !== 'customer') return ofCustomer(context, imports, own, ...conditions);
  const kinds = importKinds.in(context.services);
  // What could not be read may be of any kind.
  const unread = kinds.every((kind) => may(actor, kind.permission)) ? isNull(imports.kind) : undefined;
  const allowed = kinds
    .filter(
      ({ permission, viewPermission }) =>
        may(actor, permission) || (toRead && viewPermission && may(actor, viewPermission)),
    )
    .map((kind) => kind.id);
  return ofCustomer(context, imports, or(own, unread, inArray(imports.kind, allowed)), ...conditions);
}

export function visibleImports(context: ActorContext, ...conditions: (SQL | undefined)[]): SQL {
  return reachedImports(context, true, conditions);
}

export async function findImport(context: ActorContext, id: string, kind?: Pick<ImportKind, 'id'>): Promise<Import> {
  const [source] = await context.db
    .select()
    .from(imports)
    .where(visibleImports(context, eq(imports.id, id), kind && eq(imports.kind, kind.id)));
  return found(source);
}

export const isBusy = ({ state }: Import): boolean => state === 'waiting' || state === 'processing';

async function lock(context: ActorContext, id: string): Promise<Import> {
  const [source] = await context.db
    .select()
    .from(imports)
    .where(reachedImports(context, false, [eq(imports.id, id)]))
    .for('no key update');
  return found(source);
}

/** The import, or for a part the one that it belongs to. */
export async function lockWhole(context: ActorContext, id: string): Promise<Import> {
  return lock(context, (await findImport(context, id)).wholeId ?? id);
}

/** A part is busy whenever its whole is. */
export async function lockImport(context: ActorContext, id: string): Promise<Import> {
  const whole = await lockWhole(context, id);
  if (whole.id === id) return whole;
  kindToChange(context, whole);
  return lock(context, id);
}

/** The file itself may hold more than its review shows. Whoever sent it has seen it already; a visitor never has. */
export function mayReadFile({ actor, services }: ActorContext, source: Import): boolean {
  const needed = (formatOf(services, source) ?? findImportKind(services, source.kind))?.filePermission;
  return !actor.visitor && (!needed || source.createdById === actor.personId || may(actor, needed));
}

/** The kind of an import that has records, for someone who may import that kind. */
export function kindToChange(context: ActorContext, source: Import): ImportKind {
  if (isBusy(source)) throw refuse('IMPORT_BUSY');
  const kind = findImportKind(context.services, source.kind);
  if (!kind || !may(context.actor, kind.permission) || source.state === 'error' || source.state === 'no-data')
    throw refuse('IMPORT_UNREADABLE');
  return kind;
}
