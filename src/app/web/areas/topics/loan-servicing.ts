import { IconBriefcase, IconClockDollar } from '@tabler/icons-react';
import { text } from '../../../../rules/language.ts';
import { sections } from '../menu.ts';
import type { Topic } from '../route-table.ts';

const section = sections.loans;
const permission = 'loan-portfolio.view';

export const loanServicing: Topic = {
  assemat: [
    {
      path: 'gestao-emprestimos',
      screen: () => import('../../../../features/loan-servicing/web/accounts-screen.tsx'),
      permission,
      menu: {
        section,
        icon: IconBriefcase,
        label: text('Gestão de empréstimos', 'Running loans', 'Gestión de préstamos'),
        searchable: true,
      },
    },
    {
      path: 'gestao-emprestimos/$id',
      screen: () => import('../../../../features/loan-servicing/web/account-screen.tsx'),
      permission: 'loan-accounts.view',
    },
    {
      path: 'payments-pending',
      screen: () => import('../../../../features/loan-servicing/web/pending-screen.tsx'),
      permission,
      menu: {
        section,
        icon: IconClockDollar,
        label: text('Pagamentos pendentes', 'Pending payments', 'Pagos pendientes'),
      },
    },
  ],
};
