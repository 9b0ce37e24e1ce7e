import { IconReportAnalytics } from '@tabler/icons-react';
import { text } from '../../../../rules/language.ts';
import { sections } from '../menu.ts';
import type { AreaRoute, Topic } from '../route-table.ts';

const routes: AreaRoute[] = [
  {
    path: 'relatorios',
    screen: () => import('../../../../features/report-runs/web/reports-screen.tsx'),
    permission: 'reports.generate',
    menu: { section: sections.analysis, icon: IconReportAnalytics, label: text('Relatórios', 'Reports', 'Informes') },
  },
  {
    path: 'relatorios/montar',
    screen: () => import('../../../../features/report-runs/web/editor-screen.tsx'),
    permission: 'reports.generate',
  },
];

export const reports: Topic = {
  rh: routes,
  gestor: routes,
  financeiro: routes,
  assemat: routes,
  admin: routes,
  revendedor: routes,
};
