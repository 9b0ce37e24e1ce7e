import { everyArea } from './every-area.ts';
import { menu } from './menu.ts';
import type { AreaTable } from './route-table.ts';
import { topicsOf } from './topics.ts';

export const suporte: AreaTable = {
  area: 'suporte',
  shell: 'staff',
  routes: [
    {
      path: '',
      screen: () => import('../start/support-start-screen.tsx'),
      permission: 'support.enter',
      menu: menu.home,
    },
    ...topicsOf('suporte'),
    ...everyArea,
  ],
};
