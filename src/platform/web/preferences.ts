// Only what is safe in plain text goes here. A browser that refuses storage forgets it, and that is all.

type Preference = 'language' | 'language-unsaved' | 'login' | 'push' | 'push-declined' | 'install-declined';

export function readPreference(name: Preference): string | null {
  try {
    return localStorage.getItem(`cracha.${name}`);
  } catch {
    return null;
  }
}

export function writePreference(name: Preference, value: string | null): void {
  try {
    if (value === null) localStorage.removeItem(`cracha.${name}`);
    else localStorage.setItem(`cracha.${name}`, value);
  } catch {}
}
