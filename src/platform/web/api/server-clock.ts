let skew = 0;

/** Learns the server's time from the `Date` header of an answer. */
export function noteServerTime(date: string | null): void {
  const time = Date.parse(date ?? '');
  if (!Number.isNaN(time)) skew = time - Date.now();
}

/** A phone's clock may be hours out, and a session ends by the server's. */
export function serverNow(): number {
  return Date.now() + skew;
}
