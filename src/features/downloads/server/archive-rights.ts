import { onBehalfOf, type Scope } from '../../../platform/server/actor.ts';
import type { ActorContext, Context } from '../../../platform/server/context.ts';
import { byId } from '../../../platform/server/database/conditions.ts';
import { people } from '../../identity/server/tables.ts';
import type { Archive, ArchiveKind } from './archive-kind.ts';

function scopeOf({ role, companyIds }: Archive): Scope {
  if (role === 'EMPREGADO') return { kind: 'own' };
  return companyIds ? { kind: 'companies', companyIds } : { kind: 'customer' };
}

function reaches(held: Scope, asked: Scope): boolean {
  if (held.kind === 'companies' && asked.kind === 'companies')
    return asked.companyIds.every((id) => held.companyIds.includes(id));
  return held.kind === (asked.kind === 'own' ? 'own' : 'customer');
}

/** Whether the actor still holds everything that the archive was asked for with. */
export async function stillMay(context: ActorContext, kind: ArchiveKind, archive: Archive): Promise<boolean> {
  const { permissions, scope } = context.actor;
  const holds = archive.permissions.every((id) => permissions.has(id)) && reaches(scope, scopeOf(archive));
  return holds && ((await kind.allows?.(context)) ?? true);
}

/** Whoever asked, without any right gained since; null once they have lost one. */
export async function asAsker(context: Context, kind: ArchiveKind, archive: Archive): Promise<ActorContext | null> {
  if ((await context.db.$count(people, byId(context, people, archive.personId))) === 0) return null;
  const asker = await onBehalfOf(context, archive.personId, archive.role);
  if (!(await stillMay(asker, kind, archive))) return null;
  const actor = { ...asker.actor, scope: scopeOf(archive), permissions: new Set(archive.permissions) };
  return { ...asker, language: archive.language, actor };
}
