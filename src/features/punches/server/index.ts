export { bundledAdjustments, type ShownAdjustment } from './bundle-source.ts';
export { punchesKnownUntil } from './clock-feeds.ts';
export { type KnownPunch, punchesDuring } from './punches-during.ts';
export { type NewPunch, storePunches } from './store-punches.ts';
