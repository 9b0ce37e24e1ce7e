import { holds, profileIn } from '../../../platform/web/session/profiles.ts';
import type { Me } from '../../../platform/web/session/session-store.ts';
import { menu } from './menu.ts';
import type { AreaRoute, AreaTable, MenuPlace } from './route-table.ts';

export interface MenuEntry extends MenuPlace {
  to: string;
}

/** The table's own address. */
export const rootOf = ({ area, prefix }: AreaTable): string => `/${prefix ?? area}`;

export const addressOf = (table: AreaTable, { path }: AreaRoute): string => rootOf(table) + (path && `/${path}`);

/** Why a route is closed to this person, if it is. */
export function barrierTo(table: AreaTable, route: AreaRoute, me: Me | null): 'visit' | 'permission' | null {
  if (route.inPerson && me?.visit) return 'visit';
  return holds(profileIn(me, table.area), route.permission) ? null : 'permission';
}

export function isClosed(table: AreaTable, address: string, me: Me | null): boolean {
  const pattern = address.replace(/[?#].*/, '').replace(/\/[\da-f-]{36}$/, '/$$id');
  return table.routes.some((route) => addressOf(table, route) === pattern && barrierTo(table, route, me));
}

function isOffered({ area }: AreaTable, { anyAccessCode, anyPermission, onceUsed }: MenuPlace, me: Me | null): boolean {
  if (onceUsed && me?.dormant.includes(onceUsed)) return false;
  const hasCode = anyAccessCode?.some((code) => me?.customer.accessCodes.includes(code)) ?? true;
  return hasCode && (anyPermission?.some((id) => holds(profileIn(me, area), id)) ?? true);
}

/** What this person may open in an area: the start page first, then in the table's order. */
export function menuOf(table: AreaTable, me: Me | null): MenuEntry[] {
  return [...table.routes]
    .sort((one, other) => Number(other.menu === menu.home) - Number(one.menu === menu.home))
    .flatMap((route) =>
      route.menu && !barrierTo(table, route, me) && isOffered(table, route.menu, me)
        ? [{ ...route.menu, to: addressOf(table, route) }]
        : [],
    );
}

/** The path of the list that a screen belongs to. */
export function listOf(table: AreaTable, { path, list }: AreaRoute): string {
  return `${rootOf(table)}/${list ?? path.split('/')[0]}`;
}

/** The menu entry to light up for an address. */
export function currentEntry(table: AreaTable, entries: MenuEntry[], pathname: string): MenuEntry | undefined {
  const isUnder = (path: string): boolean => `${pathname}/`.startsWith(`${path}/`);
  const route = table.routes.find(({ path, list }) => list && isUnder(`${rootOf(table)}/${path.replace('/$id', '')}`));
  if (route) return entries.find(({ to }) => to === listOf(table, route));
  return entries.find(({ to }) => to === pathname) ?? entries.find(({ to }) => to !== rootOf(table) && isUnder(to));
}
