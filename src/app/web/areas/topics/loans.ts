import type { Topic } from '../route-table.ts';

export const loans: Topic = {};
