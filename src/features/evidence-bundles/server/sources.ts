import type { ActorContext } from '../../../platform/server/context.ts';
import type { Text } from '../../../rules/language.ts';
import { deliveryKinds } from '../../deliveries/server/index.ts';
import type { BundleContents } from '../schemas.ts';
import { type BundleScope, type BundleSource, bundleSources } from './bundle-source.ts';
import { deliverySource } from './delivery-source.ts';

export interface Sources {
  allowed: BundleSource[];
  omitted: Text[];
}

/** What the caller's permissions let into a bundle, and what they keep out. */
export function sourcesFor(context: ActorContext, audience: BundleScope['audience']): Sources {
  const { services } = context;
  const all = [...deliveryKinds.in(services).map(deliverySource), ...bundleSources.in(services)].filter(
    ({ notForTakers }) => audience !== 'taker' || !notForTakers,
  );
  const allowed = all.filter((source) => source.allows(context, audience));
  const omitted = all.flatMap((source) =>
    allowed.includes(source) ? (source.leavesOut?.(context, audience) ?? []) : source.section,
  );
  return { allowed, omitted };
}

export const describeSources = ({ language }: ActorContext, { allowed, omitted }: Sources): BundleContents => ({
  sections: [...new Set(allowed.map(({ section }) => section[language]))],
  omitted: [...new Set(omitted.map((name) => name[language]))],
});
