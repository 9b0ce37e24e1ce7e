import { useLocation } from '@tanstack/react-router';
import { createContext, use } from 'react';
import { useMe } from '../../../platform/web/session/use-me.ts';
import { currentEntry, type MenuEntry, menuOf } from '../areas/places.ts';
import type { AreaTable } from '../areas/route-table.ts';

export const AreaContext = createContext<AreaTable | null>(null);

export interface AreaMenu {
  table: AreaTable;
  entries: MenuEntry[];
  current: MenuEntry | undefined;
}

export function useMenu(): AreaMenu {
  const table = use(AreaContext);
  if (!table) throw new Error('This screen is outside the areas');
  const entries = menuOf(table, useMe());
  const pathname = useLocation({ select: (location) => location.pathname });
  return { table, entries, current: currentEntry(table, entries, pathname) };
}
