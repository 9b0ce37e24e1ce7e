import type { Topic } from '../route-table.ts';

export const indicators: Topic = {};
