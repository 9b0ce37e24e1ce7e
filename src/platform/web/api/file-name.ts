/** The name in a `Content-Disposition` header. The encoded form comes first, since only it keeps accents. */
export function fileNameOf(disposition: string | null): string | null {
  const encoded = disposition?.match(/filename\*=UTF-8''([^;]+)/i)?.[1];
  try {
    if (encoded) return decodeURIComponent(encoded);
  } catch {}
  const plain = disposition?.match(/filename=(?:"([^"]+)"|([^;"]+))/i);
  return plain?.[1] ?? plain?.[2]?.trim() ?? null;
}
