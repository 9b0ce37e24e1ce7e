const fromTheRight = (digits: string): number[] => [...digits].reverse().map(Number);

export function mod10(digits: string): string {
  const products = fromTheRight(digits).map((digit, at) => digit * (at % 2 === 0 ? 2 : 1));
  const total = products.reduce((sum, product) => sum + (product > 9 ? product - 9 : product), 0);
  return String((10 - (total % 10)) % 10);
}

/** A barcode's own digit, which is never zero. */
export function mod11(digits: string): string {
  const total = fromTheRight(digits).reduce((sum, digit, at) => sum + digit * (2 + (at % 8)), 0);
  const digit = 11 - (total % 11);
  return String(digit > 9 ? 1 : digit);
}
