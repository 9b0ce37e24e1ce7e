import type { components } from '../../../platform/web/api/schema.gen.ts';

export type Worker = components['schemas']['Worker'];
export type WorkerSummary = components['schemas']['WorkerSummary'];
export type Contract = components['schemas']['Contract'];
export type Slip = components['schemas']['FirstAccessSlip'];
export type ReviewedWorker = components['schemas']['ReviewedWorker'];

export const workersPath = '/rh/trabalhadores';
