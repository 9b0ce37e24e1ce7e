import { areaOfPath, pathInsidePortal, withSearch } from '../../../platform/web/navigation/paths.ts';

const stepPaths = { privacy: '/politica-privacidade', password: '/definicao-senha' };

interface Standing {
  pending: readonly string[];
  /** The areas of the person's roles. */
  areas: readonly string[];
}

/** Where a person goes from here on the way in. `target` is the page that they first asked for. */
export function nextStop(standing: Standing | null, target?: string | null): string {
  const redirect = pathInsidePortal(target);
  if (!standing) return withSearch('/login', { redirect });

  const step = Object.entries(stepPaths).find(([name]) => standing.pending.includes(name));
  if (step) return withSearch(step[1], { redirect });

  const area = areaOfPath(redirect ?? '');
  if (redirect && standing.areas.length > 0 && (!area || standing.areas.includes(area))) return redirect;
  return standing.areas.length === 1 ? `/${standing.areas[0]}` : '/select-profile';
}
