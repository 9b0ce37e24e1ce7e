/** An amount in whole centavos. Money is never a fraction, so sums are exact. */
export type Centavos = number & { readonly brand: 'Centavos' };

export function centavos(value: number): Centavos {
  if (!Number.isSafeInteger(value)) throw new RangeError('Money must be a whole number of centavos');
  // Adding zero turns -0 into 0, which would otherwise print as "-R$ 0,00".
  return (value + 0) as Centavos;
}

export function sum(amounts: readonly number[]): Centavos {
  return centavos(amounts.reduce((total, amount) => total + amount, 0));
}

/** `1.234,56`. Amounts are written the Brazilian way in every language, as on the paper payslip. */
export function formatAmount(amount: number): string {
  const digits = String(Math.abs(amount)).padStart(3, '0');
  const reais = digits.slice(0, -2).replace(/\B(?=(\d{3})+$)/g, '.');
  return `${amount < 0 ? '-' : ''}${reais},${digits.slice(-2)}`;
}

/** `R$ 1.234,56`, with a no-break space. */
export function formatMoney(amount: number): string {
  return `${amount < 0 ? '-' : ''}R$\u00a0${formatAmount(Math.abs(amount))}`;
}
