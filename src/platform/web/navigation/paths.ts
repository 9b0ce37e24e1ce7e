import { type Area, areaOfRole, roleOfArea } from '../../shared/roles.ts';

export type SearchValues = Readonly<Record<string, string | number | boolean | null | undefined>>;

/** The card programme's screens have addresses of their own, and belong to the administrator's area. */
export const programmePrefix = 'administrador';

export function areaOfPath(path: string): Area | undefined {
  const prefix = path.split(/[/?#]/)[1] ?? '';
  const role = prefix.toLowerCase() === programmePrefix ? 'ADMIN' : roleOfArea(prefix);
  return role && areaOfRole[role];
}

/** Adds a query string, leaving out what is blank. */
export function withSearch(path: string, values: SearchValues = {}): string {
  const search = new URLSearchParams();
  for (const [name, value] of Object.entries(values)) {
    if (value !== undefined && value !== null && value !== '') search.set(name, String(value));
  }
  const text = search.toString();
  return text ? `${path}?${text}` : path;
}

/** Every value stays text: read as JSON, a CPF would become a number and lose its zeros. */
export function parseSearch(search: string): Record<string, string> {
  return Object.fromEntries(new URLSearchParams(search));
}

/** A redirect target comes from the address bar, so only a path inside this portal is followed. */
export function pathInsidePortal(target: string | null | undefined): string | null {
  const origin = 'https://portal.invalid';
  if (!target?.startsWith('/')) return null;
  try {
    const url = new URL(target, origin);
    return url.origin === origin && !url.pathname.startsWith('//') ? url.pathname + url.search + url.hash : null;
  } catch {
    return null;
  }
}
