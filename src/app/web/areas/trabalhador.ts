import { menu } from './menu.ts';
import type { AreaTable } from './route-table.ts';

export const trabalhador: AreaTable = {
  area: 'trabalhador',
  shell: 'worker',
  routes: [
    {
      path: 'notificacoes',
      screen: () => import('../../../features/notifications/web/notifications-screen.tsx'),
      menu: menu.notifications,
    },
  ],
};
