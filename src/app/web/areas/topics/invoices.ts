import { IconFileInvoice, IconPercentage } from '@tabler/icons-react';
import { text } from '../../../../rules/language.ts';
import { sections } from '../menu.ts';
import type { Topic } from '../route-table.ts';

const place = { section: sections.billing, icon: IconFileInvoice };

export const invoices: Topic = {
  admin: [
    {
      path: 'faturas',
      screen: () => import('../../../../features/invoices/web/invoices-screen.tsx'),
      permission: 'invoices.view',
      menu: { ...place, label: text('Faturas', 'Invoices', 'Facturas'), onceUsed: 'billing' },
    },
    {
      path: 'faturas/$id',
      screen: () => import('../../../../features/invoices/web/invoice-screen.tsx'),
      permission: 'invoices.view',
    },
  ],
  rh: [
    {
      path: 'invoices',
      screen: () => import('../../../../features/invoices/web/own-plan-screen.tsx'),
      permission: 'invoices.view-own',
      menu: { ...place, label: text('Meu plano', 'My plan', 'Mi plan'), onceUsed: 'own-plan' },
    },
    {
      path: 'invoices/$id',
      screen: () => import('../../../../features/invoices/web/own-invoice-screen.tsx'),
      permission: 'invoices.view-own',
    },
  ],
  revendedor: [
    {
      path: 'comissoes',
      screen: () => import('../../../../features/commissions/web/commissions-screen.tsx'),
      permission: 'commissions.view',
      menu: { ...place, icon: IconPercentage, label: text('Comissões', 'Commissions', 'Comisiones') },
    },
  ],
};
