import type { Topic } from '../route-table.ts';

export const loanServicing: Topic = {};
