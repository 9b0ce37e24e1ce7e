import type { Permission } from '../../../../platform/shared/permission.ts';
import type { Role } from '../../../../platform/shared/roles.ts';

/** HR and managers read contracts under different permissions, so each has its own copy of these datasets. */
export interface Audience {
  /** Starts the id of each dataset and standard report. */
  prefix: string;
  role: Role;
  view: Permission;
  pay: Permission;
}
