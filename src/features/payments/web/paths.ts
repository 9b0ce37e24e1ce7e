import { withSearch } from '../../../platform/web/navigation/paths.ts';
import type { DocumentKind, PayableGroup, Purpose } from '../schemas.ts';

export const purposeOfKind = { payslip: 'salary', benefit: 'benefit' } as const satisfies Record<DocumentKind, Purpose>;

export const paymentsPath = '/financeiro/pagamentos';
export const paymentPath = ({ id }: { id: string }): string => `${paymentsPath}/${id}`;
export const supplierBoletosPath = '/financeiro/pagar-boletos';

/** Where the batches of each purpose are listed. */
export const batchesPath: Record<Purpose, string> = {
  salary: '/financeiro/realizar-pagamentos',
  benefit: '/financeiro/realizar-pagamentos-beneficio',
  supplier: '/financeiro/boletos?aba=fornecedores',
  other: '/financeiro/lotes',
};

export const newBatchPath = (kind: DocumentKind): string => `${batchesPath[purposeOfKind[kind]]}/novo`;

export const groupPath = ({ kind, company, period, variant }: PayableGroup): string =>
  withSearch(newBatchPath(kind), { companyId: company.id, period, variant });
