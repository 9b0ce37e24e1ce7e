/** Who signs: a person who is signed in, or an outsider with a pass. */
export type SigningBase = 'me' | 'guest';

/** A guest's calls have the shapes of a person's, so both are typed as the latter. */
export function signingPath<Tail extends string>(base: SigningBase, tail: Tail): `/api/v1/me/signings${Tail}` {
  return `/api/v1/${base}/signings${tail}` as `/api/v1/me/signings${Tail}`;
}

/** The documents that the signer read and put aside to sign with the next. */
export const putAside = new Set<string>();
