import { menu } from './menu.ts';
import type { AreaTable } from './route-table.ts';

export const gestor: AreaTable = {
  area: 'gestor',
  shell: 'staff',
  routes: [
    {
      path: 'notificacoes',
      screen: () => import('../../../features/notifications/web/notifications-screen.tsx'),
      menu: menu.notifications,
    },
  ],
};
