import { IconCash, IconFileSearch, IconPaperclip, IconUserCheck } from '@tabler/icons-react';
import { text } from '../../../../rules/language.ts';
import type { WaitingItem } from '../waiting-item.ts';

export default [
  {
    id: 'loansToDecide',
    lists: { assemat: 'solicitacoes-emprestimos?state=to-decide' },
    icon: IconFileSearch,
    tone: 'warning',
    label: text('Empréstimos para analisar', 'Loans to analyse', 'Préstamos por analizar'),
    next: text('Analise e decida', 'Analyse and decide', 'Analice y decida'),
    evenAtZero: true,
  },
  {
    id: 'loansToPayOut',
    lists: { assemat: 'payments' },
    icon: IconCash,
    tone: 'warning',
    label: text('Empréstimos para liberar', 'Loans to pay out', 'Préstamos por desembolsar'),
    next: text('Prepare o lote', 'Prepare the batch', 'Prepare el lote'),
  },
  {
    id: 'loanPayoutsToApprove',
    lists: { assemat: 'payments' },
    icon: IconUserCheck,
    tone: 'warning',
    label: text('Liberações para aprovar', 'Payouts to approve', 'Desembolsos por aprobar'),
    next: text('Confira e aprove', 'Check and approve', 'Revise y apruebe'),
  },
  {
    id: 'loanPapersToSend',
    lists: { trabalhador: 'assemat/emprestimos' },
    icon: IconPaperclip,
    tone: 'warning',
    label: text(
      'Documentos pedidos pela associação',
      'Papers that the association asked for',
      'Documentos pedidos por la asociación',
    ),
    next: text(
      'Envie para a análise continuar',
      'Send them so that the analysis goes on',
      'Envíelos para que el análisis continúe',
    ),
  },
] satisfies WaitingItem[];
