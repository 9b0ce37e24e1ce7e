import { IconChartLine } from '@tabler/icons-react';
import { text } from '../../../../rules/language.ts';
import { sections } from '../menu.ts';
import type { AreaRoute, MenuPlace, Topic } from '../route-table.ts';

const place = {
  section: sections.analysis,
  icon: IconChartLine,
  label: text('Indicadores', 'Indicators', 'Indicadores'),
};

const routesFor = (permission: string, menu: MenuPlace): AreaRoute[] => [
  {
    path: 'indicadores',
    screen: () => import('../../../../features/indicators/web/indicators-screen.tsx'),
    permission,
    menu,
  },
  {
    path: 'indicadores/detalhes',
    screen: () => import('../../../../features/indicators/web/indicator-screen.tsx'),
    permission,
  },
];

export const indicators: Topic = {
  rh: routesFor('indicators.view', place),
  gestor: routesFor('indicators.view', place),
  admin: routesFor('sales-indicators.view', { ...place, onceUsed: 'billing' }),
  revendedor: routesFor('sales-indicators.view', place),
};
