import { IconCash, IconGift, IconListSearch, IconRefreshAlert, IconStack2 } from '@tabler/icons-react';
import { text } from '../../../../rules/language.ts';
import { sections } from '../menu.ts';
import type { ScreenImport, Topic } from '../route-table.ts';

const section = sections.payments;
const permission = 'payments.view';
const batchScreen: ScreenImport = () => import('../../../../features/payments/web/batch/batch-screen.tsx');

export const payments: Topic = {
  financeiro: [
    {
      path: 'realizar-pagamentos',
      screen: () => import('../../../../features/payments/web/salaries-screen.tsx'),
      permission,
      menu: { section, icon: IconCash, label: text('Pagar salários', 'Pay salaries', 'Pagar salarios') },
    },
    {
      path: 'realizar-pagamentos/novo',
      screen: () => import('../../../../features/payments/web/new/new-salaries-screen.tsx'),
      permission,
    },
    { path: 'realizar-pagamentos/$id', screen: batchScreen, permission },
    {
      path: 'realizar-pagamentos-beneficio',
      screen: () => import('../../../../features/payments/web/benefits-screen.tsx'),
      permission,
      menu: { section, icon: IconGift, label: text('Pagar benefícios', 'Pay benefits', 'Pagar beneficios') },
    },
    {
      path: 'realizar-pagamentos-beneficio/novo',
      screen: () => import('../../../../features/payments/web/new/new-benefits-screen.tsx'),
      permission,
    },
    { path: 'realizar-pagamentos-beneficio/$id', screen: batchScreen, permission },
    {
      path: 'pagar-boletos',
      list: 'boletos',
      screen: () => import('../../../../features/payments/web/suppliers/pay-boletos-screen.tsx'),
      permission: [permission, 'payments.prepare'],
    },
    {
      path: 'reprocessar',
      screen: () => import('../../../../features/payments/web/payment/reprocess-screen.tsx'),
      permission,
      menu: { section, icon: IconRefreshAlert, label: text('Reprocessar', 'Reprocess', 'Reprocesar') },
    },
    {
      path: 'lotes',
      screen: () => import('../../../../features/payments/web/batches-screen.tsx'),
      permission,
      menu: { section, icon: IconStack2, label: text('Todos os lotes', 'All batches', 'Todos los lotes') },
    },
    {
      path: 'pagamentos',
      screen: () => import('../../../../features/payments/web/payment/payments-screen.tsx'),
      permission,
      menu: {
        section,
        icon: IconListSearch,
        label: text('Consultar pagamentos', 'Find payments', 'Consultar pagos'),
        searchable: true,
      },
    },
    {
      path: 'pagamentos/$id',
      screen: () => import('../../../../features/payments/web/payment/payment-screen.tsx'),
      permission,
    },
  ],
  trabalhador: [
    {
      path: 'payments-menu',
      screen: () => import('../../finance/own-payments-screen.tsx'),
      menu: {
        anyPermission: ['payments.own', 'cards.own'],
        icon: IconCash,
        label: text('Pagamentos', 'Payments', 'Pagos'),
      },
    },
    {
      path: 'payments-menu/$id',
      screen: () => import('../../../../features/payments/web/own/own-payment-screen.tsx'),
      permission: 'payments.own',
    },
  ],
};
