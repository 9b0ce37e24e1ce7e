import type { Topic } from '../route-table.ts';

export const reports: Topic = {};
