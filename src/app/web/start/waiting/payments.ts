import { IconRefreshAlert, IconUserCheck } from '@tabler/icons-react';
import { text } from '../../../../rules/language.ts';
import type { WaitingItem } from '../waiting-item.ts';

export default [
  {
    id: 'failedPayments',
    lists: { financeiro: 'reprocessar' },
    icon: IconRefreshAlert,
    tone: 'danger',
    label: text('Pagamentos com problema', 'Payments that went wrong', 'Pagos con problemas'),
    next: text('Corrija e reenvie', 'Mend and send again', 'Corrija y reenvíe'),
    evenAtZero: true,
  },
  {
    id: 'paymentBatchesToApprove',
    lists: { financeiro: 'lotes?awaitsMe=true' },
    icon: IconUserCheck,
    tone: 'warning',
    label: text('Lotes para aprovar', 'Batches to approve', 'Lotes por aprobar'),
    next: text('Confira e aprove', 'Check and approve', 'Revise y apruebe'),
    evenAtZero: true,
  },
] satisfies WaitingItem[];
