import { sum } from '../../../rules/money.ts';

/** Paying `cost` takes `face` off an instalment. It costs less when paid early, and more when paid late. */
export interface Part {
  number: number;
  face: number;
  cost: number;
}

/** `paid + discount` came off the instalment. */
export interface Applied {
  number: number;
  paid: number;
  discount: number;
}

export interface Allocation {
  applied: Applied[];
  lateCharges: number;
  /** What paid nothing, and so is owed back. */
  surplus: number;
}

export const costOf = (parts: readonly Part[]): number => sum(parts.map(({ cost }) => cost));

const inProportion = (amount: number, part: number, whole: number): number =>
  part === whole ? amount : Number((BigInt(amount) * BigInt(part)) / BigInt(whole));

/** As many of the parts as an amount pays, in order, the last of them in proportion. */
export function partsWithin(amount: number, parts: readonly Part[]): Part[] {
  const taken: Part[] = [];
  let left = amount;
  for (const { number, face, cost: whole } of parts) {
    const cost = Math.min(left, whole);
    const covered = inProportion(face, cost, whole);
    if (cost > 0 || covered > 0) taken.push({ number, face: covered, cost });
    left -= cost;
  }
  return taken;
}

/**
 * Spreads a loan's receipts, oldest first, over what each instalment had open before any of them. Money meant for an
 * instalment that an earlier receipt paid goes to no other: it is a surplus.
 */
export function allocate(
  open: ReadonlyMap<number, number>,
  receipts: readonly { parts: readonly Part[]; received: number }[],
): Allocation[] {
  const room = new Map(open);
  return receipts.map(({ parts, received }) => {
    const allocation: Allocation = { applied: [], lateCharges: 0, surplus: received };
    for (const { number, face, cost } of partsWithin(received, parts)) {
      const left = room.get(number) ?? 0;
      const taken = Math.min(face, left);
      if (taken === 0) continue;
      const used = inProportion(cost, taken, face);
      const paid = Math.min(used, taken);
      room.set(number, left - taken);
      allocation.applied.push({ number, paid, discount: taken - paid });
      allocation.lateCharges += used - paid;
      allocation.surplus -= used;
    }
    return allocation;
  });
}
