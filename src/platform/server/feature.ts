import type { Text } from '../../rules/language.ts';
import type { Permission } from '../shared/permission.ts';
import type { Action } from './audit/audit.ts';
import type { Context } from './context.ts';
import type { Route } from './http/route.ts';
import type { Job } from './jobs/job.ts';

/** Everything that a feature gives the program. `app/features.ts` lists the features; nothing registers itself. */
export interface Feature {
  name: string;
  routes?: readonly Route[];
  permissions?: readonly Permission[];
  /** What the audit trail calls each act that it records. Entries store the key, so it never changes. */
  acts?: Readonly<Record<Action, Text>>;
  jobs?: readonly Job<never>[];
  /** Its listeners, and its kinds for the mechanisms of lower features. */
  offers?: readonly Offer[];
}

export interface Offer {
  slot: object;
  value: unknown;
}

/** A place where higher features plug into a lower one, which never imports them. */
export class Slot<Value> {
  offer(value: Value): Offer {
    return { slot: this, value };
  }

  /** What was offered, lowest feature first. */
  in({ features }: { features: readonly Feature[] }): Value[] {
    const values: Value[] = [];
    for (const { offers = [] } of features)
      for (const offer of offers) if (offer.slot === this) values.push(offer.value as Value);
    return values;
  }
}

/** Something that happened. Listeners run in the same transaction, and one that throws refuses the whole act. */
export class DomainEvent<Facts, Within extends Context = Context> extends Slot<
  (context: Within, facts: Facts) => Promise<void>
> {
  async emit(context: Within, facts: Facts): Promise<void> {
    for (const listener of this.in(context.services)) await listener(context, facts);
  }
}
