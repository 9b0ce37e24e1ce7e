import { menu } from './menu.ts';
import type { AreaTable } from './route-table.ts';

export const rh: AreaTable = {
  area: 'rh',
  shell: 'staff',
  routes: [
    {
      path: 'notificacoes',
      screen: () => import('../../../features/notifications/web/notifications-screen.tsx'),
      menu: menu.notifications,
    },
  ],
};
