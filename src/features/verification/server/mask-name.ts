const particles = /^(d[aeo]s?|e)$/i;

const initialOf = (word: string): string => `${word.match(/^\P{M}\p{M}*/u)?.[0] ?? ''}***`;

/** Enough to recognise a name that one already knows: "Dandara O*** S***". A name of one word keeps only its initial. */
export function maskName(name: string): string {
  const [first = '', ...rest] = name.trim().split(/\s+/);
  const others = rest.filter((word) => !particles.test(word));
  return others.length > 0 ? [first, ...others.map(initialOf)].join(' ') : initialOf(first);
}
