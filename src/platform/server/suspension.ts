import type { Permission } from '../shared/permission.ts';
import type { Role } from '../shared/roles.ts';

/** Someone's place at a suspended customer. */
export interface Suspension {
  mainAdministrator: boolean;
}

/** Workers go on reading what is theirs. Of the staff, only a main administrator keeps anything. */
export function outlastsSuspension(
  { role, suspension }: { role: Role | null; suspension: Suspension | null },
  permission: Permission,
  use: 'read' | 'write',
): boolean {
  if (!suspension) return true;
  const kept = permission.whileSuspended === true;
  if (role !== 'EMPREGADO') return kept && suspension.mainAdministrator;
  return kept || use === 'read' || permission.visitors === 'all';
}
