import { IconAlertTriangle } from '@tabler/icons-react';
import { text } from '../../../../rules/language.ts';
import type { WaitingItem } from '../waiting-item.ts';

export default [
  {
    id: 'failedJobs',
    lists: { admin: 'consultar-agendamentos?aba=falhas' },
    icon: IconAlertTriangle,
    tone: 'danger',
    label: text('Tarefas que falharam', 'Failed jobs', 'Tareas fallidas'),
    next: text('Veja a causa e repita', 'See why, and retry', 'Vea la causa y repita'),
    permission: 'jobs.retry',
    evenAtZero: true,
  },
] satisfies WaitingItem[];
