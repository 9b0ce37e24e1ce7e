import { menu } from './menu.ts';
import type { AreaTable } from './route-table.ts';

export const rh: AreaTable = {
  area: 'rh',
  shell: 'staff',
  routes: [
    {
      path: 'trabalhadores',
      screen: () => import('../../../features/workers/web/workers-screen.tsx'),
      permission: 'workers.view',
      menu: menu.workers,
    },
    {
      path: 'trabalhadores/novo',
      screen: () => import('../../../features/workers/web/new-worker-screen.tsx'),
      permission: ['workers.view', 'workers.create', 'companies.view'],
    },
    {
      path: 'trabalhadores/$id',
      screen: () => import('../../../features/workers/web/worker-screen.tsx'),
      permission: 'workers.view',
    },
    {
      path: 'empresas',
      screen: () => import('../../../features/companies/web/companies-screen.tsx'),
      permission: 'companies.view',
      menu: menu.companies,
    },
    {
      path: 'notificacoes',
      screen: () => import('../../../features/notifications/web/notifications-screen.tsx'),
      menu: menu.notifications,
    },
  ],
};
