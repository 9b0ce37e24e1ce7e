export const passwordFaults = ['too-short', 'too-long', 'has-space', 'too-few-classes'] as const;
export type PasswordFault = (typeof passwordFaults)[number];

const classesIn = (password: string): number =>
  [/\p{Ll}/u, /\p{Lu}/u, /\d/, /[^\p{L}\d\s]/u].filter((kind) => kind.test(password)).length;

/** A password has 8 to 128 characters, no spaces, and three of: lower case, upper case, digits, symbols. */
export function findPasswordFault(password: string): PasswordFault | null {
  if (password.length < 8) return 'too-short';
  if (password.length > 128) return 'too-long';
  if (/\s/.test(password)) return 'has-space';
  return classesIn(password) < 3 ? 'too-few-classes' : null;
}

/** From 0 (very weak) to 4 (very strong), for the meter. Only `findPasswordFault` refuses a password. */
export function passwordStrength(password: string): 0 | 1 | 2 | 3 | 4 {
  if (findPasswordFault(password)) return password.length < 6 ? 0 : 1;
  const variety = new Set(password).size + classesIn(password);
  if (password.length >= 14 && variety >= 14) return 4;
  return password.length >= 10 && variety >= 11 ? 3 : 2;
}
