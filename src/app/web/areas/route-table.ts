import type { TablerIcon } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { Detour } from '../../../features/identity/web/detours.ts';
import type { AccessCode } from '../../../platform/shared/permission.ts';
import type { Area } from '../../../platform/shared/roles.ts';
import type { Text } from '../../../rules/language.ts';

export type ScreenImport = () => Promise<{ default: () => ReactNode }>;

export interface MenuPlace {
  /** One of `sections`. Without one, the entry goes at the top. */
  section?: Text;
  icon: TablerIcon;
  label: Text;
  /** The screen is a list that takes `?search=`, so the command palette offers to search it. */
  searchable?: boolean;
  /** The entry shows only where the customer has one of these. */
  anyAccessCode?: readonly AccessCode[];
  /** The entry shows only to a profile that holds one of these, besides all that its route needs. */
  anyPermission?: readonly string[];
  /** The entry shows only once this module is in use: the id of one of the server's `dormantModules`. */
  onceUsed?: string;
}

export interface AreaRoute {
  /** Inside the area, with no leading slash, and empty for the area's own address. A detail route ends in `/$id`. */
  path: string;
  screen: ScreenImport;
  /** Permission ids, all of which are needed. */
  permission?: string | readonly string[];
  /** Closed during a visit, like the calls that the server marks `in-person`. */
  inPerson?: boolean;
  /** Also open, without the area's shell, to whoever comes by a link of this kind of guest. */
  guestKind?: string;
  menu?: MenuPlace;
  /**
   * The list that this screen belongs to, where its path does not start with the list's. That menu entry
   * stays lit, and a detail route with no id leads there.
   */
  list?: string;
}

export interface AreaTable {
  area: Area;
  /** For a role's second table: the first segment of its addresses, in place of the area's name. */
  prefix?: string;
  shell: 'staff' | 'worker';
  /** In menu order, within each section. The first entry of the menu is where the area opens. */
  routes: AreaRoute[];
}

/** The screens of one subject, for each table that has any. */
export type Topic = Partial<Record<Area, AreaRoute[]>> & { public?: PublicRoute[] };

export interface PublicRoute {
  path: string;
  screen: ScreenImport;
  /** `signed-out` sends a signed-in person on their way; `signed-in` needs a session with no step pending. */
  only?: 'signed-out' | 'signed-in';
  /** For a step of the way in: where to go instead, when this is not its moment. */
  detour?: Detour;
}
