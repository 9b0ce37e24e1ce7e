import type { ItemOf } from '../../../platform/web/api/types.ts';

export type Module = ItemOf<'/api/v1/modules'>;
export type Plan = ItemOf<'/api/v1/plans'>;

/** For a choice among them all. */
export const wholeCatalogue = { params: { query: { limit: 200 } } };
