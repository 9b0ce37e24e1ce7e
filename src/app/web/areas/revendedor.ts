import { everyArea } from './every-area.ts';
import { menu } from './menu.ts';
import type { AreaTable } from './route-table.ts';
import { topicsOf } from './topics.ts';

export const revendedor: AreaTable = {
  area: 'revendedor',
  shell: 'staff',
  routes: [
    { path: 'inicio', screen: () => import('../start/reseller-start-screen.tsx'), menu: menu.home },
    ...topicsOf('revendedor'),
    ...everyArea,
  ],
};
