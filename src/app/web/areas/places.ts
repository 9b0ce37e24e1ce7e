import type { Profile } from '../../../platform/web/session/session-store.ts';
import { holds } from '../../../platform/web/session/use-me.ts';
import { menu } from './menu.ts';
import type { AreaRoute, AreaTable, MenuPlace } from './route-table.ts';

export interface MenuEntry extends MenuPlace {
  to: string;
}

/** What this profile may open: the start page first, then in the table's order. */
export function menuOf({ area, routes }: AreaTable, profile: Profile | undefined): MenuEntry[] {
  return [...routes]
    .sort((one, other) => Number(other.menu === menu.home) - Number(one.menu === menu.home))
    .flatMap(({ path, permission, menu: place }) =>
      place && holds(profile, permission) ? [{ ...place, to: `/${area}/${path}` }] : [],
    );
}

/** The path of the list that a screen belongs to. */
export function listOf({ area }: AreaTable, { path, list }: AreaRoute): string {
  return `/${area}/${list ?? path.split('/')[0]}`;
}

/** The menu entry to light up for an address. */
export function currentEntry(table: AreaTable, entries: MenuEntry[], pathname: string): MenuEntry | undefined {
  const isUnder = (path: string): boolean => `${pathname}/`.startsWith(`${path}/`);
  const route = table.routes.find(({ path, list }) => list && isUnder(`/${table.area}/${path.replace('/$id', '')}`));
  if (route) return entries.find(({ to }) => to === listOf(table, route));
  return entries.find(({ to }) => to === pathname) ?? entries.find(({ to }) => isUnder(to));
}
