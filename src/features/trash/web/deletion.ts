import type { ItemOf } from '../../../platform/web/api/types.ts';
import type { List } from '../../../platform/web/list/use-list.ts';

export type Deletion = ItemOf<'/api/v1/deletions'>;

export const historyFilters = ['kind', 'state', 'month', 'customerId'] as const;
export type HistoryList = List<Deletion, (typeof historyFilters)[number]>;

export const historyPath = '/rh/historico-exclusao';
export const retentionPath = '/rh/retencao';

/** What the dialog can delete, by the last part of its route, and the permission that it takes. */
export const permissionToDelete = {
  workers: 'workers.delete',
  contracts: 'workers.delete',
  documents: 'documents.delete',
  'worker-documents': 'worker-documents.delete',
  companies: 'companies.delete',
  units: 'companies.delete',
} as const;
export type Deletable = keyof typeof permissionToDelete;
