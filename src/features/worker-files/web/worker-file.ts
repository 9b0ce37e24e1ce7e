import type { ResponseOf } from '../../../platform/web/api/types.ts';

export type WorkerFile = ResponseOf<'get', '/api/v1/worker-files/{id}'>;
