import { useLocation, useMatch, useRouter } from '@tanstack/react-router';
import { useCallback, useState } from 'react';
import type { Area } from '../../shared/roles.ts';
import { areaOfPath, parseSearch, type SearchValues, withSearch } from './paths.ts';

// These read the screen's own match, which stands still while the next screen loads.

export type Go = (path: string, options?: { replace?: boolean }) => void;

export function useGo(): Go {
  const router = useRouter();
  return useCallback((path, options) => void router.navigate({ href: path, replace: options?.replace }), [router]);
}

/** The area of a screen that several roles share, for its links: `/${area}/trabalhadores`. */
export function useArea(): Area {
  const area = areaOfPath(useMatch({ strict: false }).pathname);
  if (!area) throw new Error('This screen is outside the areas');
  return area;
}

/** The last segment of a detail route. */
export function useRouteId(): string {
  const { id } = useMatch({ strict: false }).params as { id?: string };
  if (!id) throw new Error('This route takes no id');
  return id;
}

export type SearchParams = Readonly<Record<string, string | undefined>>;

/** The query string, and a way to change part of it in place. A blank value removes its name. */
export function useSearchParams(): [SearchParams, (changes: SearchValues) => void] {
  const router = useRouter();
  const params = useMatch({ strict: false }).search as SearchParams;
  const change = useCallback(
    (changes: SearchValues) => {
      const { pathname, searchStr } = router.latestLocation;
      const href = withSearch(pathname, { ...parseSearch(searchStr), ...changes });
      void router.navigate({ href, replace: true, resetScroll: false });
    },
    [router],
  );
  return [params, change];
}

/** Secrets in links travel after the `#`, which no server or proxy sees. */
export function useFragment(name: string): string | undefined {
  const { pathname } = useMatch({ strict: false });
  const here = useLocation();
  const [fragment, setFragment] = useState(here.hash);
  if (here.pathname === pathname && here.hash !== fragment) setFragment(here.hash);
  return parseSearch(fragment)[name];
}
