import type { BundleGap, BundleScope } from './bundle-source.ts';
import type { Sources } from './sources.ts';

/** What a bundle is to hold, settled as its build begins. */
export interface Plan extends Sources {
  title: string;
  /** Whom and which days it is about. */
  facts: [label: string, value: string][];
  scope: BundleScope;
  /** Null where nobody is owed anything. */
  gaps: BundleGap[] | null;
}
