import type { Text } from '../../../rules/language.ts';
import type { Context } from '../context.ts';
import { Slot } from '../feature.ts';

/** Something that the portal will do by itself, on a day that is already known. */
export interface Plan {
  /** Unique among the plans of its kind. */
  id: string;
  kind: 'trial-end' | 'addendum' | 'adjustment' | 'invoicing';
  day: string;
  /** The customer that it concerns, or null for all of them. */
  customerId: string | null;
  detail?: Text;
  /** The administrator's screen for it. */
  link?: string;
}

/** Each runs at the operator and lists what is still to be done, overdue work included. */
export const plannedWork = new Slot<(context: Context) => Promise<Plan[]>>();
