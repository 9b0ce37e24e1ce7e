import type { ItemOf } from '../../../platform/web/api/types.ts';

export type Reseller = ItemOf<'/api/v1/resellers'>;

export const formatCommission = (basisPoints: number): string => `${String(basisPoints / 100).replace('.', ',')}%`;
