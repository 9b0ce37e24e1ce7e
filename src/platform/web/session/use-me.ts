import { useArea } from '../navigation/use-location.ts';
import { useStore } from '../store.ts';
import { type Me, meStore, type Profile } from './session-store.ts';

export function useMe(): Me {
  const me = useStore(meStore);
  if (!me) throw new Error('This screen needs a session');
  return me;
}

/** A check passes only when every permission that it lists is held. */
export function holds(profile: Profile | undefined, permissions: string | readonly string[] = []): boolean {
  return profile !== undefined && [permissions].flat().every((id) => profile.permissions.includes(id));
}

export function useProfile(): Profile | undefined {
  const area = useArea();
  return useMe().profiles.find((profile) => profile.area === area);
}

/** For an action that has no record yet, such as creating one. For the rest, read the record's `can`. */
export function usePermission(permissions: string | readonly string[]): boolean {
  return holds(useProfile(), permissions);
}
