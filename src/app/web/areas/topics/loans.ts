import { IconAdjustments, IconCalculator, IconCash, IconCoins, IconFileSearch } from '@tabler/icons-react';
import { text } from '../../../../rules/language.ts';
import { sections } from '../menu.ts';
import type { Topic } from '../route-table.ts';

const own = { permission: 'loans.own', inPerson: true };
const offered = { section: sections.association, onceUsed: 'association' };
const [section, permission] = [sections.loans, 'loans.view'];

export const loans: Topic = {
  trabalhador: [
    {
      path: 'assemat/simulacao',
      screen: () => import('../../../../features/loans/web/simulator/simulator-screen.tsx'),
      ...own,
      menu: {
        ...offered,
        icon: IconCalculator,
        label: text('Simular empréstimo', 'Simulate a loan', 'Simular préstamo'),
      },
    },
    {
      path: 'assemat/emprestimos',
      screen: () => import('../../../../features/loans/web/own/own-loans-screen.tsx'),
      ...own,
      menu: { ...offered, icon: IconCoins, label: text('Meus empréstimos', 'My loans', 'Mis préstamos') },
    },
    { path: 'assemat/emprestimos/$id', screen: () => import('../../loans/own-loan-screen.tsx'), ...own },
  ],
  assemat: [
    {
      path: 'solicitacoes-emprestimos',
      screen: () => import('../../../../features/loans/web/staff/requests-screen.tsx'),
      permission,
      menu: { section, icon: IconFileSearch, label: text('Solicitações', 'Requests', 'Solicitudes'), searchable: true },
    },
    {
      path: 'solicitacoes-emprestimos/$id',
      screen: () => import('../../../../features/loans/web/staff/request-screen.tsx'),
      permission,
    },
    {
      path: 'payments',
      screen: () => import('../../../../features/loans/web/payouts/payouts-screen.tsx'),
      permission,
      menu: { section, icon: IconCash, label: text('Liberações', 'Payouts', 'Desembolsos') },
    },
    {
      path: 'payments/$id',
      screen: () => import('../../../../features/loans/web/payouts/payout-screen.tsx'),
      permission,
    },
    {
      path: 'rule-control',
      screen: () => import('../../../../features/loans/web/rules/rules-screen.tsx'),
      permission,
      menu: { section, icon: IconAdjustments, label: text('Regras de crédito', 'Lending rules', 'Reglas de crédito') },
    },
  ],
};
