import { type Centavos, centavos } from '../money.ts';
import { type Rate, roundedShare } from '../rate.ts';

export interface IofRates {
  daily: Rate;
  flat: Rate;
}

/** On credit to a natural person (Decreto 6.306/2007 art. 7). Lending rules keep their own dated copy. */
export const usualIofRates: IofRates = { daily: '0.000082', flat: '0.0038' };

const mostDays = 365;

export function iofOn(principal: number, days: number, { daily, flat }: IofRates): Centavos {
  return centavos(roundedShare(principal * Math.min(days, mostDays), daily, 0) + roundedShare(principal, flat, 0));
}

/** Each row is taxed on the principal that it repays for the first time, so the bases add up to the amount financed. */
export function iofOfRows(
  financed: number,
  rows: readonly { balance: number; days: number }[],
  rates: IofRates,
): Centavos[] {
  let lowest = financed;
  return rows.map(({ balance, days }) => {
    const base = Math.max(0, lowest - balance);
    lowest -= base;
    return iofOn(base, days, rates);
  });
}
