import type { Topic } from '../route-table.ts';

export const priceIndexes: Topic = {};
