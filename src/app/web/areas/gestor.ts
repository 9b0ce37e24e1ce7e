import { menu } from './menu.ts';
import type { AreaTable } from './route-table.ts';

export const gestor: AreaTable = {
  area: 'gestor',
  shell: 'staff',
  routes: [
    {
      // It names no permission, so that a manager who may not see pay still starts here and is told why.
      path: 'recibos-pagamentos',
      screen: () => import('../../../features/payslips/web/payslips-screen.tsx'),
      menu: menu.payslips,
    },
    {
      path: 'visualiza-recibo-pagamento/$id',
      list: 'recibos-pagamentos',
      screen: () => import('../../../features/payslips/web/payslip-screen.tsx'),
      permission: 'payslips.view',
    },
    {
      path: 'notificacoes',
      screen: () => import('../../../features/notifications/web/notifications-screen.tsx'),
      menu: menu.notifications,
    },
  ],
};
