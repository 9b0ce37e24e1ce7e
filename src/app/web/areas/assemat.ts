import { everyArea } from './every-area.ts';
import { menu } from './menu.ts';
import type { AreaTable } from './route-table.ts';
import { topicsOf } from './topics.ts';

export const assemat: AreaTable = {
  area: 'assemat',
  shell: 'staff',
  routes: [
    { path: 'inicio', screen: () => import('../association/start-screen.tsx'), menu: menu.home },
    ...topicsOf('assemat'),
    ...everyArea,
  ],
};
